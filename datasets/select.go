package datasets

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Selection narrows a dataset. The zero value keeps everything.
type Selection struct {
	Split    string             `yaml:"split"`
	Category scenarios.Category `yaml:"category"`
	// Where lists conditions as KEY=VALUE, in any letter case. A scenario must meet one for each key that they name.
	// The keys are id, image, category, split, cluster and the dimensions of [scenarios.Scenario.Facets].
	Where []string `yaml:"where"`
	// IDs, unless it is nil, holds the only scenarios that may be kept.
	IDs map[string]bool `yaml:"-"`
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
	if by.Limit < 0 {
		return wrong("limit", "the limit is %d; it must not be negative", by.Limit)
	}
	for _, condition := range by.Where {
		if key, value, _ := strings.Cut(condition, "="); key == "" || value == "" {
			return wrong("where", "the condition %q must be KEY=VALUE, as in tag=icon", condition)
		}
	}
	return nil
}

// Select returns the part of d that by describes, or an error if that is empty.
// The result may share its Scenarios with d.
func (d *Dataset) Select(by Selection) (*Dataset, error) {
	part := *d
	var err error
	part.Scenarios, err = Filter(d.Scenarios, by, func(s scenarios.Scenario) (scenarios.Scenario, geom.Size) {
		size, _ := d.files.size(s.Image) // it was checked when d was opened
		return s, size
	})
	if err != nil {
		return nil, fmt.Errorf("%s has no scenarios %w", d.Name, err)
	}
	return &part, nil
}

// Filter returns the items of list that by selects, in their order. describe gives an item's scenario, and the
// size of its screen if that is known. If none is selected, the error's text can follow "there are no scenarios".
// Filter does not change list, and returns list itself for the zero selection.
func Filter[T any](list []T, by Selection, describe func(T) (scenarios.Scenario, geom.Size)) ([]T, error) {
	if err := by.Check(); err != nil {
		return nil, fmt.Errorf("to select: %w", err)
	}
	wanted := by.conditions()
	kept := list
	if len(wanted) > 0 || by.IDs != nil {
		kept = nil
		present := values{}
		for _, item := range list {
			s, size := describe(item)
			has := valuesOf(s, size)
			present.add(has, wanted)
			if has.meet(wanted) && (by.IDs == nil || by.IDs[s.ID]) {
				kept = append(kept, item)
			}
		}
		if err := present.explain(wanted, len(kept) > 0); err != nil {
			return nil, err
		}
	}
	if by.Limit == 0 {
		return kept, nil
	}
	return Sample(kept, by.Limit, func(item T) scenarios.Scenario {
		s, _ := describe(item)
		return s
	}), nil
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
