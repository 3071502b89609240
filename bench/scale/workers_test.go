package scale_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/focusbench/focusbench/runner/experiment"
)

const manyWorkers = 64

var slowServer = table{
	title:   "Sixty-four workers",
	columns: []string{"Mode", "Screens", "Scenarios to a screen", "Trials", "Delay", "Share of the ideal rate", "Peak MB"},
	words:   2,
}

// A load is trials that many workers put to a slow server.
type load struct {
	mode              string
	screens           source
	trials, perScreen int
	delay             time.Duration
}

// measure also returns the percentage of the workers' time that the server took.
func (l load) measure(b *testing.B) (used usage, percentOfIdeal float64) {
	m := plainModel
	m.delay = l.delay
	s := m.serve(b)
	used = s.run(l.screens.dataset(b, l.trials, l.perScreen), l.mode, manyWorkers, b.TempDir()).measure(b)
	ideal := float64(s.calls.Load()) * l.delay.Seconds() / manyWorkers
	return used, 100 * ideal / used.seconds
}

func (l load) addRow(used usage, share string) {
	slowServer.add("`"+l.mode+"`", l.screens.name, sprintf("%d", l.perScreen), sprintf("%d", l.trials),
		sprintf("%.0f s", l.delay.Seconds()), share, sprintf("%.0f", used.peakMB))
}

// BenchmarkWorkersRate makes runs that are long enough for their start and end to matter little.
func BenchmarkWorkersRate(b *testing.B) {
	needPrograms(b)
	for _, l := range []load{
		{mode: "full", screens: core4K, trials: 1024, perScreen: 8, delay: time.Second},
		{mode: "focused", screens: core4K, trials: 1024, perScreen: 8, delay: time.Second},
		{mode: "focused", screens: core4K, trials: 640, perScreen: 1, delay: 2 * time.Second},
	} {
		l.trials = shrunk(l.trials)
		b.Run(fmt.Sprintf("mode=%s/per-screen=%d", l.mode, l.perScreen), func(b *testing.B) {
			used, share := l.measure(b)
			l.addRow(used, sprintf("%.0f%%", share))
			what := sprintf("64 workers on 4K screens, %d to a screen, in `%s`, at %v a call", l.perScreen, l.mode, l.delay)
			aimAtLeast(what, "%.1f%% of the ideal rate", 90, share)
		})
	}
}

// BenchmarkWorkersMemory gives each worker a screen of its own, twice over.
func BenchmarkWorkersMemory(b *testing.B) {
	needPrograms(b)
	peak := func(screens source, modes ...string) (megabytes float64) {
		for _, mode := range modes {
			l := load{mode: mode, screens: screens, trials: shrunk(2 * manyWorkers), perScreen: 1, delay: time.Second}
			b.Run("screens="+screens.label()+"/mode="+mode, func(b *testing.B) {
				used, _ := l.measure(b)
				l.addRow(used, "")
				megabytes = max(megabytes, used.peakMB)
			})
		}
		return megabytes
	}
	if used := peak(core4K, experiment.ModeNames()...); used > 0 {
		aimUnder("64 workers on 4K screens, 1 to a screen, in the mode that takes most", "%.0f MB", 500, used)
	}
	if used := peak(onPhoto4K, "full"); used > 0 {
		aimUnder("64 workers on 4K photographs, 1 to a screen, in `full`", "%.0f MB", 500, used)
	}
}
