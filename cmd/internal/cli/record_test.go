package cli_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/cmd/internal/cli"
)

// documentedScene moves to a new folder, and saves the manual's first scene
// there as my-scenes/sums.yaml. It returns the scene's text.
func documentedScene(t *testing.T) string {
	t.Helper()
	manual, err := os.ReadFile("../../../docs/scenes.md")
	if err != nil {
		t.Fatal(err)
	}
	_, scene, _ := strings.Cut(string(manual), "```yaml\n")
	scene, _, _ = strings.Cut(scene, "```")
	t.Chdir(t.TempDir())
	saveScene(t, "sums.yaml", scene)
	return scene
}

func saveScene(t *testing.T, name, text string) {
	t.Helper()
	if err := os.MkdirAll("my-scenes", 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join("my-scenes", name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// expectExit runs a command line, which must end with code and print each of want.
func expectExit(t *testing.T, line string, code int, want ...string) {
	t.Helper()
	var output bytes.Buffer
	if got := cli.Main(strings.Fields(line), &output, &output); got != code {
		t.Fatalf("%s: exit code %d, want %d:\n%s", line, got, code, &output)
	}
	for _, text := range want {
		if !strings.Contains(output.String(), text) {
			t.Errorf("%s: %q is not in:\n%s", line, text, &output)
		}
	}
}

func TestRecordAndReplayARealScene(t *testing.T) {
	needDesktop(t, "mousepad", "galculator", "tesseract")
	scene := documentedScene(t)
	expectExit(t, "record my-scenes --widgets", 0, `"Find and Replace..."`, "calculator  toggle button")

	saveScene(t, "broken.yaml", strings.Replace(scene, "starts: Find and Replace", "name: Find and Relpace", 1))
	expectExit(t, "record my-scenes --out my-dataset --overlays labels --require-proof", 2,
		`broken.yaml:16: menu item "Find and Relpace" of window notes is missing`, "1 of 2 scenes failed: broken",
		"1 of 1 targets confirmed, 1 by hover state")
	for file, want := range map[string]bool{
		"labels/sums.png": true, "labels/broken.png": true, "my-dataset/screens/sums.png": true,
		"labels/sums+targets.png": true, "my-dataset/screens/broken.png": false,
	} {
		if _, err := os.Stat(file); (err == nil) != want {
			t.Errorf("%s: exists is %t", file, !want)
		}
	}

	// OCR sees only pixels, so a hit shows that the label lies on the drawn text.
	expectExit(t, "run my-dataset --modes full,focused --category dialog --out replay", 0)
	trials, err := os.ReadFile("replay/trials.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	hits := 0
	for line := range bytes.Lines(trials) {
		var trial struct{ Scenario, Outcome string }
		if json.Unmarshal(line, &trial) == nil && trial.Scenario == "sums/choose-find-and-replace" &&
			trial.Outcome == "hit" {
			hits++
		}
	}
	if hits != 2 {
		t.Errorf("got %d hits, want one in each mode:\n%s", hits, trials)
	}
}

func TestRecordRefusesBadInputBeforeAnyWork(t *testing.T) {
	needDesktop(t)
	scene := documentedScene(t)
	expectExit(t, "record --out set", 2, "name the scene files")
	expectExit(t, "record my-scenes", 2, "give --out")
	expectExit(t, "record elsewhere --out set", 2, "elsewhere")
	bare, _, _ := strings.Cut(scene, "scenarios:")
	for want, text := range map[string]string{
		"no-such-editor":              strings.Replace(scene, "mousepad", "no-such-editor", 1),
		`z.yaml:13: unknown field`:    strings.Replace(scene, "category", "kind", 1),
		"z.yaml:1: the scene has no ": bare,
	} {
		saveScene(t, "z.yaml", text)
		expectExit(t, "record my-scenes --out set", 2, want)
	}
	if _, err := os.Stat("set"); err == nil {
		t.Error("the dataset's folder was made")
	}
}
