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
	// tallerBy is how much taller than its neighbour a letter can be: "j" beside "a".
	tallerBy = 1.9
)

// joinLines joins marks that follow each other on a line, and returns the
// boxes of the results in reading order.
func joinLines(marks []image.Rectangle) []image.Rectangle {
	// The second pass joins pieces that began with a short letter or with punctuation.
	lines := joinNeighbours(joinNeighbours(marks))
	lines = slices.DeleteFunc(lines, func(line image.Rectangle) bool { return line.Dy() < shortestLine })
	slices.SortFunc(lines, func(a, b image.Rectangle) int { return cmp.Or(a.Min.Y-b.Min.Y, a.Min.X-b.Min.X) })
	return lines
}

func joinNeighbours(boxes []image.Rectangle) []image.Rectangle {
	slices.SortFunc(boxes, func(a, b image.Rectangle) int { return cmp.Or(a.Min.X-b.Min.X, a.Min.Y-b.Min.Y) })
	var lines []image.Rectangle
	latest := map[int]int{} // for each row of pixels, the last line to cross it
	for _, box := range boxes {
		at := len(lines)
		for y := box.Min.Y; y < box.Max.Y; y++ {
			if i, ok := latest[y]; ok && continues(lines[i], box) {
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
	short, tall := float64(min(line.Dy(), next.Dy())), float64(max(line.Dy(), next.Dy()))
	shared := float64(min(line.Max.Y, next.Max.Y) - max(line.Min.Y, next.Min.Y))
	gap := float64(next.Min.X - line.Max.X)
	if tall <= tallerBy*short {
		return shared >= 0.6*short && gap <= wordGap*min(tall, 1.3*short)
	}
	// Of marks much shorter than their neighbour, only punctuation joins it.
	small := next
	if line.Dy() < next.Dy() {
		small = line
	}
	return shared >= 0.5*short && gap <= wordGap*tall && float64(small.Dx()) <= tall
}
