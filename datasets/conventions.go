package datasets

import (
	"errors"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Convention says what the four numbers of a public benchmark's box are.
type Convention string

// The conventions.
const (
	Corners   Convention = "xyxy"      // x1, y1, x2, y2 in pixels
	Sides     Convention = "xywh"      // x, y, width, height in pixels
	Fractions Convention = "fractions" // x1, y1, x2, y2 as fractions of the image
)

// Conventions lists every convention.
var Conventions = []Convention{Corners, Sides, Fractions}

// A format is a public benchmark's way of writing boxes.
type format struct {
	name  string
	boxes Convention
	// varies is set if copies with the same fields circulate in other conventions.
	varies bool
}

var (
	osWorldG      = format{name: "OSWorld-G", boxes: Sides}
	mmBench       = format{name: "MMBench-GUI", boxes: Corners}
	uiVision      = format{name: "UI-Vision", boxes: Corners}
	screenSpotPro = format{name: "ScreenSpot-Pro", boxes: Corners}
	screenSpot    = format{name: "ScreenSpot", boxes: Sides, varies: true}
)

func (a *Annotation) format() format {
	switch {
	case a.BoxType != "":
		return osWorldG
	case a.GroundingType != "" || a.AppName != "":
		return mmBench
	case a.Prompt != "" && a.ImagePath != "":
		return uiVision
	case a.ImgSize != nil:
		return screenSpotPro
	}
	return screenSpot
}

func (a *Annotation) fractional() bool { return slices.Min(a.box()) >= 0 && slices.Max(a.box()) <= 1 }

// read returns the row's box. One that makes no sense by the convention has a negative side.
func (a *Annotation) read(boxes Convention, size geom.Size) geom.ScreenBox {
	n := a.box()
	if boxes == Sides {
		return geom.ScreenBox{X: n[0], Y: n[1], W: n[2], H: n[3]}
	}
	from, to := geom.ScreenPoint{X: n[0], Y: n[1]}, geom.ScreenPoint{X: n[2], Y: n[3]}
	if w, h := float64(size.W), float64(size.H); boxes == Fractions || a.format() == mmBench && a.fractional() {
		from, to = geom.ScreenPoint{X: from.X * w, Y: from.Y * h}, geom.ScreenPoint{X: to.X * w, Y: to.Y * h}
	}
	if a.format() == uiVision { // it has reversed corners, which its own scorer swaps
		return geom.Between(from, to)
	}
	return geom.ScreenBox{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}
}

func reversed(box geom.ScreenBox) bool { return box.W < 0 || box.H < 0 }

// fits reports whether the row's box is possible by a convention.
func (a *Annotation) fits(boxes Convention, size geom.Size) bool {
	box := a.read(boxes, size)
	return !reversed(box) && size.Box().Pad(overshoot).Covers(box)
}

// convention returns how to read the boxes of one file's rows, or an error if
// they contradict their format or could be read in two ways. If no convention
// fits them all, it is the format's, and the misfits are reported one by one.
func (c checker) convention(rows []row) (Convention, error) {
	fitting := slices.Clone(Conventions)
	var f format
	total := 0
	specks := map[Convention]int{}
	for _, r := range rows {
		if r.public == nil || r.public.box() == nil {
			continue
		}
		size, err := c.measure(r.Image)
		if err != nil {
			continue
		}
		f = r.public.format()
		total++
		fitting = slices.DeleteFunc(fitting, func(boxes Convention) bool { return !r.public.fits(boxes, size) })
		for _, boxes := range fitting {
			if box := r.public.read(boxes, size); box.Empty() || max(box.W, box.H) <= 1 {
				specks[boxes]++
			}
		}
	}
	// A few boxes too small to click are slips of the labeller. Most of them mean the wrong convention.
	fitting = slices.DeleteFunc(fitting, func(boxes Convention) bool { return 2*specks[boxes] > total })
	switch expected := slices.Contains(fitting, f.boxes); {
	case f == format{} || len(fitting) == 0 || expected && (len(fitting) == 1 || !f.varies):
		return f.boxes, nil
	case expected:
		return "", fmt.Errorf("the boxes could be %s or %s, and copies of %s come in both; say which with --boxes", fitting[0], fitting[1], f.name)
	}
	return "", fmt.Errorf("the fields are those of %s, whose boxes are %s, but these boxes make sense only as %s; if that is right, pass --boxes %[3]s",
		f.name, f.boxes, fitting[0])
}

// convert turns the public rows of one file into scenarios.
func (c checker) convert(rows []row, boxes Convention) []row {
	if boxes == "" {
		var err error
		if boxes, err = c.convention(rows); err != nil {
			return []row{{file: rows[0].file, err: err}}
		}
	}
	for i := range rows {
		r := &rows[i]
		if r.public == nil {
			continue
		}
		image := r.Image
		size, err := c.measure(image)
		if stated := r.public.Size(); err == nil && stated != (geom.Size{}) && stated != size {
			err = fmt.Errorf("the row is for a %v screenshot, but %s is %v; use the original images", stated, image, size)
		}
		if r.err = err; err == nil {
			r.Scenario, r.err = r.public.Scenario(boxes, size)
			r.Image, r.boxes = image, boxes
		}
		if r.err == nil && r.Command == "" {
			r.err = errors.New(`"instruction" is missing`)
		}
	}
	return rows
}
