package scale_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// A command is a program and its arguments.
type command []string

func (c command) with(args ...string) command { return slices.Concat(c, args) }

func focusbench(args ...string) command { return built("focusbench").with(args...) }

// built returns one of the programs that make speed builds.
func built(program string) command { return command{filepath.Join(*bin, program)} }

// output runs c, which must succeed, and returns what it printed.
func (c command) output(b *testing.B) string {
	b.Helper()
	cmd := exec.CommandContext(b.Context(), c[0], c[1:]...)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		b.Fatalf("%v: %v\n%s\n%.2000s", cmd, err, &stderr, stdout)
	}
	return string(stdout)
}

// start leaves cmd running until the benchmark ends. It must have the benchmark's context.
func start(b *testing.B, cmd *exec.Cmd) {
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 5 * time.Second
	check(b, cmd.Start())
	b.Cleanup(func() { _ = cmd.Wait() })
}

// usage is what a program took from its start to its exit.
type usage struct{ seconds, cpuSeconds, peakMB float64 }

// measure runs c under GNU time. A child started from here directly would inherit this process's peak size.
func (c command) measure(b *testing.B) usage {
	b.Helper()
	figures := filepath.Join(b.TempDir(), "time")
	command{"time", "-f", "%e %U %S %M", "-o", figures}.with(c...).output(b)
	var wall, user, system, peakKiB float64
	_, err := fmt.Sscan(string(readFile(b, figures)), &wall, &user, &system, &peakKiB)
	check(b, err)
	used := usage{seconds: wall, cpuSeconds: user + system, peakMB: peakKiB * 1024 / 1e6}
	b.ReportMetric(used.seconds*1e9, "ns/op")
	b.ReportMetric(used.cpuSeconds, "cpu-s")
	b.ReportMetric(used.peakMB, "peak-MB")
	return used
}

func (u usage) String() string { return sprintf("%.2f s, %.0f MB", u.seconds, u.peakMB) }

func readFile(b *testing.B, path string) []byte {
	data, err := os.ReadFile(path)
	check(b, err)
	return data
}

func writeFile(b *testing.B, path string, data []byte) {
	check(b, os.MkdirAll(filepath.Dir(path), 0o700))
	check(b, os.WriteFile(path, data, 0o600))
}
