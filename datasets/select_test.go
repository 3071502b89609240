package datasets_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/scenarios"
)

func TestLimitIsEvenAcrossCategories(t *testing.T) {
	var text string
	for category, n := range map[string]int{"dialog": 30, "ambiguous": 10, "fallback": 2} {
		text += strings.Repeat(strings.Replace(sound, `"Save"`, fmt.Sprintf(`%q,"category":%q`, category, category), 1)+"\n", n)
	}
	d, err := open(t, text)
	check(t, err)
	d, err = d.Select(datasets.Selection{Limit: 12})
	check(t, err)
	counts := map[scenarios.Category]int{}
	for _, s := range d.Scenarios {
		counts[s.Category]++
	}
	if got := fmt.Sprint(counts); got != "map[ambiguous:5 dialog:5 fallback:2]" {
		t.Errorf("kept %s", got)
	}
}

func TestFilterKeepsTheOrderAndLeavesItsInputAlone(t *testing.T) {
	all := map[string]scenarios.Scenario{
		"a": {Split: scenarios.Test, Category: scenarios.Dialog},
		"b": {Split: scenarios.Dev, Category: scenarios.Fallback},
		"c": {Split: scenarios.Dev, Category: scenarios.Dialog},
	}
	names := []string{"a", "b", "c"}
	for by, want := range map[datasets.Selection]string{
		{}:                           "abc",
		{Limit: 9}:                   "abc",
		{Split: scenarios.Dev}:       "bc",
		{Category: scenarios.Dialog}: "ac",
		{Split: scenarios.Test, Category: scenarios.Fallback}: "",
	} {
		kept := datasets.Filter(names, by, func(name string) scenarios.Scenario { return all[name] })
		if got := strings.Join(kept, ""); got != want || !slices.Equal(names, []string{"a", "b", "c"}) {
			t.Errorf("%+v: got %q of %q, want %q", by, got, names, want)
		}
	}
}

func TestAWrongSelectionNamesItsKey(t *testing.T) {
	for key, by := range map[string]datasets.Selection{
		"split":    {Split: "train"},
		"category": {Category: "dialogs"},
		"limit":    {Limit: -1},
	} {
		if wrong, ok := errors.AsType[*datasets.SelectionError](by.Check()); !ok || wrong.Key != key {
			t.Errorf("%+v: got %v, want the key %s", by, by.Check(), key)
		}
	}
}
