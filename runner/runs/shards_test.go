package runs_test

import (
	"slices"
	"testing"

	"github.com/focusbench/focusbench/runner/runs"
)

func TestMergedShardsKeepTheirBuilds(t *testing.T) {
	var shards []*runs.Run
	for i, build := range []string{"v1", "", "v2"} {
		shards = append(shards, &runs.Run{
			Header: runs.Header{Build: build, Shard: runs.Shard{Index: i, Count: 3}},
			Trials: []runs.Trial{{Key: runs.Key{Repeat: i}}},
		})
	}
	whole, err := runs.Merge(shards)
	if err != nil {
		t.Fatal(err)
	}
	if got := whole.Builds(); !slices.Equal(got, []string{runs.UnrecordedBuild, "v1", "v2"}) {
		t.Errorf("got %v", got)
	}
}
