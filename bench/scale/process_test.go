package scale_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// usage is what a program took from its start to its exit.
type usage struct{ seconds, cpuSeconds, peakMB float64 }

// measure runs a program under GNU time. A child started from here directly
// would inherit this process's peak size.
func measure(b *testing.B, program ...string) usage {
	if program[0] == "" {
		b.Skip("needs -focusbench and -python; use make speed")
	}
	figures := filepath.Join(b.TempDir(), "time")
	timed := exec.CommandContext(b.Context(), "time", append([]string{"-f", "%e %U %S %M", "-o", figures}, program...)...)
	if output, err := timed.CombinedOutput(); err != nil {
		b.Fatalf("%v: %v\n%s", timed, err, output)
	}
	text, err := os.ReadFile(figures)
	check(b, err)
	var wall, user, system, peakKiB float64
	_, err = fmt.Sscan(string(text), &wall, &user, &system, &peakKiB)
	check(b, err)
	return usage{wall, user + system, peakKiB * 1024 / 1e6}
}

func (u usage) report(b *testing.B, trials int) {
	b.ReportMetric(u.seconds*1e9, "ns/op")
	b.ReportMetric(u.cpuSeconds, "cpu-s")
	b.ReportMetric(u.peakMB, "peak-MB")
	b.ReportMetric(float64(trials)/u.seconds, "trials/s")
}
