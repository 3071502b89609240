package prompts

import (
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// Fields are what a template can use.
type Fields struct {
	Command string
	// Width and Height are the picture's, in pixels.
	Width, Height int
	// Unit names the unit in words. MaxX and MaxY are the far corner in that unit.
	Unit       string
	MaxX, MaxY int
	// Windows is the numbered window list, for "choose" and "act".
	Windows string
	Progress
}

// Progress is what "act" can use beside the other fields.
type Progress struct {
	// First is set for the first question of an episode, which must state the goal.
	First     bool
	TurnsLeft int
	// Problem is what was wrong with the last reply. Closer is set if the picture is a closer look at where that pointed.
	Problem string
	Closer  bool
	// Cropped is set if the picture is of a part of the screen, and CanLook if the model may ask for another.
	Cropped, CanLook bool
	// Shown is the number of the window that the picture is cropped to, or 0.
	Shown int
	// Computer is set if the model has its provider's computer-use tool.
	Computer bool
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
