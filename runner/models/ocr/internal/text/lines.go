package text

import (
	"cmp"
	"image"
	"slices"
)

const (
	// shortestLine is the least height of legible text, in pixels.
	shortestLine = 6
	// wordGap is the widest space within a phrase, in line heights. The items
	// of a menu bar stand further apart.
	wordGap = 0.85
	// proseGap takes its place in a line of proseLength heights or more, which
	// is no menu item. Fixed-width type has wide spaces.
	proseGap    = 1.2
	proseLength = 10
	// letterGap is the widest space within a word, in pixels.
	letterGap = 2
	// leastShared is the share of its height that a mark has in common with its line.
	leastShared = 0.5
	// tallerBy is how much taller than its neighbour a letter can be: "j" beside "a".
	tallerBy = 1.9
)

// findLines returns the boxes of what may be text on img, from the top down.
func findLines(img *image.RGBA) []image.Rectangle {
	edges := findEdges(img)
	// The second pass joins pieces that began with a short letter or with punctuation.
	lines := edges.join(edges.join(edges.findMarks()))
	lines = slices.DeleteFunc(lines, func(line image.Rectangle) bool { return line.Dy() < shortestLine })
	slices.SortFunc(lines, func(a, b image.Rectangle) int { return cmp.Or(a.Min.Y-b.Min.Y, a.Min.X-b.Min.X) })
	return lines
}

// join merges the boxes that follow each other on a line.
func (m edgeMap) join(boxes []image.Rectangle) []image.Rectangle {
	slices.SortFunc(boxes, func(a, b image.Rectangle) int { return cmp.Or(a.Min.X-b.Min.X, a.Min.Y-b.Min.Y) })
	var lines []image.Rectangle
	latest := map[int]int{} // for each row of pixels, the last line to cross it
	for _, box := range boxes {
		at := len(lines)
		for y := box.Min.Y; y < box.Max.Y; y++ {
			if i, ok := latest[y]; ok && continues(lines[i], box) && !m.divides(lines[i], box) {
				at = i
				break
			}
		}
		if at == len(lines) {
			lines = append(lines, box)
		}
		lines[at] = lines[at].Union(box)
		for y := lines[at].Min.Y; y < lines[at].Max.Y; y++ {
			latest[y] = at
		}
	}
	return lines
}

// continues reports whether next, which starts no further left, belongs to line.
func continues(line, next image.Rectangle) bool {
	small, large := byHeight(next, line)
	short := float64(small.Dy())
	tall := float64(large.Dy())
	shared := float64(min(line.Max.Y, next.Max.Y) - max(line.Min.Y, next.Min.Y))
	gap := float64(next.Min.X - line.Max.X)
	switch {
	case shared < leastShared*short:
		return false
	case gap <= letterGap:
		adjoins := gap >= -letterGap && tall <= tallerBy*tallerBy*short
		return tall <= tallerBy*short || short < shortestLine || adjoins
	case isIconBeside(large, small):
		return false
	case tall > tallerBy*short: // only punctuation is so much shorter
		return gap <= wordGap*tall && small.Dx() <= small.Dy()+shortestLine
	case float64(max(line.Dx(), next.Dx())) >= proseLength*tall:
		return gap <= proseGap*tall
	}
	return gap <= wordGap*min(tall, (short+tall)/2+1)
}

// byHeight returns the shorter box first, or a first if they are level.
func byHeight(a, b image.Rectangle) (small, large image.Rectangle) {
	if b.Dy() < a.Dy() {
		return b, a
	}
	return a, b
}

// isIconBeside reports whether a is an icon or check box beside the text b: it
// is about square, and stands out both above and below, as no letter does.
func isIconBeside(a, b image.Rectangle) bool {
	square := 4*abs(a.Dx()-a.Dy()) <= a.Dy()
	return square && b.Dy() >= shortestLine && a.Min.Y < b.Min.Y && a.Max.Y > b.Max.Y+1
}
