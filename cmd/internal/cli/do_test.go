package cli_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/focusbench/focusbench/cmd/internal/cli"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// scripted returns the flags for a model that gives reply(n) to its nth call, and the count of calls.
func scripted(t *testing.T, reply func(n int) string) (string, *atomic.Int32) {
	var calls atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"choices":[{"finish_reason":"stop","message":{"content":%q}}],`+
			`"usage":{"prompt_tokens":700,"completion_tokens":9}}`,
			reply(int(calls.Add(1))))
	}))
	t.Cleanup(server.Close)
	return " --model openai:scripted --retries 0 --base-url " + server.URL, &calls
}

func pointReply(p geom.ScreenPoint) string { return fmt.Sprintf(`{"x":%v,"y":%v}`, p.X, p.Y) }

func readPicture(t *testing.T, path string) image.Image {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return must(png.Decode(bytes.NewReader(data)))
}

func rgbAt(img image.Image, x, y int) string {
	r, g, b, _ := img.At(x, y).RGBA()
	return fmt.Sprintf("%02x%02x%02x", r>>8, g>>8, b>>8)
}

func TestDoClicksOnTheUsersDisplay(t *testing.T) {
	d := newUsersDesk(t, "tesseract")
	expectExit(t, "do Document --dry-run --out look.png", 0, "Mousepad", "tokens  none reported", "clicked nothing")
	expectExit(t, "do Document --dry-run --out look.png", 2, "look.png exists")
	if mode := must(os.Stat("look.png")).Mode(); mode != 0o600 || d.openMenu().ID != 0 {
		t.Errorf("the dry run clicked, or its picture has mode %v", mode)
	}
	picture := readPicture(t, "look.png")
	if got := []string{rgbAt(picture, 5, 5), rgbAt(picture, 5, 700)}; !slices.Equal(got, []string{"3a5a78", "000000"}) {
		t.Errorf("on and below the left monitor the picture has %v", got)
	}

	expectExit(t, "do Document", 0, "Clicked.")
	d.expectMenu("alt+d") // its title is on the right monitor

	// The crop's offset is added, and the tokens of both calls are counted.
	model, _ := scripted(t, func(n int) string {
		if p := d.fileMenu(); n > 1 {
			return pointReply(geom.ScreenPoint{X: p.X - 500, Y: p.Y - 60})
		}
		return `{"found_target_application":true,"application_name":"ed\u001b[2J","confidence":1,` +
			`"bounding_box":{"x":500,"y":60,"width":560,"height":300}}`
	})
	expectExit(t, "do File"+model, 0, `window  "ed\x1b[2J"`, "tokens  1400 in, 18 out")
	d.expectMenu("alt+f") // on the left monitor
}

func TestDoSaysInJSONWhetherItClicked(t *testing.T) {
	d := newUsersDesk(t)
	model, _ := scripted(t, func(int) string { return pointReply(d.fileMenu()) })
	line := "do File --modes full --format json" + model
	point := `{"answer":"point","point":` + pointReply(d.fileMenu())
	expectExit(t, line+" --dry-run --out look.png", 0, point, `"clicked":false,"picture":"look.png"}`)
	expectExit(t, line, 0, point, `"clicked":true}`)
	d.expectMenu("alt+f")
}

func TestDoClicksNothingWithoutAPlace(t *testing.T) {
	d := newUsersDesk(t)
	expectNothing := func(reply, want string) {
		model, _ := scripted(t, func(int) string { return reply })
		expectExit(t, "do File --modes full"+model, 3, "clicked nothing", want, "700 in")
	}
	expectNothing(`{"found":false}`, "not there")
	expectNothing("Somewhere near the top.", "holds no point")
	file := d.fileMenu()
	for _, reply := range []string{
		"I won't click (%v, %v), since that would close the file.", "The File menu is at (%v, %v).",
		`{"action":"right_click","coordinate":[%v,%v]}`,
	} {
		expectNothing(fmt.Sprintf(reply, file.X, file.Y), "holds no point that is marked")
	}
	expectNothing("[-1, -1]", "not there")
	expectNothing(`{"x":5000,"y":90}`, "outside its picture")
	expectNothing(`{"x":100,"y":700}`, "on no monitor")
	t.Setenv("WINDOWID", fmt.Sprint(d.editor))
	expectNothing(pointReply(d.fileMenu()), "is on the terminal")
	if d.openMenu().ID != 0 {
		t.Error("a menu opened")
	}
}

func TestDoLooksAgainWhenTheWindowMoves(t *testing.T) {
	d := newUsersDesk(t)
	frame := editorFrame
	movingUntil := func(last int) (string, *atomic.Int32) {
		return scripted(t, func(n int) string {
			p := d.fileMenu()
			if n <= last {
				frame.X -= 10 // the old point would still open a menu
				d.place(d.editor, frame)
			}
			return pointReply(p)
		})
	}
	model, calls := movingUntil(2)
	expectExit(t, "do File --modes full"+model, 3, "clicked nothing", `Mousepad" moved`)
	if calls.Load() != 2 || d.openMenu().ID != 0 {
		t.Errorf("clicked on a moving window, or asked %d times", calls.Load())
	}
	model, _ = movingUntil(1)
	expectExit(t, "do File --modes full"+model, 0, "second look", "1400 in")
	d.expectMenu("alt+f")
}

// TestAsFocusbench is the program that a test runs in a terminal.
func TestAsFocusbench(t *testing.T) {
	if os.Getenv("AS_FOCUSBENCH") == "" {
		t.Skip("runs only inside a terminal")
	}
	cli.Main(os.Args[slices.Index(os.Args, "--")+1:], os.Stdout, os.Stdout)
}

func TestDoIgnoresTheTerminalThatShowsTheCommand(t *testing.T) {
	d := newUsersDesk(t, "tesseract", "xfce4-terminal")
	d.check(os.WriteFile(filepath.Join(d.Home(), "self"), must(os.ReadFile(must(os.Executable()))), 0o755))
	d.launch("Shell", geom.ScreenBox{X: 20, Y: 300, W: 600, H: 260}, "xfce4-terminal", "--title=Shell",
		"--hide-menubar", "-x", "sh", "-c", `
		run() { AS_FOCUSBENCH=1 ./self -test.run=TestAsFocusbench -- do "$@" >log; mv log "$out"; }
		echo Document; echo; echo Quarterly Totals; read -r _
		out=shown run 'Quarterly Totals' --show-terminal --dry-run
		out=hidden run 'Quarterly Totals'
		unset WINDOWID
		out=last run Document; read -r _`)
	d.press("enter")
	d.await("the commands", func() bool { return d.read("last") != "" })
	for log, want := range map[string]string{"shown": `in "Shell"`, "hidden": "not there", "last": "Mousepad\"\ntokens"} {
		if got := d.read(log); !strings.Contains(got, want) || strings.Contains(got, "note:") {
			t.Errorf("%s: want %q and no note in:\n%s", log, want, got)
		}
	}
	d.expectMenu("alt+d")
}

func TestDoRefusesBeforeAnyCall(t *testing.T) {
	t.Chdir(t.TempDir())
	model, calls := scripted(t, func(int) string { return "" })
	setSession(t, "", "x11")
	for line, want := range map[string]string{
		"do": "one command in quotes", "do Save this": "one command in quotes", "do Save": "DISPLAY is not set",
		"do Save --modes full,focused": "one mode", "do Save --model ocr": "one model",
		"do Save --out a.png": "goes with --dry-run", "do Save --delay -1s": "negative",
	} {
		expectExit(t, line+model, 2, want)
	}
	setSession(t, "", "wayland")
	expectExit(t, "do Save"+model, 2, "the session bus")
	expectExit(t, "do Save --dry-run"+model, 2, "the session bus")
	if left := must(os.ReadDir(".")); calls.Load() != 0 || len(left) > 0 {
		t.Errorf("made %d calls, and left %v", calls.Load(), left)
	}
}
