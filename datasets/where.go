package datasets

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/datasets/internal/formats"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// values holds a set of values for each key, all in lower case.
type values map[string]map[string]bool

func (v values) set(key, value string) {
	if value == "" {
		return
	}
	key = strings.ReplaceAll(formats.Plain(key), "_", "-")
	switch key {
	case "app":
		key = "application"
	case "tags":
		key = "tag"
	case "category":
		value = string(tidyCategory(scenarios.Category(value)))
	case "target-size":
		value, _, _ = strings.Cut(value, " (") // its bounds are left out
	}
	if v[key] == nil {
		v[key] = map[string]bool{}
	}
	v[key][strings.ToLower(strings.TrimSpace(value))] = true
}

func (by Selection) conditions() values {
	wanted := values{}
	wanted.set("split", by.Split)
	wanted.set("category", string(by.Category))
	for _, condition := range by.Where {
		key, value, _ := strings.Cut(condition, "=")
		wanted.set(key, value)
	}
	return wanted
}

// NamesIDs reports whether the selection picks scenarios one by one.
func (by Selection) NamesIDs() bool { return by.IDs != nil || by.conditions()["id"] != nil }

func valuesOf(s scenarios.Scenario, size geom.Size) values {
	has := values{}
	has.set("id", s.ID)
	has.set("image", s.Image)
	has.set("category", string(s.Category))
	has.set("split", s.Split)
	has.set("cluster", s.Cluster)
	for _, f := range s.Facets(size) {
		has.set(f.Dimension, f.Value)
	}
	return has
}

// add takes all of other's keys, and its values for those that are wanted.
func (v values) add(other, wanted values) {
	for key, set := range other {
		if v[key] == nil {
			v[key] = map[string]bool{}
		}
		if wanted[key] != nil {
			maps.Copy(v[key], set)
		}
	}
}

// meet reports whether v has one of the wanted values for each of their keys.
func (v values) meet(wanted values) bool {
	for key, set := range wanted {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(v[key])), func(value string) bool { return set[value] }) {
			return false
		}
	}
	return true
}

// explain returns an error if no scenario has a wanted value, which is then likely a slip, or else if none was kept.
func (v values) explain(wanted values, anyKept bool) error {
	for _, key := range slices.Sorted(maps.Keys(wanted)) {
		if v[key] == nil {
			return fmt.Errorf("with a %.40s; the keys are %s", key, someOf(v))
		}
		for _, value := range slices.Sorted(maps.Keys(wanted[key])) {
			if !v[key][value] {
				return fmt.Errorf("whose %s is %.200q; it has %s", key, value, someOf(v[key]))
			}
		}
	}
	if !anyKept {
		return errors.New("that meet the whole selection")
	}
	return nil
}

func someOf[V any](set map[string]V) string {
	const shown = 12
	names := slices.Sorted(maps.Keys(set))
	if len(names) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
	}
	return strings.Join(names, ", ")
}
