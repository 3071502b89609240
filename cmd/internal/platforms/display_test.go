//go:build platforms

package platforms_test

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func TestEveryInputHasItsEffectOnTheEditor(t *testing.T) {
	e := openDesk(t).openEditor()
	e.send(desktop.Click{Point: e.at(0.4)}, desktop.Type{Text: "Upper!"})
	// GTK takes a double click soon after another click for a single one, and Wine can repeat a move late, in the midst of one.
	e.send(desktop.Move{Point: e.at(0.5)})
	e.send(desktop.Click{Point: e.at(0.5), Times: 2}, desktop.Type{Text: "Word"})
	e.send(desktop.Click{Point: e.at(0.6)}, desktop.Click{Point: e.at(0.68), Hold: []desktop.Key{desktop.KeyShift}}, desktop.Type{Text: "Held"})
	e.send(desktop.Drag{From: e.at(0.72), To: e.at(0.82)}, desktop.Type{Text: "Dragged"})
	e.send(desktop.Scroll{Point: e.at(0.4), DY: 5})
	e.send(desktop.Click{Point: e.at(0.4)}, desktop.Type{Text: "Scrolled"})
	e.send(press(toTheEnd), desktop.Type{Text: "a\tb\nc"})
	text := e.saved()

	var places []int
	for _, mark := range []string{"wUpper!w", " Word" + newline[:len(newline)-1], "wHeldw", "wDraggedw"} {
		places = append(places, lineOf(text, mark))
	}
	lost := 201 - strings.Count(text, "\n")
	scrolled := lineOf(text, "Scrolled") - places[0]
	if places[0] < 1 || !slices.IsSorted(places) || lost < 2 || lost > 16 || scrolled < 3 || !strings.HasSuffix(text, newline+"a\tb"+newline+"c") {
		t.Errorf("the marks are on the lines %v, %d lines were selected, and it scrolled by %d:\n%s", places, lost, scrolled, text)
	}
}

func TestAnyScriptIsTypedOrRefused(t *testing.T) {
	const text = "é Жук 日本 😀"
	e := openDesk(t).openEditor()
	e.send(press("mod+a"))
	err := e.Display.(desktop.InputSender).Send(desktop.Type{Text: text})
	if e.System() == "Wayland" {
		if err == nil || !strings.Contains(err.Error(), "only ASCII") {
			t.Errorf("got %v", err)
		}
		return
	}
	check(t, err)
	e.settle()
	if got := e.saved(); got != text {
		t.Errorf("the editor saved %q", got)
	}
}

// A context menu opens at the pointer, which ties input, the list and the picture together.
func TestAClickTheListAndThePictureAgree(t *testing.T) {
	e := listingDesk(t).openEditor()
	if !strings.Contains(strings.ToLower(e.Class), editorClass) || e.Type != screen.Normal || e.PID == 0 || e.windows().At(e.at(0.5)).ID != e.ID {
		t.Errorf("the editor is %+v", e.Window)
	}
	at := e.at(0.3)
	e.send(desktop.Click{Point: at})
	before := must(e.Capture(t.Context()))
	e.send(desktop.Click{Point: at, Button: desktop.Right})
	defer e.send(press("escape"))
	menu := e.find("the menu", func(w desktop.Window) bool { return w.Type == screen.Menu })
	slack := float64(menuSlack * e.scale())
	if math.Abs(menu.Frame.X-at.X) > slack || math.Abs(menu.Frame.Y-at.Y) > slack || menu.Parent != e.ID || e.windows().At(menu.Frame.Centre()).ID != menu.ID {
		t.Errorf("a click at %v opened %+v", at, menu)
	}
	near := menu.Frame.Pad(40).Rect()
	drawn := desktop.Difference(before.SubImage(near).(*image.RGBA), must(e.Capture(t.Context())).SubImage(near).(*image.RGBA))
	if !drawn.Pad(slack).Covers(menu.Frame) || drawn.IoU(menu.Frame) < 0.5 {
		t.Errorf("the menu is listed at %v, and drawn at %v", menu.Frame, drawn)
	}
}

func TestADialogHasItsOwner(t *testing.T) {
	e := listingDesk(t).openEditor()
	e.send(press("mod+o"))
	defer e.send(press("escape"))
	dialog := e.find("the dialog", func(w desktop.Window) bool { return w.Type == screen.Dialog })
	if e.System() != "macOS" && (dialog.Parent != e.ID || !dialog.Modal || !dialog.Focused) {
		t.Errorf("got %+v, over %d", dialog, e.ID)
	}
}

func TestAMinimisedWindowIsNotListed(t *testing.T) {
	e := listingDesk(t).openEditor()
	minimise(e)
	await(t, "the editor to leave the list", func() bool {
		_, listed := e.windows().ByID(e.ID)
		return !listed
	})
	if _, known := must(e.Display.(desktop.WindowLister).ManagedWindows()).ByID(e.ID); !known {
		t.Error("the editor is not among the managed windows")
	}
}

func TestTheMonitorsFillThePicture(t *testing.T) {
	d := openDesk(t)
	lister, ok := d.Display.(desktop.MonitorLister)
	if !ok {
		t.Skip("this display lists no monitors")
	}
	var all image.Rectangle
	for _, m := range lister.Monitors() {
		all = all.Union(m)
	}
	beyond := desktop.Click{Point: geom.ScreenPoint{X: float64(all.Max.X), Y: 5}}
	if pixels := must(d.Capture(t.Context())); pixels.Rect != all || d.Display.(desktop.InputSender).Send(beyond) == nil {
		t.Errorf("the picture is %v and the monitors cover %v, or a click beyond them went out", pixels.Rect, all)
	}
}
