package prompts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// Fields are what a template can use.
type Fields struct {
	Command string
	// Width and Height are the picture's, in pixels.
	Width, Height int
	// Unit names the unit in words. MaxX and MaxY are the far corner in that unit.
	Unit       string
	MaxX, MaxY int
	// Windows is the numbered window list, for "choose".
	Windows string
}

// List words a window list, numbered from 1 with the topmost first.
func List(windows screen.Windows) string {
	var lines []string
	for _, w := range slices.Backward(windows) {
		line := fmt.Sprintf("%d. %s window of %q, titled %q", len(lines)+1, w.Type, w.Class, w.Title)
		if w.Modal {
			line += ", modal"
		}
		if w.Focused {
			line += ", has the focus"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// FieldsOf returns the fields for a command about a picture.
func FieldsOf(command string, picture geom.Size, unit replies.Unit) Fields {
	words := "pixels"
	switch unit {
	case replies.Thousandths, replies.ThousandthsYX:
		words = "thousandths of the width and height"
	case replies.Percent:
		words = "percent of the width and height"
	case replies.Fraction:
		words = "fractions of the width and height"
	}
	extent := unit.Extent(picture)
	return Fields{Command: command, Width: picture.W, Height: picture.H, Unit: words, MaxX: extent.W, MaxY: extent.H}
}
