package datasets

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/scenarios"
)

// A Selection narrows a dataset. The zero value keeps everything.
type Selection struct {
	Split    string             `yaml:"split"`
	Category scenarios.Category `yaml:"category"`
	// Limit keeps at most this many scenarios, spread evenly over the
	// categories. The same limit always keeps the same ones.
	Limit int `yaml:"limit"`
}

// Check returns what is wrong with the selection, and the key at which it is.
func (by Selection) Check() (key string, err error) {
	switch {
	case by.Split != "" && by.Split != scenarios.Dev && by.Split != scenarios.Test:
		return "split", fmt.Errorf("unknown split %q; use dev or test", by.Split)
	case by.Category != "" && !slices.Contains(scenarios.Categories, by.Category):
		return "category", fmt.Errorf("unknown category %q; use one of %v", by.Category, scenarios.Categories)
	case by.Limit < 0:
		return "limit", fmt.Errorf("the limit is %d; it must not be negative", by.Limit)
	}
	return "", nil
}

// Select returns the part of d that by describes, or an error if that is empty.
func (d *Dataset) Select(by Selection) (*Dataset, error) {
	if _, err := by.Check(); err != nil {
		return nil, err
	}
	part := *d
	part.Scenarios = slices.DeleteFunc(slices.Clone(d.Scenarios), func(s scenarios.Scenario) bool {
		return by.Split != "" && s.Split != by.Split || by.Category != "" && s.Category != by.Category
	})
	if len(part.Scenarios) == 0 {
		return nil, fmt.Errorf("%s has no scenarios in split %s and category %s",
			d.Name, cmp.Or(by.Split, "(any)"), cmp.Or(by.Category, "(any)"))
	}
	if by.Limit > 0 {
		part.Scenarios = Sample(part.Scenarios, by.Limit, func(s scenarios.Scenario) scenarios.Scenario { return s })
	}
	return &part, nil
}

// Sample keeps at most n of list, dealt from the categories in turn. Within a
// category it goes by a hash of the ID, which is unrelated to the list's order.
func Sample[T any](list []T, n int, scenario func(T) scenarios.Scenario) []T {
	n = min(n, len(list))
	type card struct {
		index, round int
		hash         [sha256.Size]byte
	}
	cards := make([]card, len(list))
	for i, s := range list {
		cards[i] = card{index: i, hash: sha256.Sum256([]byte(scenario(s).ID))}
	}
	slices.SortFunc(cards, func(a, b card) int { return bytes.Compare(a.hash[:], b.hash[:]) })
	dealt := map[scenarios.Category]int{}
	for i, c := range cards {
		category := scenario(list[c.index]).Category
		cards[i].round = dealt[category]
		dealt[category]++
	}
	slices.SortStableFunc(cards, func(a, b card) int { return a.round - b.round })
	slices.SortFunc(cards[:n], func(a, b card) int { return a.index - b.index })
	kept := make([]T, n)
	for i := range kept {
		kept[i] = list[cards[i].index]
	}
	return kept
}
