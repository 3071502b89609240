//go:build platforms

package platforms_test

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/cmd/internal/cli"
	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// modelThatSays returns the flags of a model that answers with a point on the whole screen. point is given the request.
func modelThatSays(t *testing.T, point func(request string) geom.ScreenPoint) []string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		message := map[string]any{"content": string(must(json.Marshal(point(string(must(io.ReadAll(r.Body)))))))}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(map[string]any{"choices": []any{map[string]any{"finish_reason": "stop", "message": message}}})
	}))
	t.Cleanup(server.Close)
	return []string{"--model", "openai:test", "--base-url", server.URL, "--coords", "pixels", "--modes", "full"}
}

func pointingAt(t *testing.T, p geom.ScreenPoint) []string {
	return modelThatSays(t, func(string) geom.ScreenPoint { return p })
}

func focusbench(t *testing.T, code int, want string, args ...string) string {
	t.Helper()
	var output strings.Builder
	if got := cli.Main(args, &output, &output); got != code || !strings.Contains(output.String(), want) {
		t.Errorf("%v: exit %d, want %d and %q:\n%s", args[:1], got, code, want, &output)
	}
	return output.String()
}

// do runs that command as if from no terminal, and allows it what it asks for.
func do(t *testing.T, code int, want string, model []string) string {
	t.Helper()
	defer answerForInput(t, withPointer)()
	return focusbench(t, code, want, append([]string{"do", "Click there", "--show-terminal"}, model...)...)
}

func TestDoClicksWhereTheModelSays(t *testing.T) {
	e := openDesk(t).openEditor()
	e.send(desktop.Click{Point: e.at(0.6)}, desktop.Type{Text: "A"}, press(toTheStart))
	e.settle()
	output := do(t, 0, "Clicked", pointingAt(t, e.at(0.6)))
	e.settle()
	e.send(desktop.Type{Text: "B"})
	if text := e.saved(); lineOf(text, "A") < 1 || lineOf(text, "A") != lineOf(text, "B") {
		t.Errorf("the two clicks fell on the lines %d and %d", lineOf(text, "A"), lineOf(text, "B"))
	}
	if saysSo := strings.Contains(output, "use the whole screen"); saysSo == e.lists() {
		t.Errorf("it printed:\n%s", output)
	}
}

func TestDoClicksNothingOnAWindowThatChanged(t *testing.T) {
	e := openDesk(t).openEditor()
	do(t, 3, "clicked nothing, after looking twice", modelThatSays(t, func(string) geom.ScreenPoint {
		e.send(desktop.Type{Text: "meanwhile "})
		e.settle()
		return e.at(0.6)
	}))
	e.send(desktop.Type{Text: "after"})
	if text := e.saved(); !strings.HasPrefix(text, "meanwhile meanwhile after") {
		t.Errorf("the editor has %.60q", text)
	}
}

func TestDoClicksNothingOnItsOwnTerminal(t *testing.T) {
	d := openDesk(t)
	dir := scratch(t)
	outcome := filepath.Join(dir, "outcome")
	before := must(d.Capture(t.Context()))
	var seen color.Color
	model := modelThatSays(t, func(request string) geom.ScreenPoint {
		const belowTopBar = 100
		area := before.Rect
		area.Min.Y = belowTopBar
		at := desktop.Difference(before.SubImage(area).(*image.RGBA), must(d.Capture(t.Context())).SubImage(area).(*image.RGBA)).Centre()
		seen = pictureIn(request).At(at.Pixel().X, at.Pixel().Y)
		return at
	})
	t.Setenv(asFocusbench, outcome)
	defer answerForInput(t, withPointer)()
	startInTerminal(t, append([]string{must(os.Executable()), "do", "Click"}, model...))
	var printed []byte
	await(t, "the command", func() bool {
		printed, _ = os.ReadFile(outcome)
		return strings.Contains(string(printed), "exit ")
	})
	if !strings.Contains(string(printed), "is on the terminal") || seen == nil || color.GrayModel.Convert(seen) != (color.Gray{Y: 0x80}) {
		t.Errorf("the model saw %v there, and it printed:\n%s", seen, printed)
	}
}

func pictureIn(request string) image.Image {
	_, rest, _ := strings.Cut(request, "base64,")
	encoded, _, _ := strings.Cut(rest, `"`)
	return must(png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded))))
}

func TestRecordHere(t *testing.T) {
	e := openDesk(t).openEditor()
	dir := filepath.Join(scratch(t), "set")
	common := []string{"--out", dir, "--show-terminal"}
	focusbench(t, 0, "nothing to click", append([]string{"record", "--here", "--absent", "Fly away"}, common...)...)

	box := geom.Between(e.at(0.4), geom.ScreenPoint{X: e.at(0).X + 60, Y: e.at(0.5).Y})
	printed, stdout := io.Pipe()
	ended := make(chan int)
	go func() {
		ended <- cli.Main(append([]string{"record", "--here", "Click the line"}, common...), stdout, io.Discard)
	}()
	lines := bufio.NewReader(printed)
	if e.System() == "X11" {
		e.find("the frozen screen", func(w desktop.Window) bool { return w.Frame.W > e.Frame.W })
		e.send(desktop.Drag{From: box.Min(), To: box.Max()})
	} else {
		address := strings.TrimSpace(must(lines.ReadString('\n')))
		check(t, must(http.Post(address+"answer", "application/json", bytes.NewReader(must(json.Marshal(box))))).Body.Close())
	}
	added := must(lines.ReadString('\n'))
	set := must(datasets.Open(dir, datasets.Options{}))
	if code := <-ended; code != 0 || len(set.Scenarios) != 2 {
		t.Fatalf("exit %d: %s", code, added)
	}
	got := set.Scenarios[1]
	if got.Targets[0].Box != box || e.lists() && (got.Targets[0].Window.IoU(e.Frame) < 0.9 || !strings.Contains(got.App, editorClass)) {
		t.Errorf("got %+v, want %v in %v", got, box, e.Frame)
	}
}

func TestDoctorKnowsThisSystem(t *testing.T) {
	d := openDesk(t)
	t.Setenv("PATH", scratch(t))
	output := focusbench(t, 2, fmt.Sprint("record --here: ", d.System()), "doctor")
	installer := map[string]string{"linux": "apt-get", "darwin": "brew", "windows": "winget"}[runtime.GOOS]
	strange := installer != "apt-get" && (strings.Contains(output, "apt-get") || strings.Contains(output, "xvfb"))
	if !strings.Contains(output, installer) || strange || !strings.Contains(output, "yes  input") || strings.Contains(output, "--install-extension") == d.lists() {
		t.Errorf("it printed:\n%s", output)
	}
	focusbench(t, 2, installer, "run", "--limit", "1")
}
