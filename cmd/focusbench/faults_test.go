package main

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/runner/runs"
)

func runAgainst(s *seer, data, out string, more ...string) *exec.Cmd {
	args := []string{"run", data, "--model", "openai:gpt-6-luna", "--base-url", s.URL, "--modes", "full,focused", "--out", out}
	return exec.Command("focusbench", append(args, more...)...)
}

func outcomes(t *testing.T, dir string) (list []string, tokens int) {
	t.Helper()
	run, err := runs.Read(dir)
	check(t, err)
	for _, trial := range run.Trials {
		list = append(list, fmt.Sprint(trial.Key, trial.Outcome, trial.Click, trial.Fallback))
	}
	results, err := reports.Load(run.Reader())
	check(t, err)
	for _, arm := range results.Arms {
		tokens += *arm.Figures().InputTokens
	}
	return list, tokens
}

func TestAFlakyServerAndTwoKillsChangeNothing(t *testing.T) {
	t.Parallel()
	data, clean, rough := t.TempDir(), t.TempDir(), t.TempDir()
	check(t, writeShapes(data, 10))
	const calls, workers = 60, 4

	steady := newSeer(t, nil)
	check(t, runAgainst(steady, data, clean).Run())
	want, tokens := outcomes(t, clean)
	if served, charged := steady.counts(); served != calls || tokens != charged || len(want) != 40 {
		t.Fatalf("%d trials report %d tokens; the server charged %d for %d calls", len(want), tokens, charged, served)
	}

	var victim atomic.Pointer[os.Process]
	flaky := newSeer(t, func(n int) int {
		if n == 25 || n == 55 {
			_ = victim.Load().Kill()
		}
		return []int{http.StatusServiceUnavailable, 0, 0}[n%3]
	})
	for attempt := range 3 {
		cmd := runAgainst(flaky, data, rough, "--retries", "12")
		check(t, cmd.Start())
		victim.Store(cmd.Process)
		if err := cmd.Wait(); (err == nil) != (attempt == 2) {
			t.Fatalf("attempt %d ended with %v", attempt, err)
		}
	}
	got, _ := outcomes(t, rough)
	if served, _ := flaky.counts(); !slices.Equal(got, want) || served > calls+2*2*workers {
		t.Errorf("after %d paid calls the outcomes are\n%v\nwant\n%v", served, got, want)
	}
}

func TestABadKeyStopsTheRunAndIsNeverWritten(t *testing.T) {
	t.Parallel()
	data, out := t.TempDir(), t.TempDir()
	check(t, writeShapes(data, 10))
	var refused atomic.Int64
	cmd := runAgainst(newSeer(t, func(int) int { refused.Add(1); return http.StatusUnauthorized }), data, out, "--api-key-env", "MY_KEY")
	cmd.Env = append(os.Environ(), "MY_KEY=sk-very-secret")
	said, _ := cmd.CombinedOutput()
	trials, err := os.ReadFile(filepath.Join(out, "trials.jsonl"))
	check(t, err)
	if cmd.ProcessState.ExitCode() != 3 || refused.Load() > 4 || !strings.Contains(string(said), "key was refused") || !strings.Contains(string(said), "to resume") {
		t.Errorf("exit code %d after %d requests:\n%s", cmd.ProcessState.ExitCode(), refused.Load(), said)
	}
	if all := string(said) + string(trials); strings.Contains(all, "very-secret") || !strings.Contains(all, "Bearer [key]") {
		t.Errorf("the server's echo of the key was not blanked:\n%s", all)
	}
}

func TestAFullDiskLosesNothing(t *testing.T) {
	t.Parallel()
	data, out, s := t.TempDir(), t.TempDir(), newSeer(t, nil)
	check(t, writeShapes(data, 10))
	cmd := runAgainst(s, data, out, "--workers", "1")
	limited := exec.Command("sh", append([]string{"-c", `ulimit -f 40; exec "$@"`, "sh"}, cmd.Args...)...)
	if said, _ := limited.CombinedOutput(); limited.ProcessState.ExitCode() != 3 {
		t.Fatalf("exit code %d:\n%s", limited.ProcessState.ExitCode(), said)
	}
	check(t, cmd.Run())
	got, _ := outcomes(t, out)
	if served, _ := s.counts(); len(got) != 40 || served > 62 {
		t.Errorf("%d trials took %d calls", len(got), served)
	}
}
