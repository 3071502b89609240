package text

import "image"

// Lengths are in pixels, and suit text from about 7 to 50 pixels high.
const (
	// inkContrast is the least step in brightness at the edge of a glyph.
	// Greyed-out text exceeds it, and the shading of a button does not.
	inkContrast = 26
	// ruleLength is the length from which a straight edge is a border or an
	// underline, and no part of a letter.
	ruleLength = 44
	// tallestMark is the height above which a mark is a picture.
	tallestMark = 64
	// cornerSize bounds what is left of a rounded corner when its rules are gone.
	cornerSize = 9
	// smallestOutline is the size from which a hollow mark is a button, not an O.
	smallestOutline = 20
	// hairline is the ratio of height to width from which a mark is thinner than any l.
	hairline = 9
)

// What a pixel of the edge map is.
const (
	stepFromLeft = 1 << iota
	stepFromAbove
	onRule
	visited
)

// edgeMap holds the flags above for each pixel. It has a blank margin of one
// pixel, so that every pixel of the picture has eight neighbours.
type edgeMap struct {
	flags  []uint8
	stride int
}

func (m edgeMap) index(x, y int) int { return (y+1)*m.stride + x + 1 }

func brightness(rgba []uint8) int {
	return (77*int(rgba[0]) + 150*int(rgba[1]) + 29*int(rgba[2])) >> 8 // ITU-R BT.601
}

func findEdges(img *image.RGBA) edgeMap {
	w := img.Rect.Dx()
	h := img.Rect.Dy()
	m := edgeMap{flags: make([]uint8, (w+2)*(h+2)), stride: w + 2}
	above := make([]int, w)
	for y := range h {
		row := img.Pix[y*img.Stride:]
		flags := m.flags[m.index(0, y):]
		for x := range w {
			here := brightness(row[4*x:])
			if x > 0 && abs(here-above[x-1]) >= inkContrast { // above[x-1] already holds this row
				flags[x] |= stepFromLeft
			}
			if y > 0 && abs(here-above[x]) >= inkContrast {
				flags[x] |= stepFromAbove
			}
			above[x] = here
		}
	}
	m.markRules(stepFromAbove, 1)
	m.markRules(stepFromLeft, m.stride)
	return m
}

// markRules flags the long runs of one kind of step, whose pixels lie pitch apart.
func (m edgeMap) markRules(step uint8, pitch int) {
	for start, flags := range m.flags {
		if flags&step == 0 || m.flags[start-pitch]&step != 0 {
			continue
		}
		end := start
		for m.flags[end]&step != 0 {
			end += pitch
		}
		if end-start >= ruleLength*pitch {
			for i := start; i < end; i += pitch {
				m.flags[i] |= onRule
			}
		}
	}
}

func isInk(flags uint8) bool { return flags != 0 && flags&(onRule|visited) == 0 }

// findMarks returns the boxes of the connected shapes that may be letters or words.
func (m edgeMap) findMarks() []image.Rectangle {
	var marks []image.Rectangle
	var pixels []int
	for i, flags := range m.flags {
		if !isInk(flags) {
			continue
		}
		var touchesRule bool
		pixels, touchesRule = m.flood(i, pixels[:0])
		box := m.bounds(pixels)
		if box.Dy() <= tallestMark && !m.isBorder(box, pixels, touchesRule) {
			marks = append(marks, box)
		}
	}
	return marks
}

// isBorder reports whether a shape is a control's outline, or a piece of one.
func (m edgeMap) isBorder(box image.Rectangle, pixels []int, touchesRule bool) bool {
	isHairline := box.Dy() >= hairline*box.Dx() && box.Dy() >= smallestOutline
	isCorner := touchesRule && box.Dx() <= cornerSize
	if isHairline || isCorner {
		return true
	}
	return (touchesRule || min(box.Dx(), box.Dy()) >= smallestOutline) && m.hollow(box, pixels)
}

// divides reports whether an upright rule runs between left and right.
func (m edgeMap) divides(left, right image.Rectangle) bool {
	const upright = onRule | stepFromLeft
	y := (right.Min.Y + right.Max.Y) / 2
	for x := left.Max.X; x < right.Min.X; x++ {
		if m.flags[m.index(x, y)]&upright == upright {
			return true
		}
	}
	return false
}

// flood appends the ink that is connected to start, and marks it visited.
func (m edgeMap) flood(start int, pixels []int) (_ []int, touchesRule bool) {
	s := m.stride
	m.flags[start] |= visited
	pixels = append(pixels, start)
	for next := 0; next < len(pixels); next++ {
		for _, step := range [...]int{-s - 1, -s, -s + 1, -1, 1, s - 1, s, s + 1} {
			i := pixels[next] + step
			touchesRule = touchesRule || m.flags[i]&onRule != 0
			if isInk(m.flags[i]) {
				m.flags[i] |= visited
				pixels = append(pixels, i)
			}
		}
	}
	return pixels, touchesRule
}

func (m edgeMap) point(i int) image.Point { return image.Pt(i%m.stride-1, i/m.stride-1) }

func (m edgeMap) bounds(pixels []int) image.Rectangle {
	var box image.Rectangle
	for _, i := range pixels {
		p := m.point(i)
		box = box.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
	}
	return box
}

// hollow reports whether a shape keeps to the rim of its box.
func (m edgeMap) hollow(box image.Rectangle, pixels []int) bool {
	inner := box.Inset(max(min(box.Dx(), box.Dy())/6+1, 3))
	for _, i := range pixels {
		if m.point(i).In(inner) {
			return false
		}
	}
	return true
}

func abs(n int) int { return max(n, -n) }
