package scale_test

import (
	"flag"
	"fmt"
	"testing"
	"time"

	"github.com/focusbench/focusbench/runner/runs"
)

var (
	focusbench = flag.String("focusbench", "", "the focusbench `program`")
	python     = flag.String("python", "", "a Python `program` that has peer/requirements.txt")
	trials     = flag.Int("trials", 1000, "the smallest run's `size`, of which the others are multiples")
)

// workers is the concurrency against the instant server: Inspect's default number of connections.
const workers = 10

// A mode is a mode's name, and the calls that one of its trials makes.
type mode struct {
	name  string
	calls int
}

var modes = []mode{{"full", 1}, {"focused", 2}}

// A job is what a harness is asked to do.
type job struct {
	dataset, url, modes, out string
	workers                  int
}

// A harness returns the command line that does a job.
type harness func(job) []string

func own(j job) []string {
	return []string{
		*focusbench, "run", j.dataset, "--model", "openai:instant", "--base-url", j.url,
		"--modes", j.modes, "--workers", fmt.Sprint(j.workers), "--out", j.out,
	}
}

func inspect(j job) []string {
	return []string{*python, "peer/inspect_task.py", j.dataset, j.url, j.modes, fmt.Sprint(j.workers), j.out}
}

// A load is a dataset of some size, and how it is served.
type load struct {
	size, workers int
	delay         time.Duration
}

// run has h put the load to a new server, and checks that it made every call.
func (l load) run(b *testing.B, h harness, m mode) (used usage) {
	dataset, s := newDataset(b, l.size), newServer(b, l.delay)
	for b.Loop() {
		used = measure(b, h(job{dataset, s.url, m.name, b.TempDir(), l.workers})...)
		s.check(b, l.size*m.calls)
	}
	used.report(b, l.size)
	return used
}

func BenchmarkBeside(b *testing.B) {
	l := load{size: *trials, workers: workers}
	for _, m := range modes {
		b.Run("mode="+m.name+"/harness=focusbench", func(b *testing.B) { l.run(b, own, m) })
		b.Run("mode="+m.name+"/harness=inspect", func(b *testing.B) { l.run(b, inspect, m) })
	}
}

// BenchmarkOneTrial shows how much of the time and memory above is starting and ending.
func BenchmarkOneTrial(b *testing.B) {
	l := load{size: 1, workers: workers}
	b.Run("harness=focusbench", func(b *testing.B) { l.run(b, own, modes[0]) })
	b.Run("harness=inspect", func(b *testing.B) { l.run(b, inspect, modes[0]) })
}

func BenchmarkSlowServer(b *testing.B) {
	l := load{size: *trials, workers: 64, delay: time.Second}
	for _, m := range modes {
		b.Run("mode="+m.name, func(b *testing.B) {
			ideal := float64(l.size*m.calls) * l.delay.Seconds() / float64(l.workers)
			b.ReportMetric(100*ideal/l.run(b, own, m).seconds, "%-of-ideal")
		})
	}
}

func BenchmarkGrowth(b *testing.B) {
	for _, m := range modes {
		for _, size := range []int{*trials, 10 * *trials} {
			b.Run(fmt.Sprintf("mode=%s/trials=%d", m.name, size), func(b *testing.B) {
				load{size: size, workers: workers}.run(b, own, m)
			})
		}
	}
}

func BenchmarkReport(b *testing.B) {
	const copies = 50
	small := b.TempDir()
	measure(b, own(job{newDataset(b, *trials), newServer(b, 0).url, "full,focused", small, workers})...)
	large := multiply(b, small, copies)
	var used usage
	for b.Loop() {
		used = measure(b, *focusbench, "report", large)
	}
	used.report(b, copies*len(modes)**trials)
}

// multiply returns the folder of a run that has copies of each scenario of the
// run in dir, and of their trials. Each copy has clusters of its own.
func multiply(b *testing.B, dir string, copies int) string {
	r, err := runs.Read(dir)
	check(b, err)
	rename := func(name string, n int) string { return fmt.Sprintf("%s/%d", name, n) }
	var labels []runs.Label
	for n := range copies {
		for _, l := range r.Labels {
			l.ID, l.Cluster = rename(l.ID, n), rename(l.Cluster, n)
			labels = append(labels, l)
		}
	}
	r.Dataset = runs.DatasetOf(r.Dataset.Name, labels)
	out := b.TempDir()
	w, _, err := runs.Open(out, r.Header, labels)
	check(b, err)
	for n := range copies {
		for _, t := range r.Trials {
			t.Scenario = rename(t.Scenario, n)
			check(b, w.Append(t))
		}
	}
	check(b, w.Close())
	return out
}
