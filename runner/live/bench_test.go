package live_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// BenchmarkStage times a cold start up to the first settled snapshot, over the built-in live scenes in turn.
func BenchmarkStage(b *testing.B) {
	list, err := scenes.CoreTasks()
	if err != nil {
		b.Fatal(err)
	}
	var seconds []float64
	for i := 0; b.Loop(); i++ {
		start := time.Now()
		instance, err := staging.Start(b.Context(), list[i%len(list)], "")
		check(b, err)
		check(b, instance.SetUp(b.Context()))
		_, err = instance.Look(b.Context())
		seconds = append(seconds, time.Since(start).Seconds())
		check(b, errors.Join(err, instance.Close()))
	}
	slices.Sort(seconds)
	b.ReportMetric(seconds[len(seconds)/2], "median-sec/scene")
}
