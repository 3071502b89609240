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

// A SelectionError says that one field of a [Selection] is wrong.
type SelectionError struct {
	// Key is the field's name in an experiment file, and as a flag.
	Key     string
	Message string
}

func (e *SelectionError) Error() string { return e.Message }

// Check returns a [*SelectionError] if a field has a value that it cannot take.
func (by Selection) Check() error {
	wrong := func(key, format string, args ...any) error {
		return &SelectionError{Key: key, Message: fmt.Sprintf(format, args...)}
	}
	switch {
	case by.Split != "" && by.Split != scenarios.Dev && by.Split != scenarios.Test:
		return wrong("split", "unknown split %q; use dev or test", by.Split)
	case by.Category != "" && !slices.Contains(scenarios.Categories, by.Category):
		return wrong("category", "unknown category %q; use one of %v", by.Category, scenarios.Categories)
	case by.Limit < 0:
		return wrong("limit", "the limit is %d; it must not be negative", by.Limit)
	}
	return nil
}

// Scope words the split and the category for a message, as in "split dev and category (any)".
func (by Selection) Scope() string {
	return fmt.Sprintf("split %s and category %s", cmp.Or(by.Split, "(any)"), cmp.Or(by.Category, "(any)"))
}

func (by Selection) matches(s scenarios.Scenario) bool {
	inSplit := by.Split == "" || s.Split == by.Split
	inCategory := by.Category == "" || s.Category == by.Category
	return inSplit && inCategory
}

// Select returns the part of d that by describes, or an error if that is empty.
// The result may share its Scenarios with d.
func (d *Dataset) Select(by Selection) (*Dataset, error) {
	if err := by.Check(); err != nil {
		return nil, err
	}
	part := *d
	part.Scenarios = Filter(d.Scenarios, by, func(s scenarios.Scenario) scenarios.Scenario { return s })
	if len(part.Scenarios) == 0 {
		return nil, fmt.Errorf("%s has no scenarios in %s", d.Name, by.Scope())
	}
	return &part, nil
}

// Filter returns the items of list whose scenarios by selects, in their order.
// It does not change list, and returns list itself for the zero selection.
func Filter[T any](list []T, by Selection, scenario func(T) scenarios.Scenario) []T {
	if by == (Selection{}) {
		return list
	}
	var kept []T
	for _, item := range list {
		if by.matches(scenario(item)) {
			kept = append(kept, item)
		}
	}
	if by.Limit > 0 {
		return Sample(kept, by.Limit, scenario)
	}
	return kept
}

// Sample keeps at most n of list, in their order. It takes one from each category in turn, and
// within a category it goes by a hash of the ID, which is unrelated to the list's order.
func Sample[T any](list []T, n int, scenario func(T) scenarios.Scenario) []T {
	type candidate struct {
		index int
		hash  [sha256.Size]byte
		// rank is the candidate's place in its category, by hash.
		rank int
	}
	candidates := make([]candidate, len(list))
	for i, item := range list {
		candidates[i] = candidate{index: i, hash: sha256.Sum256([]byte(scenario(item).ID))}
	}
	slices.SortFunc(candidates, func(a, b candidate) int { return bytes.Compare(a.hash[:], b.hash[:]) })
	ranked := map[scenarios.Category]int{}
	for i, c := range candidates {
		category := scenario(list[c.index]).Category
		candidates[i].rank = ranked[category]
		ranked[category]++
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return a.rank - b.rank })
	chosen := candidates[:min(n, len(list))]
	slices.SortFunc(chosen, func(a, b candidate) int { return a.index - b.index })
	kept := make([]T, len(chosen))
	for i, c := range chosen {
		kept[i] = list[c.index]
	}
	return kept
}
