package scale_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/runs"
)

// The files of a run folder.
const (
	headerFile = "run.json"
	labelsFile = "scenarios.jsonl"
	trialsFile = "trials.jsonl"
)

// coreScenarios is the size of core.
const coreScenarios = 668

// finishedRun returns the folder of a run in full and focused whose replies begin with so many bytes of prose.
// It has about so many trials: a real run of up to 2,000, copied under new names.
func finishedRun(b *testing.B, trials, prose int) string {
	scenarios := shrunk(1000)
	original := fixture(b, fmt.Sprint("run with prose ", prose), func(dir string) {
		const sentence = "Let me look again. "
		m := plainModel
		m.preamble = strings.Repeat(sentence, prose/len(sentence))
		m.serve(b).run(usualDataset(b, scenarios), "full,focused", usualWorkers, dir).output(b)
	})
	return fixture(b, fmt.Sprint("run of ", trials, " with prose ", prose), func(dir string) {
		multiply(b, original, dir, max(trials/(2*scenarios), 1))
	})
}

// multiply writes a run that has copies of each scenario of another, and of their trials.
// Each copy has clusters of its own.
func multiply(b *testing.B, from, to string, copies int) {
	rename := func(name string, n int) string { return fmt.Sprintf("%s/%d", name, n) }
	var labels []runs.Label
	copyLines(b, from, to, labelsFile, copies, func(l runs.Label, n int) runs.Label {
		l.ID = rename(l.ID, n)
		l.Cluster = rename(l.Cluster, n)
		labels = append(labels, l)
		return l
	})
	copyLines(b, from, to, trialsFile, copies, func(t runs.Trial, n int) runs.Trial {
		t.Scenario = rename(t.Scenario, n)
		return t
	})
	copyHeader(b, from, to, func(h *runs.Header) { h.Dataset = runs.DatasetOf(h.Dataset.Name, labels) })
	linkAll(b, filepath.Join(from, runs.ScreensDir), filepath.Join(to, runs.ScreensDir))
}

func copyLines[T any](b *testing.B, from, to, name string, copies int, change func(value T, n int) T) {
	var values []T
	for line := range bytes.Lines(readFile(b, filepath.Join(from, name))) {
		var value T
		check(b, json.Unmarshal(line, &value))
		values = append(values, value)
	}
	file, err := os.Create(filepath.Join(to, name))
	check(b, err)
	lines := bufio.NewWriter(file)
	encoder := json.NewEncoder(lines)
	for n := range copies {
		for _, value := range values {
			check(b, encoder.Encode(change(value, n)))
		}
	}
	check(b, lines.Flush())
	check(b, file.Close())
}

func copyHeader(b *testing.B, from, to string, change func(*runs.Header)) {
	var h runs.Header
	check(b, json.Unmarshal(readFile(b, filepath.Join(from, headerFile)), &h))
	change(&h)
	writeFile(b, filepath.Join(to, headerFile), jsonLine(b, h))
}

// linkAll fills a folder with hard links to the files of another, but for a run's header.
func linkAll(b *testing.B, from, to string) {
	check(b, fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == headerFile:
			return err
		case entry.IsDir():
			return os.MkdirAll(filepath.Join(to, name), 0o700)
		}
		return os.Link(filepath.Join(from, name), filepath.Join(to, name))
	}))
}

// nightly returns the command that adds a night in three modes to a history.
func (s *server) nightly(b *testing.B, scenarios int, history string) command {
	experiment := filepath.Join(b.TempDir(), "nightly.yaml")
	const text = "version: 1\ndataset: %q\nmodes: [focused, window]\nbaseline: {mode: full}\nworkers: %d\n"
	writeFile(b, experiment, fmt.Appendf(nil, text, usualDataset(b, scenarios), usualWorkers))
	return focusbench("nightly", experiment, "--history", history).with(s.args()...)
}

// history returns a folder of so many nights of core's size: a real one, copied to the days before it.
func (s *server) history(b *testing.B, nights int) string {
	dir := b.TempDir()
	s.nightly(b, shrunk(coreScenarios), dir).output(b)
	headers, _ := filepath.Glob(filepath.Join(dir, "*", headerFile))
	last := filepath.Dir(headers[0])
	for daysAgo := 1; daysAgo < nights; daysAgo++ {
		night := filepath.Join(dir, fmt.Sprintf("0-%04d", nights-daysAgo))
		linkAll(b, last, night)
		copyHeader(b, last, night, func(h *runs.Header) { h.Started = h.Started.AddDate(0, 0, -daysAgo) })
	}
	return dir
}
