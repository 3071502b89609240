package win32

import (
	"fmt"
	"image"
	"slices"
	"testing"
)

// Wine has no compositor and one monitor, so these facts stand for a real Windows with a second monitor on the left and higher.
func TestTheListIsWhatIsDrawnFromTheCornerOfAllMonitors(t *testing.T) {
	place := image.Rect(-1000, 0, -500, 400)
	editor := facts{handle: 1, pid: 7, titled: true, disabled: true, drawn: place, outer: image.Rect(-1007, 0, -493, 407)}
	all := []facts{
		{handle: 10, class: "SysShadow", outer: place},
		{handle: 9, clickThrough: true, outer: place},
		{handle: 8, class: "tooltips_class32", outer: place},
		{handle: 7, class: "#32768", pid: 7, outer: place},
		{handle: 6, class: "Chrome_WidgetWin_1", owner: 1, outer: place},
		{handle: 5, class: "#32770", owner: 1, pid: 7, titled: true, outer: place},
		{handle: 4, class: "#32770", owner: 99, titled: true, outer: place},
		{handle: 3, cloaked: true, outer: place},
		{handle: 2, minimised: true, outer: place},
		editor,
		{handle: 11, class: "Shell_TrayWnd", outer: place},
	}
	var got []string
	for _, w := range describe(slices.DeleteFunc(all, func(f facts) bool { return !f.shown() }), image.Pt(-1920, -200), 5) {
		got = append(got, fmt.Sprint(w.ID, " ", w.Type, " ", w.Parent, " ", w.Modal, " ", w.Focused, " ", w.Unlisted))
		if w.Frame.Rect() != image.Rect(920, 200, 1420, 600) {
			t.Errorf("%d is at %v", w.ID, w.Frame)
		}
	}
	want := []string{
		"11 panel 0 false false false", "1 normal 0 false false false", "4 normal 0 false false false", "5 dialog 1 true true false",
		"6 menu 1 false false false", "7 menu 5 false false false", "8 normal 0 false false true",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := editor.outerFor(image.Rect(0, 0, 100, 100)); got != image.Rect(-7, 0, 107, 107) {
		t.Errorf("it would be placed at %v", got)
	}
}

// Windows turns a position back into a pixel by position × side / 65536, rounded down.
func TestEveryPixelIsReached(t *testing.T) {
	for _, side := range []int{800, 1080, 1366, 3840, 11520} {
		for pixel := range side {
			if got := int(absolute(pixel, side)) * side / 65536; got != pixel {
				t.Fatalf("pixel %d of %d becomes %d", pixel, side, got)
			}
		}
	}
}
