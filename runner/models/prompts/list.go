package prompts

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// listVersion is part of a choosing variant's identity. Raise it when [List] words a list differently.
const listVersion = 2

// List words a window list briefly: a line for each window, numbered from 1 with the topmost first.
// Titles and classes are quoted, so that neither can pass for another line.
func List(windows screen.Windows) string {
	var lines []string
	for _, w := range slices.Backward(windows) {
		parts := slices.Concat(role(w, windows), names(w, windows), state(w), position(w, windows))
		lines = append(lines, strings.Join(slices.Insert(parts, 0, fmt.Sprintf("%d.", len(lines)+1)), " "))
	}
	return strings.Join(lines, "\n")
}

// role returns the type of w, unless it is a main window, and the number of its parent.
func role(w screen.Window, windows screen.Windows) []string {
	var parts []string
	if w.Type != screen.Normal {
		parts = append(parts, string(w.Type))
	}
	if i := slices.IndexFunc(windows, func(o screen.Window) bool { return o.ID == w.Parent }); i >= 0 {
		parts = append(parts, fmt.Sprintf("of %d", len(windows)-i))
	}
	return parts
}

// names returns the title of w, and its class unless the title or the parent's line tells it.
func names(w screen.Window, windows screen.Windows) []string {
	var parts []string
	title := shownTitle(w, windows)
	if title != "" {
		parts = append(parts, strconv.Quote(title))
	}
	parent, _ := windows.ByID(w.Parent)
	if w.Class != parent.Class && !strings.Contains(strings.ToLower(title), strings.ToLower(w.Class)) {
		parts = append(parts, "in "+strconv.Quote(w.Class))
	}
	return parts
}

// shownTitle returns the title of w, shortened unless that would hide how it differs from another.
func shownTitle(w screen.Window, windows screen.Windows) string {
	short := shorten(w.Title)
	collides := func(o screen.Window) bool { return o.Title != w.Title && shorten(o.Title) == short }
	if slices.ContainsFunc(windows, collides) {
		return w.Title
	}
	return short
}

// shorten cuts the middle out of a long title. Its start names the document, and its end the program.
func shorten(title string) string {
	const head, tail = 50, 30
	runes := []rune(title)
	if len(runes) <= head+tail+1 {
		return title
	}
	return string(runes[:head]) + "…" + string(runes[len(runes)-tail:])
}

func state(w screen.Window) []string {
	var parts []string
	if w.Modal {
		parts = append(parts, "modal")
	}
	if w.Focused {
		parts = append(parts, "focused")
	}
	return parts
}

// position says where w lies among its program's main windows, if there are several: "the left one".
func position(w screen.Window, windows screen.Windows) []string {
	var offsets []geom.ScreenPoint // of w from each of the others, in its own widths and heights
	for _, o := range windows {
		if o.ID != w.ID && o.Class == w.Class && o.Type == screen.Normal && w.Type == screen.Normal {
			own := w.Frame.Centre()
			other := o.Frame.Centre()
			offsets = append(offsets, geom.ScreenPoint{X: (own.X - other.X) / w.Frame.W, Y: (own.Y - other.Y) / w.Frame.H})
		}
	}
	down := side(offsets, func(p geom.ScreenPoint) float64 { return p.Y }, "upper", "lower")
	across := side(offsets, func(p geom.ScreenPoint) float64 { return p.X }, "left", "right")
	return slices.Concat(down, across)
}

// side returns before or after if, along one axis, some of offsets clearly point that way and none the other.
func side(offsets []geom.ScreenPoint, along func(geom.ScreenPoint) float64, before, after string) []string {
	const apart = 0.25
	isBefore := slices.ContainsFunc(offsets, func(p geom.ScreenPoint) bool { return along(p) < -apart })
	isAfter := slices.ContainsFunc(offsets, func(p geom.ScreenPoint) bool { return along(p) > apart })
	switch {
	case isBefore == isAfter:
		return nil
	case isBefore:
		return []string{before}
	}
	return []string{after}
}
