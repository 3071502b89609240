package frames

import "image"

const (
	// smallestSide is the least width and height of a frame: a menu of two items.
	smallestSide = 48
	// cornerRadius is the largest rounding of a frame's corners.
	cornerRadius = 24
)

// A corner is a place where a frame's top edge may begin.
type corner struct {
	image.Point
	// dir is the way that the top edge runs: forwards from a top-left corner, backwards from a top-right one.
	dir int
	// radius is how far from the point the straight edges begin.
	radius int
	// sideStarts and topStarts say that the edge goes no further outwards. Both
	// hold for a window that stands free. A pane within a window, or a window
	// that touches another or the picture's border, lacks one.
	sideStarts, topStarts bool
}

// findCorners returns the places where a horizontal edge meets one that goes down.
func (s *survey) findCorners() []corner {
	var corners []corner
	for y, spans := range s.across {
		for _, top := range spans {
			if top.length() >= smallestSide {
				corners = append(corners, s.cornersOn(y, top)...)
			}
		}
	}
	return corners
}

func (s *survey) cornersOn(y int, top span) []corner {
	var corners []corner
	for _, dir := range []int{forwards, backwards} {
		begin, end := top.ends(dir)
		// From the outside inwards, so that a thick border gives its outer edge.
		for x := begin - dir*cornerRadius; (end-x)*dir >= smallestSide; x += dir {
			if c, ok := s.cornerAt(image.Pt(x, y), dir, (begin-x)*dir); ok {
				corners = append(corners, c)
				x += dir * slack
			}
		}
	}
	return corners
}

// cornerAt looks for a side that goes down from p. The top edge begins gap
// pixels further in, or passes through p if gap is negative.
func (s *survey) cornerAt(p image.Point, dir, gap int) (corner, bool) {
	if p.X < 0 || p.X >= len(s.down) {
		return corner{}, false
	}
	radius := max(gap, 0)
	for _, side := range s.down[p.X] {
		drop := side.from - p.Y
		startsTooLow := drop > radius+slack
		startsTooHigh := radius > slack && drop < radius-slack
		tooShort := side.to < p.Y+radius+shortestRule
		if startsTooLow || startsTooHigh || tooShort {
			continue
		}
		c := corner{Point: p, dir: dir, radius: max(radius, drop)}
		c.sideStarts = s.down.follow(p.X, side.from, backwards) >= p.Y-slack
		c.topStarts = (s.across.follow(p.Y, p.X+dir*radius, -dir)-p.X)*dir >= -slack
		return c, c.sideStarts || c.topStarts
	}
	return corner{}, false
}
