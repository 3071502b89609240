// Package census counts what the docs say of the embedded datasets, for their tests.
package census

import (
	"slices"
	"testing"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// Take counts a dataset's scenarios, screens and tags, and logs the counts. It fails
// the test if the set has warnings, a cluster in both splits, or a scenario of no kind.
func Take(t *testing.T, open func() (*datasets.Dataset, error)) map[string]int {
	t.Helper()
	d, err := open()
	if err != nil || len(d.Warnings) > 0 {
		t.Fatal(err, d)
	}
	counts := map[string]int{}
	splits := map[string]string{}
	for _, s := range d.Scenarios {
		loaded, err := d.Screen(s)
		if err != nil {
			t.Fatal(err)
		}
		once := func(kind, name string) bool {
			_, seen := splits[kind+name]
			if !seen {
				splits[kind+name] = s.Split
				counts[kind]++
			}
			return !seen
		}
		if file, _ := loaded.Stored(); once("screens", s.Image) {
			counts["bytes"] += len(file.Data)
			counts["screens at "+loaded.Size.String()]++
		}
		if once("clusters", s.Cluster) {
			counts["clusters in "+s.Split]++
		} else if splits["clusters"+s.Cluster] != s.Split {
			t.Errorf("%s is in both splits", s.Cluster)
		}
		if s.App != "" {
			once("applications", s.App)
			counts[s.App+" in "+s.Split]++
		}
		groups := []string{"scenarios", string(s.Category)}
		for _, name := range append(groups, s.Tags...) {
			counts[name]++
			counts[name+" in "+s.Split]++
		}
		if unfocused(s, loaded.Windows) {
			counts["unfocused"]++
		}
	}
	t.Log(counts)
	byWording := counts[scenarios.TagQuoted] + counts[scenarios.TagIntent]
	byTarget := counts[scenarios.TagText] + counts[scenarios.TagIcon] + counts[scenarios.TagAbsent]
	if n := counts["scenarios"]; byWording != n || byTarget != n {
		t.Error("each scenario must be quoted or an intent, and text, an icon or absent")
	}
	return counts
}

// unfocused reports whether every target is in an application's window that
// neither has the focus nor is an open menu.
func unfocused(s scenarios.Scenario, windows screen.Windows) bool {
	return !s.Absent && !slices.ContainsFunc(s.Targets, func(t scenarios.Target) bool {
		w, _ := windows.At(t.Bounds().Centre())
		return w.Focused || w.Type != screen.Normal && w.Type != screen.Dialog
	})
}
