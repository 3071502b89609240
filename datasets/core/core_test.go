package core_test

import (
	"slices"
	"testing"

	"github.com/focusbench/focusbench/datasets/core"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// census counts what docs/core.md describes. Run with -v to see the counts.
func census(t *testing.T) map[string]int {
	d, err := core.Open()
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
		}
		groups := []string{"scenarios", s.Split, string(s.Category), string(s.Category) + " in " + s.Split}
		for _, name := range append(groups, s.Tags...) {
			counts[name]++
		}
		if unfocused(s, loaded.Windows) {
			counts["unfocused"]++
		}
	}
	t.Log(counts)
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

func TestCoreIsLargeVariedAndFair(t *testing.T) {
	counts := census(t)
	n := counts["scenarios"]
	least := map[string]int{
		"scenarios": 600, "clusters": 100, "clusters in test": 50, "applications": 8,
		"screens at 1920x1080": 10, "screens at 2560x1440": 10, "screens at 3840x2160": 10,
		scenarios.TagIntent: (n + 3) / 4, scenarios.TagIcon: (n + 4) / 5, "unfocused": (n + 2) / 3,
	}
	for _, category := range scenarios.Categories {
		least[string(category)] = 80
	}
	for name, want := range least {
		if counts[name] < want {
			t.Errorf("%s: %d, want at least %d", name, counts[name], want)
		}
	}
	if counts["named"] > n/2 || counts["bytes"] > 20e6 {
		t.Errorf("%d of %d commands name their window, in %d bytes", counts["named"], n, counts["bytes"])
	}
	byWording := counts[scenarios.TagQuoted] + counts[scenarios.TagIntent]
	byTarget := counts[scenarios.TagText] + counts[scenarios.TagIcon] + counts[scenarios.TagAbsent]
	if byWording != n || byTarget != n {
		t.Error("each scenario must be quoted or an intent, and text, an icon or absent")
	}
}
