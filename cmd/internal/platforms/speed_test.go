//go:build platforms

package platforms_test

import (
	"slices"
	"testing"
	"time"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// bareCalls are the least that a program must ask of a system to do each thing.
type bareCalls struct {
	capture, list func()
	click         func(geom.ScreenPoint)
}

// BenchmarkOverhead takes turns between a back end and the bare calls under it, and reports their medians.
func BenchmarkOverhead(b *testing.B) {
	e := listingDesk(b).openEditor()
	bare := bareCallsOn(e.desk)
	at := e.at(0.5)
	for _, c := range []struct {
		name       string
		ours, bare func()
	}{
		{"capture", func() { must(e.Capture(b.Context())) }, bare.capture},
		{"list", func() { e.windows() }, bare.list},
		{"click", func() { check(b, e.Display.(desktop.InputSender).Send(desktop.Click{Point: at})) }, func() { bare.click(at) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			var times [2][]float64
			for round := 0; b.Loop(); round++ {
				for _, side := range []int{round % 2, 1 - round%2} {
					time.Sleep(20 * time.Millisecond) // for the editor to deal with the last click
					start := time.Now()
					[]func(){c.ours, c.bare}[side]()
					times[side] = append(times[side], 1000*time.Since(start).Seconds())
				}
			}
			median := func(side int) float64 { return slices.Sorted(slices.Values(times[side]))[len(times[side])/2] }
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(0), "ms")
			b.ReportMetric(median(1), "bare-ms")
			b.ReportMetric(median(0)/median(1), "times-bare")
		})
	}
}
