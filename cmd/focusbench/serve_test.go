package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/focusbench/focusbench/cmd/internal/cli"
	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/do"
	"github.com/focusbench/focusbench/runner/runs"
)

// startServing returns the address of a new server, and a function that interrupts it and returns its stderr.
func startServing(t *testing.T, args ...string) (url string, stop func() string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "focusbench", append([]string{"serve"}, args...)...)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatalf("no address: %v: %s", cmd.Wait(), &stderr)
	}
	return strings.TrimSpace(line), func() string {
		check(t, cmd.Process.Signal(os.Interrupt))
		check(t, cmd.Wait())
		return stderr.String()
	}
}

// askServer may be called from any goroutine.
func askServer(t *testing.T, url string, fields map[string]any) (status int, summary do.Summary) {
	body, _ := json.Marshal(fields)
	response, err := http.Post(url, "application/json", bytes.NewReader(body))
	if err != nil {
		t.Error(err)
		return 0, summary
	}
	defer response.Body.Close()
	if err := json.NewDecoder(response.Body).Decode(&summary); err != nil {
		t.Error(err)
	}
	return response.StatusCode, summary
}

// shapesRequests makes a dataset of shapes, and returns its folder and a request for each scenario.
func shapesRequests(t *testing.T) (string, map[string]map[string]any) {
	dir := t.TempDir()
	check(t, writeShapes(dir, 2))
	d, err := datasets.Open(dir, datasets.Options{})
	check(t, err)
	requests := map[string]map[string]any{}
	for _, s := range d.Scenarios {
		shown, err := d.Screen(s)
		check(t, err)
		file, _ := shown.Stored()
		requests[s.ID] = map[string]any{"command": s.Command, "image": file.Data, "windows": shown.Windows}
	}
	return dir, requests
}

// pricedSeer returns the flags of a model whose every input token costs a thousandth of a dollar.
func pricedSeer(t *testing.T, s *seer) []string {
	prices := filepath.Join(t.TempDir(), "prices.yaml")
	check(t, os.WriteFile(prices, []byte("prices: [{model: seer, input: 1000, output: 0}]"), 0o600))
	return []string{"--model", "openai:seer", "--base-url", s.URL, "--prices", prices}
}

func TestServeAnswersAsARunDoes(t *testing.T) {
	dataset, requests := shapesRequests(t)
	model := pricedSeer(t, newSeer(t, nil))
	for _, variant := range []string{"full", "focused", "window-asked", "zoom", "full --image-tokens 40"} {
		flags := slices.Concat(model, strings.Fields("--modes "+variant))
		out := t.TempDir()
		args := slices.Concat([]string{"run", dataset, "--out", out, "--memory-sample", "0"}, flags)
		if code := cli.Main(args, io.Discard, t.Output()); code != 0 {
			t.Fatalf("%s: exit code %d", variant, code)
		}
		run, err := runs.Read(out)
		check(t, err)
		if len(run.Trials) != len(requests) {
			t.Fatalf("%s: %d trials", variant, len(run.Trials))
		}
		url, stop := startServing(t, flags...)
		for _, trial := range run.Trials {
			want := do.Result{Decision: trial.Steps[0].Decision}.Summary()
			_, got := askServer(t, url, requests[trial.Scenario])
			got.Latency = want.Latency
			got.Waited = want.Waited
			paid, _ := trial.Paid()
			if got.Point == nil || !reflect.DeepEqual(got, want) || *got.USD != paid {
				t.Errorf("%s, %s: got %+v, want %+v", variant, trial.Scenario, got, want)
			}
		}
		stop()
	}
}

func TestServeKeepsToMaxCost(t *testing.T) {
	_, requests := shapesRequests(t)
	s := newSeer(t, nil)
	// A call costs $1.20, so the third passes the limit.
	url, stop := startServing(t, append(pricedSeer(t, s), "--modes", "full", "--max-cost", "3", "--workers", "8")...)
	defer stop()
	statuses := make([]int, 12)
	var clients sync.WaitGroup
	for i := range statuses {
		clients.Go(func() { statuses[i], _ = askServer(t, url, requests["s00/easy"]) })
	}
	clients.Wait()
	slices.Sort(statuses)
	want := slices.Concat(slices.Repeat([]int{200}, 3), slices.Repeat([]int{402}, 9))
	if calls, _ := s.counts(); calls != 3 || !slices.Equal(statuses, want) {
		t.Errorf("made %d calls, and answered %v", calls, statuses)
	}
}

func TestServeShowsNeitherKeyNorTokenAndOutlastsAnOutage(t *testing.T) {
	const key, token = "key-of-the-model-123", "token-of-the-server-456"
	t.Setenv("MODEL_KEY", key)
	t.Setenv("FOCUSBENCH_SERVE_TOKEN", token)
	_, requests := shapesRequests(t)
	s := newSeer(t, func(n int) int { return map[int]int{1: http.StatusInternalServerError}[n] })
	url, stop := startServing(t, append(pricedSeer(t, s), "--api-key-env", "MODEL_KEY", "--retries", "0")...)
	if !strings.HasPrefix(url, "http://127.0.0.1:") || !strings.HasSuffix(url, "/"+token+"/") {
		t.Errorf("the address is %s", url)
	}
	status, summary := askServer(t, url, requests["s00/easy"])
	if status != http.StatusBadGateway || summary.Point != nil || !strings.Contains(summary.Error, "Bearer [key]") {
		t.Errorf("an outage gave %d, %+v", status, summary)
	}
	if status, _ := askServer(t, url, requests["s00/easy"]); status != http.StatusOK {
		t.Errorf("the next request gave %d", status)
	}
	if stderr := stop(); strings.Contains(stderr, key) || strings.Contains(stderr, token) {
		t.Errorf("a secret is in %q", stderr)
	}
}
