package main

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/bench/tune"
	"github.com/focusbench/focusbench/cmd/internal/cli"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// isTooSmallFor is the knee of the model "knee-N", which needs its target to be N pixels wide in the picture.
func isTooSmallFor(model string, img image.Image, target geom.PicturePoint) bool {
	var least, width int
	if _, err := fmt.Sscanf(model, "knee-%d", &least); err != nil {
		return false
	}
	for x := range img.Bounds().Dx() {
		if r, _, b, _ := img.At(x, int(target.Y)).RGBA(); r > b {
			width++
		}
	}
	return width < least
}

type tuner struct {
	t    *testing.T
	dir  string
	seer *seer
}

func newTuner(t *testing.T) tuner {
	dir := t.TempDir()
	check(t, writeShapes(filepath.Join(dir, "data"), 90))
	prices := "prices: [{model: seer-1, input: 10, output: 10}, {model: knee-20, input: 10, output: 10}]"
	check(t, os.WriteFile(filepath.Join(dir, "prices.yaml"), []byte(prices), 0o600))
	return tuner{t: t, dir: dir, seer: newSeer(t, nil)}
}

func (u tuner) run(wantCode int, args ...string) (stdout, stderr string) {
	u.t.Helper()
	var out, errs strings.Builder
	if code := cli.Main(args, &out, &errs); code != wantCode {
		u.t.Fatalf("%q exits %d, want %d\n%s%s", args, code, wantCode, &out, &errs)
	}
	return out.String(), errs.String()
}

func (u tuner) args(model, out string, more ...string) []string {
	return append([]string{
		"tune", filepath.Join(u.dir, "data"), "--model", "openai:" + model, "--base-url", u.seer.URL,
		"--image-tokens", "10,20,40,80,native", "--out", filepath.Join(u.dir, out),
	}, more...)
}

func (u tuner) tune(model, out string, more ...string) (result tune.Result) {
	u.t.Helper()
	stdout, _ := u.run(0, u.args(model, out, append(more, "--format", "json")...)...)
	check(u.t, json.Unmarshal([]byte(stdout), &result))
	return result
}

// The target is 30 pixels wide on a screen of 400, in a window of 160. It keeps 20 pixels
// in 80 tokens of the screen (320 wide, and 213 at 40), and in 20 of the window (160, and 96 at 10).
func TestTuneFindsAPlantedKnee(t *testing.T) {
	t.Parallel()
	u := newTuner(t)
	whole := u.tune("knee-20", "whole", "--modes", "full")
	if !whole.Confirmed || whole.Choice.Mode != "full" || *whole.Choice.ImageTokens != 80 {
		t.Errorf("shrinking alone gives %+v", whole)
	}
	calls, _ := u.seer.counts()
	if grid := 5 * 180; calls > grid/2 {
		t.Errorf("that took %d calls, and the grid has %d", calls, grid)
	}

	cropped := u.tune("knee-20", "cropped", "--modes", "full,active")
	const want = "active at its own size: as accurate as full on every screen, at 17% of the tokens."
	if got := cropped.Sentence(); got != want || cropped.Search+cropped.Confirmation != 90 {
		t.Errorf("got %q, on %d and %d screens", got, cropped.Search, cropped.Confirmation)
	}
	searched, err := os.ReadFile(filepath.Join(u.dir, "cropped", tune.SearchDir, "trials.jsonl"))
	check(t, err)
	confirmed, err := os.ReadFile(filepath.Join(u.dir, "cropped", tune.ConfirmationDir, "trials.jsonl"))
	check(t, err)
	for i := range 90 {
		screen := fmt.Sprintf(`"scenario":"s%02d/`, i)
		if strings.Contains(string(searched), screen) == strings.Contains(string(confirmed), screen) {
			t.Errorf("%s is in both parts, or in neither", screen)
		}
	}

	stdout, _ := u.run(0, "nightly", whole.Experiment, "--history", filepath.Join(u.dir, "history"))
	if !strings.Contains(stdout, "full@80") {
		t.Errorf("the experiment's night is\n%s", stdout)
	}
	shot, _ := filepath.Glob(filepath.Join(u.dir, "data", "*", "s00*.png"))
	if stdout, _ = u.run(0, "do", "easy", "--experiment", whole.Experiment, "--image", shot[0]); !strings.Contains(stdout, "155, 150") {
		t.Errorf("do says\n%s", stdout)
	}
}

func TestTuneResumesAndKeepsToItsLimit(t *testing.T) {
	t.Parallel()
	u := newTuner(t)
	flags := []string{"--modes", "full", "--prices", filepath.Join(u.dir, "prices.yaml")}
	clean := u.tune("knee-20", "clean", flags...)
	cleanCalls, _ := u.seer.counts()
	for _, limit := range []float64{0.3, *clean.Paid - 0.5} { // in the search, and in the confirmation
		_, stderr := u.run(3, u.args("knee-20", "stopped", append(flags, "--max-cost", fmt.Sprint(limit))...)...)
		calls, tokens := u.seer.counts()
		spent := float64(tokens+10*calls)*10/1e6 - *clean.Paid
		if oneTrial := 0.0121; spent > limit+oneTrial || !strings.Contains(stderr, "to resume, repeat the command") {
			t.Errorf("spent $%.4f of $%.4f\n%s", spent, limit, stderr)
		}
	}
	for range 2 {
		resumed := u.tune("knee-20", "stopped", flags...)
		if calls, _ := u.seer.counts(); calls != 2*cleanCalls || resumed.Sentence() != clean.Sentence() {
			t.Errorf("after %d calls in all, where one tuning takes %d: %s", calls, cleanCalls, resumed.Sentence())
		}
	}
	if _, stderr := u.run(2, u.args("knee-20", "stopped", append(flags, "--margin", "2")...)...); !strings.Contains(stderr, "a margin of 5 points") {
		t.Error(stderr)
	}
}

func TestTuneSaysWhatItCannotTell(t *testing.T) {
	t.Parallel()
	u := newTuner(t)
	for want, result := range map[string]tune.Result{
		"The data cannot tell whether the likeliest choice is within 5 points. It is full at 80 tokens": u.tune(
			"knee-20", "few", "--modes", "full", "--limit", "30"),
		"Keep full at its own size: nothing cheaper": u.tune("knee-29", "needy", "--modes", "full"),
	} {
		if got := result.Sentence(); !strings.HasPrefix(got, want) || result.Confirmed {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for want, c := range map[string]struct {
		code int
		args []string
	}{
		"hit only 0 of":            {3, u.args("knee-99", "blind", "--modes", "full")},
		"needs labels":             {2, u.args("knee-20", "none", "--modes", "oracle")},
		"one model and one prompt": {2, u.args("knee-20", "none", "--model", "openai:another")},
		"at least 6 screens":       {2, u.args("knee-20", "none", "--limit", "4")},
		"margin must be above 0":   {2, u.args("knee-20", "none", "--margin", "0")},
		"is not a tuning's folder": {2, u.args("knee-20", "data")},
	} {
		if _, stderr := u.run(c.code, c.args...); !strings.Contains(stderr, want) {
			t.Errorf("got %q, want %q", stderr, want)
		}
	}
}
