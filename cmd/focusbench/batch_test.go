package main

import (
	"bytes"
	"fmt"
	"math"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/focusbench/focusbench/runner/models/batchtest"
	"github.com/focusbench/focusbench/runner/runs"
)

// A batchedRun is a dataset of 6 scenarios, a folder, and a server that takes batches.
type batchedRun struct {
	*testing.T
	server    *batchtest.Server
	data, out string
	process   atomic.Pointer[os.Process]
}

func newBatchedRun(t *testing.T, direct http.Handler, options batchtest.Options) *batchedRun {
	r := &batchedRun{T: t}
	r.prepare(direct, options)
	return r
}

// prepare starts the server and writes the dataset. Options that refer to the run need it made before this.
func (r *batchedRun) prepare(direct http.Handler, options batchtest.Options) {
	r.server = batchtest.Start(r.T, direct, options)
	r.data = r.TempDir()
	r.out = r.TempDir()
	check(r.T, writeShapes(r.data, 3))
}

// exits runs focusbench, and returns what it printed. The code of a process that was killed is -1.
func (r *batchedRun) exits(code int, args ...string) string {
	r.Helper()
	var said bytes.Buffer
	cmd := exec.Command("focusbench", args...)
	cmd.Stdout = &said
	cmd.Stderr = &said
	check(r.T, cmd.Start())
	r.process.Store(cmd.Process)
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != code {
		r.Fatalf("%v, want exit code %d:\n%s", err, code, &said)
	}
	return said.String()
}

func (r *batchedRun) run(code int, more ...string) string {
	r.Helper()
	args := []string{"run", r.data, "--batch", "--base-url", r.server.URL, "--out", r.out}
	return r.exits(code, append(args, more...)...)
}

func (r *batchedRun) hasSubmitted(want ...int) {
	r.Helper()
	if got := r.server.Sizes(); !slices.Equal(got, want) || r.server.Files() > 0 {
		r.Errorf("batches of %v, want %v; %d files are left", got, want, r.server.Files())
	}
}

func readRun(t *testing.T, dir string) *runs.Run {
	run, err := runs.Read(dir)
	check(t, err)
	return run
}

// matchesDirect checks that the run has the outcomes and tokens of one without batches, at half the dollars.
func (r *batchedRun) matchesDirect(flags ...string) {
	r.Helper()
	direct := r.TempDir()
	r.exits(0, append([]string{"run", r.data, "--base-url", newSeer(r.T, nil).URL, "--out", direct}, flags...)...)
	want, wantTokens := outcomes(r.T, direct)
	if got, tokens := outcomes(r.T, r.out); !slices.Equal(got, want) || tokens != wantTokens {
		r.Errorf("%d tokens for\n%v\nwant %d for\n%v", tokens, got, wantTokens, want)
	}
	run := readRun(r.T, r.out)
	if full := readRun(r.T, direct).Paid; full == 0 || math.Abs(run.Spent()/full-0.5) > 1e-9 {
		r.Errorf("it cost $%v, and $%v directly", run.Spent(), full)
	}
	if slices.ContainsFunc(run.Trials, func(t runs.Trial) bool { return t.Latency() != 0 }) {
		r.Error("a trial has a latency")
	}
}

var focusedLuna = []string{"--model", "openai:gpt-6-luna", "--modes", "focused"}

func TestABatchedRunIsADirectOneAtHalfThePrice(t *testing.T) {
	t.Parallel()
	r := newBatchedRun(t, newSeer(t, nil), batchtest.Options{})
	flags := []string{"--model", "openai:gpt-6-luna", "--modes", "full,focused", "--repeats", "2"}
	if said := r.run(0, append(flags, "--rpm", "0.01")...); !strings.Contains(said, "submitted 24 requests as batch") {
		t.Errorf("it said:\n%s", said)
	}
	r.hasSubmitted(24, 12)
	r.matchesDirect(flags...)

	site := t.TempDir()
	r.exits(0, "report", r.out, "--format", "html", "--out", site)
	if copied, _ := filepath.Glob(filepath.Join(site, "*batch*")); len(copied) > 0 {
		t.Errorf("the page has %v", copied)
	}
	report := r.exits(0, "report", r.out)
	check(t, os.RemoveAll(filepath.Join(r.out, "batches")))
	if without := r.exits(0, "report", r.out); without != report {
		t.Errorf("the report depends on the batches:\n%s\n%s", report, without)
	}
}

// clickAnywhere answers in the terms of all three providers at once.
func TestBudgetsShareTheirRequestsInABatchToo(t *testing.T) {
	t.Parallel()
	flags := append([]string{"--image-tokens", "60,500,native", "--max-output", "20"}, focusedLuna...)
	for _, limit := range []string{"100", "0.0004"} { // the second makes trials end in different waves
		r := newBatchedRun(t, newSeer(t, nil), batchtest.Options{})
		if limit != "100" {
			r.run(3, append(flags, "--max-cost", limit)...)
		}
		r.run(0, flags...)
		r.matchesDirect(flags...)
		submitted := 0
		for _, size := range r.server.Sizes() {
			submitted += size
		}
		direct := newSeer(t, nil)
		r.exits(0, append([]string{"run", r.data, "--base-url", direct.URL, "--out", t.TempDir()}, flags...)...)
		if calls, _ := direct.counts(); submitted != calls {
			t.Errorf("under $%s, %d requests were submitted, and a direct run makes %d", limit, submitted, calls)
		}
	}
}

func clickAnywhere(w http.ResponseWriter, _ *http.Request) {
	fmt.Fprint(w, `{"content":[{"type":"text","text":"(5, 5)"}],"choices":[{"message":{"content":"(5, 5)"}}],`+
		`"candidates":[{"content":{"parts":[{"text":"(5, 5)"}]}}]}`)
}

func TestAKillAtAnyStepSubmitsNothingTwice(t *testing.T) {
	t.Parallel()
	for _, model := range []string{"anthropic:m", "gemini:m", "openai:m"} {
		t.Run(model, func(t *testing.T) {
			t.Parallel()
			kills := []batchtest.Step{
				batchtest.Upload, batchtest.Create, batchtest.Created, batchtest.List,
				batchtest.Poll, batchtest.Download, batchtest.Delete,
			}
			if model == "anthropic:m" { // it has no files
				kills = kills[1 : len(kills)-1]
			}
			r := &batchedRun{T: t}
			var done atomic.Int64
			r.prepare(http.HandlerFunc(clickAnywhere), batchtest.Options{At: func(step batchtest.Step) int {
				if next := int(done.Load()); next == len(kills) || step != kills[next] {
					return 0
				}
				done.Add(1)
				_ = r.process.Load().Kill()
				return http.StatusBadGateway
			}})
			flags := []string{"--model", model, "--modes", "full", "--timeout", "2s"}
			for range kills {
				r.run(-1, flags...)
			}
			r.run(0, flags...)
			r.hasSubmitted(6)
		})
	}
}

func TestCtrlCLeavesABatchRunning(t *testing.T) {
	t.Parallel()
	r := &batchedRun{T: t}
	var isResumed, isInterrupted atomic.Bool
	r.prepare(newSeer(t, nil), batchtest.Options{At: func(step batchtest.Step) int {
		if step != batchtest.Poll || isResumed.Load() {
			return 0
		}
		if !isInterrupted.Swap(true) {
			_ = r.process.Load().Signal(os.Interrupt)
		}
		return http.StatusServiceUnavailable
	}})
	if said := r.run(3, focusedLuna...); !strings.Contains(said, "a resumed run picks them up") {
		t.Errorf("it said:\n%s", said)
	}
	isResumed.Store(true)
	r.run(0, focusedLuna...)
	r.hasSubmitted(6, 6)
}

func TestAnExpiredSecondCallDoesNotCostTheFirstAgain(t *testing.T) {
	t.Parallel()
	requests := 0
	r := newBatchedRun(t, newSeer(t, nil), batchtest.Options{Fate: func([]byte) batchtest.Fate {
		requests++
		if slices.Contains([]int{7, 8, 13}, requests) {
			return batchtest.Expired
		}
		return batchtest.Answered
	}})
	for _, want := range []string{"2 of 6 trials ended in an error", "1 of 6 trials ended in an error"} {
		if said := r.run(3, focusedLuna...); !strings.Contains(said, want) || !strings.Contains(said, "batch_expired") {
			t.Errorf("it said:\n%s", said)
		}
	}
	r.run(0, focusedLuna...)
	r.hasSubmitted(6, 6, 2, 1)
	r.matchesDirect(focusedLuna...)
}

func TestBatchesKeepToMaxCost(t *testing.T) {
	t.Parallel()
	s := newSeer(t, nil)
	r := newBatchedRun(t, s, batchtest.Options{})
	prices := filepath.Join(t.TempDir(), "prices.yaml")
	check(t, os.WriteFile(prices, []byte("prices: [{model: gpt-6-luna, input: 2000, output: 0}]"), 0o600))
	flags := append([]string{"--prices", prices}, focusedLuna...)
	// Finding a window costs $1.20, and the click in it less than $0.30.
	said := r.run(3, append(flags, "--max-cost", "1")...)
	if !strings.Contains(said, "$1.2000 of it on trials that are not yet whole") || !strings.Contains(said, "raise it") {
		t.Errorf("it said:\n%s", said)
	}
	r.run(3, append(flags, "--max-cost", "6")...)
	run := readRun(t, r.out)
	if _, tokens := s.counts(); tokens > 6000 || len(run.Trials) != 3 || math.Abs(run.Paid-float64(tokens)/1000) > 1e-9 {
		t.Errorf("%d whole trials cost $%v, and the server charged for %d tokens", len(run.Trials), run.Paid, tokens)
	}
	r.run(0, append(flags, "--max-cost", "20")...)
	r.matchesDirect(flags...)
	if served, _ := s.counts(); served != 12 {
		t.Errorf("%d requests were paid for", served)
	}
}

func TestANightInBatchesConfirmsWithFreshRequests(t *testing.T) {
	t.Parallel()
	r := newBatchedRun(t, newSeer(t, nil), batchtest.Options{})
	dir := t.TempDir()
	check(t, writeShapes(filepath.Join(dir, "data"), 10))
	for name, text := range map[string]string{
		"old.tmpl": "Be careful. {{.Command}}",
		"new.tmpl": "Be sloppy. {{.Command}}",
		"nightly.yaml": "{dataset: data, batch: true, models: [{model: 'openai:gpt-6-luna'}], modes: [full], " +
			"prompts: [new.tmpl], baseline: {prompt: old.tmpl}}",
	} {
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	said := r.exits(1, "nightly", filepath.Join(dir, "nightly.yaml"), "--base-url", r.server.URL, "--history", r.out)
	if !strings.Contains(strings.Join(strings.Fields(said), " "), "fresh calls confirmed it") {
		t.Errorf("it said:\n%s", said)
	}
	r.hasSubmitted(40, 40)
}
