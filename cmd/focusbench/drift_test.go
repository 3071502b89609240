package main

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

func TestAProviderThatDegradesFailsEachNightUntilItIsAccepted(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	check(t, writeShapes(filepath.Join(dir, "data"), 8))
	for name, text := range map[string]string{
		"nightly.yaml":  "dataset: data\nmodels: [{model: 'openai:m'}]\nprompts: [current.tmpl]\nmodes: [full]\nbaseline: {prompt: released.tmpl}\n",
		"released.tmpl": "Be careful. {{.Command}}",
		"current.tmpl":  "Be very careful. {{.Command}}",
	} {
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	var degraded atomic.Bool
	model := newSeer(t, nil)
	provider := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if degraded.Load() {
			body, _ := io.ReadAll(r.Body) // the seer refuses a request that is cut short
			r.Body = io.NopCloser(bytes.NewReader(bytes.ReplaceAll(body, []byte("careful"), []byte("sloppy"))))
		}
		model.ServeHTTP(w, r)
	}))
	t.Cleanup(provider.Close)

	night := func(name string, code, calls int, want string, more ...string) {
		t.Helper()
		args := []string{"nightly", "nightly.yaml", "--base-url", provider.URL, "--history", "history", "--out", "history/" + name}
		cmd := exec.Command("focusbench", append(args, more...)...)
		cmd.Dir = dir
		before, _ := model.counts()
		out, _ := cmd.Output()
		after, _ := model.counts()
		if got := cmd.ProcessState.ExitCode(); got != code || after-before != calls || !strings.Contains(string(out), want) {
			t.Fatalf("%s: exit code %d after %d calls, want %d after %d, and %q in:\n%s", name, got, after-before, code, calls, want, out)
		}
	}
	const fell = "Gate: regressed\n\ntonight's baseline against first:baseline: regressed (accuracy fell by 50.0 points"
	night("first", 0, 32, "No earlier night can serve as the level")
	degraded.Store(true)
	night("second", 1, 48, fell)
	night("third", 1, 48, "--accept --out history/third")
	night("third", 0, 0, "This night is accepted", "--accept")
	night("fourth", 0, 32, "as accurate as third:baseline")
	night("fifth", 1, 64, "below the minimum of 80.0%; fresh calls confirmed it", "--min-accuracy", "80")
}
