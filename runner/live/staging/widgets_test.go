package staging

import (
	"context"
	"fmt"
	"image"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func box(x, y, w, h float64) geom.ScreenBox { return geom.ScreenBox{X: x, Y: y, W: w, H: h} }

func node(role, name string, extents geom.ScreenBox, children ...*desktop.Node) *desktop.Node {
	n := &desktop.Node{Role: role, Name: name, Extents: extents, State: desktop.Enabled, Children: children}
	n.ID = fmt.Sprintf("%p", n)
	return n
}

func button(name string, x, y float64) *desktop.Node {
	return node("push button", name, box(x, y, 60, 30))
}

func window(id uint32, pid int, kind screen.WindowType, frame geom.ScreenBox) desktop.Window {
	return desktop.Window{Window: screen.Window{ID: id, Type: kind, Frame: frame}, Client: frame, PID: pid}
}

// The test screen is blank from this row down.
const inkedRows = 450

// snapshot lays out the trees of process 1, whose windows all belong to the scene's window "app".
func snapshot(scale float64, windows desktop.Windows, trees ...*desktop.Node) *Snapshot {
	img := image.NewRGBA(box(0, 0, 1000*scale, 800*scale).Rect())
	for i := range img.Pix[:inkedRows*img.Stride] {
		img.Pix[i] = byte(i)
	}
	l := layout{windows: windows, image: img, scale: scale, offsets: map[string]Offset{}}
	s := &Snapshot{Owners: map[uint32]scenes.Window{}, layout: l, apps: []desktop.Application{{PID: 1, Roots: trees}}}
	s.Windows = windows
	s.place()
	for _, w := range windows {
		s.Owners[w.ID] = scenes.Window{ID: "app"}
	}
	return s
}

// expect checks that the selector finds a box in a window, written "BOX in ID", or fails with the given words.
func expect(t *testing.T, s *Snapshot, selector scenes.Selector, want string) {
	t.Helper()
	selector.Window = "app"
	w, err := s.Find(selector)
	got := fmt.Sprintf("%v in %d", w.Box, w.Window.ID)
	if err != nil {
		got = err.Error()
	}
	if !strings.Contains(got, want) {
		t.Errorf("%v: got %s, want %s", selector, got, want)
	}
}

func TestAnOffsetIsMendedBeforeBoxesAreCut(t *testing.T) {
	frame := box(0, 0, 600, 400)
	pane := node("root pane", "", frame, button("Comes out", 10, 70), button("Goes under", 10, 165))
	s := snapshot(1, desktop.Windows{
		window(1, 1, screen.Normal, frame),
		window(2, 2, screen.Normal, box(0, 0, 200, 93)),
		window(3, 2, screen.Normal, box(0, 195, 200, 93)),
	}, node("frame", "", frame, pane))
	s.mend(pane.ID, Offset{Y: 23})
	expect(t, s, scenes.Selector{Name: "Comes out"}, box(10, 93, 60, 30).String())
	expect(t, s, scenes.Selector{Name: "Goes under"}, "is hidden")
}

func TestARootPaneIsMovedBelowItsMenuBar(t *testing.T) {
	frame := box(0, 0, 600, 400)
	drawnBy := func(toolkit string, n *desktop.Node) *desktop.Node {
		n.ReadToolkit = func(context.Context) (string, error) { return toolkit, nil }
		return n
	}
	for _, top := range []float64{0, 25} {
		s := snapshot(1, desktop.Windows{window(1, 1, screen.Normal, frame)}, node("frame", "", frame,
			node("root pane", "", box(0, top, 600, 375),
				drawnBy("", button("Own", 10, top+2)), drawnBy("gtk", button("Native", 100, 27)))))
		if err := s.mendPanes(t.Context()); err != nil {
			t.Fatal(err)
		}
		expect(t, s, scenes.Selector{Name: "Own"}, box(10, 27, 60, 30).String())
		expect(t, s, scenes.Selector{Name: "Native"}, box(100, 27, 60, 30).String())
	}
}

func TestNearMissesAreChecked(t *testing.T) {
	frame := box(0, 0, 600, 400)
	off := button("Off", 10, 10)
	off.State = 0
	s := snapshot(1, desktop.Windows{window(1, 1, screen.Normal, frame), window(2, 2, screen.Normal, box(400, 0, 300, 200))},
		node("frame", "", frame, off, button("On", 100, 10), button("Under", 450, 10), button("Sliver", 390, 60),
			button("Twin", 450, 100), button("Twin", 100, 100)))
	for _, c := range []struct {
		find       func(scenes.Selector) (Widget, error)
		name, want string
	}{
		{s.FindDisabled, "Off", box(10, 10, 60, 30).String()},
		{s.FindDisabled, "On", "is not disabled: it can be clicked"},
		{s.FindDisabled, "Under", "is hidden, but not disabled"},
		{s.FindDisabled, "Nothing", "is missing"},
		{s.FindCovered, "Under", box(450, 10, 60, 30).String()},
		{s.FindCovered, "Sliver", "is hidden, but not wholly covered"},
		{s.FindCovered, "Twin", "is not wholly covered: it can be clicked"},
	} {
		w, err := c.find(scenes.Selector{Window: "app", Name: c.name})
		got := w.Box.String()
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestWhatKeepsChangingIsNamed(t *testing.T) {
	frame := box(0, 0, 600, 400)
	s := snapshot(1, desktop.Windows{window(1, 1, screen.Normal, frame)},
		node("frame", "", frame, node("progress bar", "Loading", box(10, 10, 200, 20))))
	for area, want := range map[geom.ScreenBox]string{
		box(20, 12, 50, 10):  `in progress bar "Loading" of window app ("")`,
		box(500, 12, 200, 9): "which is not within one window",
	} {
		if got := s.whereIs(area); got != want {
			t.Errorf("%v: got %s, want %s", area, got, want)
		}
	}
}

func TestBoxesAreClippedToWhatIsVisible(t *testing.T) {
	frame := box(-20, 0, 620, 500)
	off := button("Off", 100, 100)
	off.State = 0
	s := snapshot(1, desktop.Windows{window(1, 1, screen.Normal, frame),
		window(2, 2, screen.Normal, box(400, 0, 300, 200))},
		node("frame", "", frame, off,
			button("Whole", 100, 20), button("At the screen's edge", -20, 20), button("At the window's edge", 560, 300),
			button("Blank", 100, 460), button("Blank end", -20, 460), node("entry", "Empty field", box(560, 460, 60, 30)),
			button("Half covered", 360, 20), button("Sliver", 390, 60), button("Covered", 450, 20),
			node("scroll pane", "", box(0, 300, 200, 100), button("Half scrolled", 10, 380), button("Scrolled", 10, 420))),
		node("frame", "phantom", box(700, 600, 100, 100), button("Phantom", 700, 600)))
	for name, want := range map[string]string{
		"Whole": "60x30 at (100,20) in 1", "At the screen's edge": "40x30 at (0,20)",
		"At the window's edge": "40x30 at (560,300)",
		"Half covered":         "40x30 at (360,20)", "Half scrolled": "60x20 at (10,380)",
		"Sliver": "is hidden", "Covered": "is hidden", "Scrolled": "is hidden", "Off": "is disabled",
		"Phantom": "is missing",
		"Blank":   "60x30 at (100,460)", "Blank end": "is hidden", "Empty field": "40x30 at (560,460)",
		"whole…": `is missing; the nearest are push button "Whole"`,
	} {
		expect(t, s, scenes.Selector{Name: name}, want)
	}
}

func TestTwinsNeedTellingApart(t *testing.T) {
	frame := box(0, 0, 600, 500)
	s := snapshot(1, desktop.Windows{window(1, 1, screen.Normal, frame)}, node("frame", "", frame,
		button("Add", 10, 200), button("Add", 300, 18),
		node("tool bar", "Main", box(0, 0, 200, 60), button("Add", 10, 20)), button("Add", 900, 0)))
	expect(t, s, scenes.Selector{Name: "Add"}, "is not unique: 3 match")
	expect(t, s, scenes.Selector{Starts: "A", In: &scenes.Ancestor{Role: "tool bar"}}, "(10,20)")
	for i, want := range []string{"(10,20)", "(300,18)", "(10,200)", "only 3"} {
		expect(t, s, scenes.Selector{Name: "Add", Nth: i + 1}, want)
	}
}

func TestWindowsInOnePlaceAreToldApartByTitle(t *testing.T) {
	frame := box(0, 0, 600, 500)
	below := window(1, 1, screen.Normal, frame)
	above := window(2, 1, screen.Normal, frame)
	below.Title = "a.txt"
	above.Title = "b.txt"
	s := snapshot(1, desktop.Windows{below, above}, node("frame", "b.txt", frame, button("B", 0, 0)),
		node("frame", "a.txt", frame, button("A", 0, 0)))
	expect(t, s, scenes.Selector{Name: "A"}, "is hidden")
	expect(t, s, scenes.Selector{Name: "B"}, "in 2")
}

func TestMenuItemsBelongToTheirPopup(t *testing.T) {
	frame := box(0, 0, 200, 100)
	s := snapshot(1, desktop.Windows{window(1, 1, screen.Normal, frame),
		window(2, 1, screen.Menu, box(10, 40, 150, 120))}, node("frame", "", frame,
		node("menu", "File", box(10, 10, 40, 30), node("menu item", "Open", box(10, 40, 150, 60)),
			node("menu item", "Quit", box(10, 100, 150, 60))),
		node("combo box", "", box(170, 50, 30, 30),
			node("list", "", box(0, 0, 50, 20), node("list item", "Closed", box(0, 0, 50, 20))))))
	expect(t, s, scenes.Selector{Name: "File"}, "in 1")
	expect(t, s, scenes.Selector{Name: "Quit"}, "150x60 at (10,100) in 2")
	expect(t, s, scenes.Selector{Name: "Closed"}, "is hidden")
}

func TestOnlyTheTopModalTakesClicks(t *testing.T) {
	windows := desktop.Windows{window(1, 1, screen.Normal, box(0, 0, 300, 300))}
	trees := []*desktop.Node{node("frame", "", windows[0].Frame, button("1", 0, 0))}
	for id := uint32(2); id <= 3; id++ {
		modal := window(id, 1, screen.Dialog, box(200*float64(id), 0, 200, 200))
		modal.Modal = true
		modal.Parent = id - 1
		windows = append(windows, modal)
		trees = append(trees, node("dialog", "", modal.Frame, button(fmt.Sprint(id), modal.Frame.X, 0)))
	}
	for name, want := range map[string]string{"1": "is blocked", "2": "is blocked", "3": "in 3"} {
		expect(t, snapshot(1, windows, trees...), scenes.Selector{Name: name}, want)
	}
}

func TestWebPagesAreNotScaledTwice(t *testing.T) {
	s := snapshot(2, desktop.Windows{window(1, 1, screen.Normal, box(200, 200, 800, 600)),
		window(2, 1, screen.Menu, box(500, 500, 110, 50))},
		node("frame", "", box(100, 100, 400, 300), button("Reload", 110, 110),
			node("document web", "", box(200, 300, 800, 500), button("Buy", 220, 320),
				node("menu", "", box(500, 460, 110, 40), node("menu item", "Large", box(501, 500, 80, 50))))))
	expect(t, s, scenes.Selector{Name: "Reload"}, "120x60 at (220,220)")
	expect(t, s, scenes.Selector{Name: "Buy"}, "60x30 at (220,320)")
	expect(t, s, scenes.Selector{Name: "Large"}, "110x50 at (500,500) in 2")
}

func TestUncoveredMatchesExhaustiveSearch(t *testing.T) {
	const side = 7
	rapid.Check(t, func(t *rapid.T) {
		number := func(low int) float64 { return float64(rapid.IntRange(low, side).Draw(t, "n")) }
		var windows desktop.Windows
		for range rapid.IntRange(0, 4).Draw(t, "windows") {
			windows = append(windows, window(1, 1, screen.Normal, box(number(-2), number(-2), number(1), number(1))))
		}
		whole := box(0, 0, side, side)
		free := func(b geom.ScreenBox) bool {
			ok := whole.Covers(b)
			for _, w := range windows {
				ok = ok && b.Intersect(w.Frame).Empty()
			}
			return ok
		}
		largest := 0.0
		for i := range side * side * side * side {
			if b := box(float64(i%side), float64(i/side%side), float64(1+i/side/side%side),
				float64(1+i/side/side/side)); free(b) {
				largest = max(largest, b.Area())
			}
		}
		if got := uncovered(whole, windows); !free(got) || got.Area() != largest {
			t.Fatalf("got %v, want a free box of area %v", got, largest)
		}
	})
}
