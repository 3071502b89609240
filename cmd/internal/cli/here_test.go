package cli_test

import (
	"bytes"
	"fmt"
	"os"
	"sync"
	"testing"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// drag holds the left button from one point to another, as a hand would.
func (d *usersDesk) drag(from, to geom.ScreenPoint) {
	d.shell(fmt.Sprintf("xdotool mousemove %v %v mousedown 1 mousemove %v %v mouseup 1", from.X, from.Y, to.X, to.Y))
}

// whenFrozen runs a command line, and act once the command has covered the screen.
func (d *usersDesk) whenFrozen(act func(), line string, code int, want ...string) {
	d.t.Helper()
	covered := func() bool {
		return d.find(func(w desktop.Window) bool { return w.Frame == d.Size().Box() }).ID != 0
	}
	var user sync.WaitGroup
	user.Go(func() {
		d.await("the screen to freeze", covered)
		act()
	})
	expectExit(d.t, line+" --delay 0s", code, want...)
	user.Wait()
	d.await("the screen to thaw", func() bool { return !covered() })
}

func TestRecordHereAppendsWhatTheUserDrags(t *testing.T) {
	d := newUsersDesk(t, "tesseract", "xdotool")
	file := d.fileMenu()
	box := geom.ScreenBox{X: file.X - 18, Y: file.Y - 10, W: 40, H: 22}
	d.whenFrozen(func() {
		d.check(d.Display.Send(desktop.Click{Point: file})) // a mere click is no box
		d.drag(box.Max(), box.Min())
	}, "record --here File --category single-app --out set", 0, "Added here-")
	if d.openMenu().ID != 0 {
		t.Error("a click reached the editor")
	}
	first := must(os.ReadFile("set/" + datasets.Index))

	d.whenFrozen(func() { d.press("escape") }, "record --here Edit --out set", 3, "nothing was recorded: cancelled")
	expectExit(t, "record --here --absent Quarterly --delay 0s --out set --overlays labels", 0, "nothing to click")

	set := must(datasets.Open("set", datasets.Options{}))
	if len(set.Scenarios) != 2 || len(set.Warnings) > 0 ||
		!bytes.HasPrefix(must(os.ReadFile("set/"+datasets.Index)), first) {
		t.Fatalf("got %+v", set)
	}
	dragged := set.Scenarios[0]
	absent := set.Scenarios[1]
	target := dragged.Targets[0]
	if target.Box != box || target.Window != editorFrame ||
		dragged.App != "mousepad" || dragged.Category != scenarios.SingleApp {
		t.Errorf("got %+v, want the box %v", dragged, box)
	}
	if !absent.Absent || absent.Cluster != dragged.Cluster || absent.Image == dragged.Image {
		t.Errorf("got %+v after %+v", absent, dragged)
	}
	if windows := must(set.Screen(dragged)).Windows; len(windows) != 1 || windows[0].Frame != editorFrame {
		t.Errorf("got the windows %+v", windows)
	}
	readPicture(t, "labels/"+absent.ID+".png")

	// OCR sees only pixels, so hits show that the picture and the label agree.
	expectExit(t, "run set --modes full --memory-sample 0 --out replay", 0)
	if trials := must(os.ReadFile("replay/trials.jsonl")); bytes.Count(trials, []byte(`"repeat":0,"outcome":"hit"`)) != 2 {
		t.Errorf("want two hits:\n%s", trials)
	}
}

func TestRecordHereKeepsAMenuThatHasSinceClosed(t *testing.T) {
	d := newUsersDesk(t, "xdotool")
	d.check(d.Display.Send(desktop.Click{Point: d.fileMenu()}))
	must(d.Settle(t.Context()))
	menu := d.find(func(w desktop.Window) bool { return w.Type == screen.Menu })
	item := geom.ScreenBox{X: menu.Frame.X + 10, Y: menu.Frame.Y + 10, W: 100, H: 20}
	// The menu holds the pointer. A second connection of ours shows that the capture is over.
	var user sync.WaitGroup
	sockets := func() int {
		return bytes.Count(must(os.ReadFile("/proc/net/unix")), []byte("@/tmp/.X11-unix/X"+os.Getenv("DISPLAY")[1:]+"\n"))
	}
	before := sockets()
	user.Go(func() {
		d.await("the capture", func() bool { return sockets() >= before+2 })
		d.press("escape")
	})
	d.whenFrozen(func() { d.drag(item.Min(), item.Max()) }, "record --here New --out set", 0)
	user.Wait()
	if target := must(datasets.Open("set", datasets.Options{})).Scenarios[0].Targets[0]; target.Box != item ||
		target.Window != menu.Frame {
		t.Errorf("got %+v, want %v in %v", target, item, menu.Frame)
	}
}

func TestRecordHereRefusesBeforeAnyCapture(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile(datasets.Index, []byte("not a dataset\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	setSession(t, "", "x11")
	for line, want := range map[string]string{
		"--here Save": "give --out", "--here= --out set": "needs a command", "--here Save this --out set": "in quotes",
		"--here Save --out set --category all": "all", "--absent --out set": "--absent goes with --here",
		"--here Save --out .": "mend . before", "--here Save --out set": "DISPLAY is not set",
		"--here --absent Save --out set": "DISPLAY is not set", "--here --absent --out set": "needs a command",
	} {
		expectExit(t, "record "+line, 2, want)
	}
	setSession(t, "", "wayland")
	expectExit(t, "record --here Save --out set", 2, "the session bus")
	if _, err := os.Stat("set"); err == nil {
		t.Error("the dataset's folder was made")
	}
}
