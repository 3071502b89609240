package datasets

import (
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Convention says what the four numbers of a public benchmark's box are.
type Convention string

// The conventions.
const (
	Corners       Convention = "xyxy"           // x1, y1, x2, y2 in pixels
	Sides         Convention = "xywh"           // x, y, width, height in pixels
	Fractions     Convention = "fractions"      // x1, y1, x2, y2 as fractions of the image
	Thousandths   Convention = "thousandths"    // the same, from 0 to 1000
	FractionSides Convention = "xywh-fractions" // x, y, width, height as fractions of the image
)

// Conventions lists every convention.
var Conventions = []Convention{Corners, Sides, Fractions, FractionSides, Thousandths}

// box returns the box that four numbers mean. One that makes no sense by c has a negative side.
func (c Convention) box(n numbers, size geom.Size) geom.ScreenBox {
	if c == Sides {
		return geom.ScreenBox{X: n[0], Y: n[1], W: n[2], H: n[3]}
	}
	if c == FractionSides {
		at, sides := Fractions.corners(n, size)
		return geom.ScreenBox{X: at.X, Y: at.Y, W: sides.X, H: sides.Y}
	}
	from, to := c.corners(n, size)
	return geom.ScreenBox{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}
}

// corners returns four numbers as two points in pixels. c must be a convention of corners.
func (c Convention) corners(n numbers, size geom.Size) (from, to geom.ScreenPoint) {
	unit := geom.ScreenBox{W: 1, H: 1}
	if c == Fractions {
		unit = size.Box()
	}
	if c == Thousandths {
		unit = geom.ScreenBox{W: float64(size.W) / 1000, H: float64(size.H) / 1000}
	}
	from = geom.ScreenPoint{X: n[0] * unit.W, Y: n[1] * unit.H}
	to = geom.ScreenPoint{X: n[2] * unit.W, Y: n[3] * unit.H}
	return from, to
}

// fits reports whether the row's box is possible by a convention.
func (a *Annotation) fits(boxes Convention, size geom.Size) bool {
	box := a.read(boxes, size)
	return !reversed(box) && within(box, size)
}

// A measuredRow is a public row that has a box, and the size of its screenshot.
type measuredRow struct {
	*Annotation
	size geom.Size
}

// convention returns how to read the boxes of one file's rows, or an error if
// they contradict their benchmark or could be read in two ways. If no convention
// fits them all, it is the benchmark's, and the misfits are reported one by one.
func (c *checker) convention(rows []row) (Convention, error) {
	measured := c.measure(rows)
	if len(measured) == 0 {
		return "", nil
	}
	b := measured[len(measured)-1].benchmark()
	fitting := slices.DeleteFunc(slices.Clone(Conventions), func(boxes Convention) bool {
		onlyInTables := boxes == FractionSides || boxes == Thousandths
		return onlyInTables && b.boxes != "" || !boxes.explains(measured)
	})
	if b.boxes == "" && len(fitting) > 1 {
		return "", fmt.Errorf("the boxes could be %s; say which with --boxes",
			strings.ReplaceAll(strings.Trim(fmt.Sprint(fitting), "[]"), " ", " or "))
	}
	if b.boxes == "" {
		return append(fitting, Corners)[0], nil
	}
	if len(fitting) > 0 && !slices.Contains(fitting, b.boxes) {
		return "", fmt.Errorf("the fields are those of %s, whose boxes are %s, but these boxes make sense only as %s; "+
			"if that is right, pass --boxes %[3]s", b.name, b.boxes, fitting[0])
	}
	if len(fitting) > 1 && b.varies {
		return "", fmt.Errorf("the boxes could be %s or %s, and copies of %s come in both; say which with --boxes",
			fitting[0], fitting[1], b.name)
	}
	return b.boxes, nil
}

// measure returns the public rows that have a box and a screenshot.
func (c *checker) measure(rows []row) []measuredRow {
	var measured []measuredRow
	for _, r := range rows {
		if r.public == nil || r.public.box() == nil {
			continue
		}
		if size, err := c.files.size(c.images.imageOf(r)); err == nil {
			measured = append(measured, measuredRow{r.public, size})
		}
	}
	return measured
}

// explains reports whether every box is possible by c, and at least half are large
// enough to click. A few tiny boxes are slips of the labeller; many mean the wrong convention.
func (c Convention) explains(rows []measuredRow) bool {
	tiny := 0
	for _, r := range rows {
		if !r.fits(c, r.size) {
			return false
		}
		if box := r.read(c, r.size); box.Empty() || max(box.W, box.H) <= 1 {
			tiny++
		}
	}
	return 2*tiny <= len(rows)
}
