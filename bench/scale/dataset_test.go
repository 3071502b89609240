package scale_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/datasets/core"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// newDataset writes a dataset of core's 1080p screens, and returns its folder.
// It goes round their scenarios until it has size of them, each with its own ID.
func newDataset(b *testing.B, size int) string {
	d, err := core.Open()
	check(b, err)
	pool := slices.DeleteFunc(slices.Clone(d.Scenarios), func(s scenarios.Scenario) bool {
		shown, err := d.Screen(s)
		check(b, err)
		return shown.Size != geom.Size{W: 1920, H: 1080}
	})
	byImage := map[string][]scenarios.Scenario{}
	for i := range size {
		s := pool[i%len(pool)]
		s.ID = fmt.Sprintf("%s/%d", s.ID, i/len(pool))
		byImage[s.Image] = append(byImage[s.Image], s)
	}
	dir := b.TempDir()
	for i, image := range slices.Sorted(maps.Keys(byImage)) {
		shown, err := d.Screen(byImage[image][0])
		check(b, err)
		file, _ := shown.Stored()
		check(b, datasets.Add(dir, fmt.Sprint(i), file, shown.Windows, byImage[image]))
	}
	return dir
}

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
