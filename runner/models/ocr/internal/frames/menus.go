package frames

import (
	"image"
	"slices"

	"github.com/focusbench/focusbench/runner/models/ocr/internal/text"
)

// The shape of a menu, in line heights.
const (
	widestMenu    = 45
	deepestIndent = 7 // room for a check box and an icon
	// The least and the greatest distance from one item to the next. Prose is closer.
	closestItems  = 1.4
	furthestItems = 3.2
)

// listsItems reports whether box holds a column of evenly spaced labels from its top to its bottom.
func (s *survey) listsItems(box image.Rectangle) bool {
	items := slices.DeleteFunc(s.phrasesIn(box), func(p text.Phrase) bool { return !p.Legible() })
	var heights, steps []int
	for _, item := range items {
		heights = append(heights, item.Box.Dy())
	}
	line := median(heights)
	items = slices.DeleteFunc(items, func(p text.Phrase) bool { return p.Box.Min.X > box.Min.X+deepestIndent*line })
	if len(items) < 2 || box.Dx() > widestMenu*line {
		return false
	}
	for i, item := range items[1:] {
		steps = append(steps, item.Centre().Y-items[i].Centre().Y)
	}
	step := median(steps)
	even := 0
	for _, other := range steps {
		if abs(other-step) <= step/4 { // a separator adds a little
			even++
		}
	}
	spacing := float64(step) / float64(line)
	// A card has more padding than a menu, whose last item may be too grey to read.
	above := items[0].Centre().Y - box.Min.Y
	below := box.Max.Y - items[len(items)-1].Centre().Y
	snug := above <= 4*step/5 && below <= 2*step
	mostlyEven := 3*even >= 2*len(steps)
	return snug && mostlyEven && closestItems <= spacing && spacing <= furthestItems
}

// withoutCards drops the menus that stand level with another of the same width: those are a web page's cards.
func withoutCards(fs Frames) Frames {
	return slices.DeleteFunc(slices.Clone(fs), func(f Frame) bool {
		return f.Kind == Menu && slices.ContainsFunc(fs, func(o Frame) bool {
			level := abs(o.Box.Min.Y-f.Box.Min.Y) <= slack
			sameWidth := abs(o.Box.Dx()-f.Box.Dx()) <= margin
			return o != f && o.Kind == Menu && level && sameWidth
		})
	})
}

// floats reports whether box lies over its surroundings. The sides of a list
// or a table's column go on past its end, or its rows do.
func (s *survey) floats(box image.Rectangle) bool {
	for _, x := range []int{box.Min.X, box.Max.X} {
		if s.down.near(x).length(span{box.Max.Y + slack, box.Max.Y + slack + shortestRule}) < shortestRule {
			return !s.ruledThrough(box)
		}
	}
	return false
}

// ruledThrough reports whether box holds the lines of a grid.
func (s *survey) ruledThrough(box image.Rectangle) bool {
	const gridLines = 3
	lines := 0
	for y := box.Min.Y + margin; y < box.Max.Y-margin; y += slack {
		for _, through := range []span{{box.Min.X - shortestRule, box.Max.X}, {box.Min.X, box.Max.X + shortestRule}} {
			if s.across[y:y+slack].length(through) == through.length() {
				lines++
				break
			}
		}
	}
	return lines >= gridLines
}

// median sorts values and returns the middle one, or 0 if there is none.
func median[T int | colour](values []T) T {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)/2]
}
