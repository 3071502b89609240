package runner_test

import (
	"bytes"
	"errors"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// oneScreen returns a plan over a dataset of one screen, and the path of its screenshot.
func oneScreen(t *testing.T, file screen.File) (runner.Plan, string) {
	t.Helper()
	dir := t.TempDir()
	windows := screen.Windows{{ID: 1, Type: screen.Normal, Frame: geom.ScreenBox{W: 20, H: 20}}}
	list := []scenarios.Scenario{{Command: "hit", Targets: []scenarios.Target{{Box: geom.ScreenBox{W: 20, H: 20}}}}}
	check(t, datasets.Add(dir, "a", file, windows, list))
	d, err := datasets.Open(dir, datasets.Options{})
	check(t, err)
	s, err := runner.Replay(d)
	check(t, err)
	v := runner.Variant{Variant: runs.Setup{Mode: "full"}.Named("full"),
		Agent: focus.Agent{Mode: focus.Full(), Locator: &obedient{}}}
	return runner.Plan{Suite: s, Variants: []runner.Variant{v}}, filepath.Join(dir, "screens", "a."+file.Format)
}

func grey(level byte) screen.File {
	img := image.NewRGBA(image.Rect(0, 0, 40, 30))
	copy(img.Pix, bytes.Repeat([]byte{level}, len(img.Pix)))
	file, _ := screen.Encode(img)
	return file
}

func keptScreen(p runner.Plan, dir string) string {
	return filepath.Join(dir, runs.ScreensDir, p.Suite.Labels[0].Screen.File)
}

func expectContent(t *testing.T, path string, want screen.File) {
	t.Helper()
	if data, err := os.ReadFile(path); err != nil || !bytes.Equal(data, want.Data) {
		t.Errorf("%s is not the screenshot that it was: %v", path, err)
	}
}

func TestSavingOverAScreenshotLeavesRunsWhole(t *testing.T) {
	p, source := oneScreen(t, grey(1))
	dir := t.TempDir()
	check(t, runner.Run(t.Context(), p, dir))
	check(t, os.WriteFile(source, grey(2).Data, 0o644))
	expectContent(t, keptScreen(p, dir), grey(1))
}

func TestResumingMendsADamagedScreenshot(t *testing.T) {
	p, _ := oneScreen(t, grey(1))
	dir := t.TempDir()
	check(t, runner.Run(t.Context(), p, dir))
	check(t, os.WriteFile(keptScreen(p, dir), grey(2).Data, 0o644))
	check(t, runner.Run(t.Context(), p, dir))
	expectContent(t, keptScreen(p, dir), grey(1))
}

// startUnbuilt makes the folder of a run that records no build, and has no trials yet.
func startUnbuilt(t *testing.T, p runner.Plan) string {
	t.Helper()
	dir := t.TempDir()
	header := p.Header()
	header.Build = ""
	w, _, err := runs.Open(dir, header, p.Suite.Labels)
	check(t, err)
	check(t, w.Close())
	return dir
}

func TestResumingCutsALinkToTheDataset(t *testing.T) {
	p, source := oneScreen(t, grey(1))
	dir := startUnbuilt(t, p)
	check(t, os.Link(source, keptScreen(p, dir)))
	check(t, runner.Run(t.Context(), p, dir))
	check(t, os.WriteFile(source, grey(2).Data, 0o644))
	expectContent(t, keptScreen(p, dir), grey(1))
}

func TestAFileReplacedDuringARunIsNotScored(t *testing.T) {
	const otherWindows = `{"windows": [{"id": 1, "type": "normal", "frame": {"x": 5, "y": 5, "w": 20, "h": 20}}]}`
	for name, c := range map[string]struct {
		file string
		data []byte
	}{
		"screenshot":  {"a.png", grey(2).Data},
		"half saved":  {"a.png", nil},
		"window list": {"a.json", []byte(otherWindows)},
	} {
		for when, early := range map[string]bool{"before it is kept": true, "after it is kept": false} {
			t.Run(name+" "+when, func(t *testing.T) {
				p, source := oneScreen(t, grey(1))
				path := filepath.Join(filepath.Dir(source), c.file)
				original, err := os.ReadFile(path)
				check(t, err)
				replace := func() { _ = os.WriteFile(path, c.data, 0o644) }
				if early {
					replace()
				}
				p.Progress = func(_, _ int) { replace() }
				dir := t.TempDir()
				err = runner.Run(t.Context(), p, dir)
				if !errors.Is(err, runner.ErrStopped) || !strings.Contains(err.Error(), "dataset has changed") ||
					!strings.Contains(err.Error(), c.file) {
					t.Errorf("got %v, want a stop that names the file", err)
				}
				if calls := p.Variants[0].Agent.Locator.(*obedient).calls.Load(); calls != 0 {
					t.Errorf("the model was called %d times", calls)
				}

				p.Progress = nil
				check(t, os.WriteFile(path, original, 0o644))
				check(t, runner.Run(t.Context(), p, dir))
				expectContent(t, keptScreen(p, dir), grey(1))
			})
		}
	}
}

func TestARunThatIgnoredATagIsOfAnotherScenario(t *testing.T) {
	data, err := os.ReadFile("../scenarios/screen/testdata/turned-3.jpg") // upside down, so of the same size
	check(t, err)
	file := screen.File{Data: data, Format: "jpeg"}
	p, _ := oneScreen(t, file)
	ignoring, _ := oneScreen(t, file)
	ignoring.Suite.Labels[0].Screen.File = runs.ScreenName(file)
	if p.Suite.Labels[0].Digest() == ignoring.Suite.Labels[0].Digest() {
		t.Error("the two would be paired")
	}
	err = runner.Run(t.Context(), p, startUnbuilt(t, ignoring))
	if err == nil || !strings.Contains(err.Error(), "ignored the orientation tag of screens/a.jpeg") {
		t.Errorf("got %v, want a refusal that names the tag", err)
	}
}
