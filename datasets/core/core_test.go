package core_test

import (
	"testing"

	"github.com/focusbench/focusbench/datasets/core"
	"github.com/focusbench/focusbench/datasets/internal/census"
	"github.com/focusbench/focusbench/scenarios"
)

func TestCoreIsLargeVariedAndFair(t *testing.T) {
	counts := census.Take(t, core.Open)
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
}
