package frames

import (
	"image"
	"slices"
)

// The share of a border that may be missing where nothing is known to hide it.
// The bottom is searched for, so it is allowed less.
const (
	gapShare     = 0.1
	sideGapShare = 0.3
)

// A reach is how far a border goes.
type reach struct {
	// seen is its last visible pixel. It may go on, behind other frames, as far as limit.
	seen, limit int
}

func (r reach) hidden() bool { return r.seen != r.limit }

// outline returns the rectangle that has c as a corner. Its borders may pass
// behind the frames in others.
func (s *survey) outline(c corner, others []image.Rectangle) (image.Rectangle, bool) {
	top := walk(s.across, c.Y, c.X+c.dir*c.radius, c.dir, others)
	upright := transpose(others)
	far, closed := s.farSide(c, top.seen)
	var sides []reach
	if closed && !s.atBorder(far) {
		sides = append(sides, walk(s.down, far, c.Y+c.radius, forwards, upright))
	}
	// The picture's border says nothing of a frame's height if a real side does.
	if len(sides) == 0 || !s.atBorder(c.X) {
		sides = append(sides, walk(s.down, c.X, c.Y+c.radius, forwards, upright))
	}
	width := span{min(c.X, far), max(c.X, far)}
	bottom, ok := s.bottom(width, c, sides, others)
	if !closed && top.hidden() && bottom < s.img.Rect.Max.Y {
		// The far top corner is hidden, but the bottom edge may show how wide the frame is.
		end := walk(s.across, bottom, c.X+c.dir*c.radius, c.dir, others).seen
		if (end-far)*c.dir > 0 && (top.limit-end)*c.dir >= 0 {
			far = end
		}
	}
	box := image.Rect(c.X, c.Y, far, bottom)
	return box, ok && min(box.Dx(), box.Dy()) >= smallestSide && s.hasSides(box, c.radius, upright)
}

// hasSides reports whether box's left and right borders show wherever nothing
// hides them. The frames in upright are transposed.
func (s *survey) hasSides(box image.Rectangle, radius int, upright []image.Rectangle) bool {
	height := span{box.Min.Y + radius, box.Max.Y - radius}
	for _, x := range []int{box.Min.X, box.Max.X} {
		_, missing := inspect(s.down, x, height, upright, slack)
		if float64(missing) > sideGapShare*float64(height.length()) {
			return false
		}
	}
	return true
}

// farSide returns the first side that starts on the top edge, or else the edge's end.
func (s *survey) farSide(c corner, end int) (x int, closed bool) {
	last := min(max(end+c.dir*(c.radius+slack), 0), len(s.down)-1)
	for x = c.X + c.dir*(c.radius+margin); (last-x)*c.dir >= 0; x += c.dir {
		atEnd := (end-x)*c.dir <= slack
		for _, side := range s.down[x] {
			starts := abs(side.from-c.Y-c.radius) <= slack && s.down.follow(x, side.from, backwards) >= c.Y-slack
			if starts && (atEnd || side.length() >= tallestBar) {
				return s.outermost(x, c), true
			}
		}
	}
	return end, s.atBorder(end)
}

// atBorder reports whether x is at the picture's left or right border.
func (s *survey) atBorder(x int) bool { return x <= slack || x >= s.img.Rect.Max.X-slack }

// outermost returns the outer edge of the far border whose inner edge is at x.
func (s *survey) outermost(x int, c corner) int {
	for outer := x + c.dir*slack; outer != x; outer -= c.dir {
		below := span{c.Y + c.radius + slack, c.Y + c.radius + shortestRule}
		if outer >= 0 && outer < len(s.down) && s.down[outer:outer+1].length(below) == below.length() {
			return outer
		}
	}
	return x
}

// bottom returns the bottom edge of a frame of the given width and sides.
func (s *survey) bottom(width span, c corner, sides []reach, others []image.Rectangle) (int, bool) {
	// A side that ends in the open shows where the bottom is. The other may
	// seem longer only because it lines up with something else.
	shortest := slices.MinFunc(sides, func(a, b reach) int { return a.limit - b.limit })
	y, ok := s.lowestEdge(width, c, []reach{shortest}, others)
	isTopOfAnother := slices.ContainsFunc(others, func(o image.Rectangle) bool { return abs(o.Min.Y-y) <= margin })
	if ok && !shortest.hidden() && !isTopOfAnother {
		return y, true
	}
	return s.lowestEdge(width, c, sides, others)
}

// lowestEdge returns the lowest edge that closes a frame of the given width and sides. If there
// is none, it returns where the longest side was last seen, and whether another frame hides the rest.
func (s *survey) lowestEdge(width span, c corner, sides []reach, others []image.Rectangle) (int, bool) {
	shortest := sides[0].seen
	var longest, limit int
	for _, side := range sides {
		shortest = min(shortest, side.seen)
		longest = max(longest, side.seen)
		limit = max(limit, side.limit)
	}
	straight := span{width.from + c.radius, width.to - c.radius}
	lastRow := len(s.across) - 1
	for y := min(limit+c.radius+slack, lastRow); y >= max(shortest-margin, c.Y+smallestSide); y-- {
		if s.across[y:y+1].length(straight) < shortestRule {
			continue
		}
		open, missing := inspect(s.across, y, straight, others, -slack)
		unbroken := float64(missing) <= gapShare*float64(open+missing)
		atCorner := y <= shortest+c.radius+slack
		if atCorner && (unbroken || float64(missing) <= gapShare*float64(straight.length())) {
			return y, true
		}
		if unbroken && open >= smallestSide && y < lastRow {
			return y, true
		}
	}
	return longest, slices.ContainsFunc(sides, reach.hidden)
}

// inspect counts, of the pixels along row y that no other frame covers, those
// that have a border and those that lack one. A frame covers from lead
// pixels above its top.
func inspect(r rules, y int, along span, others []image.Rectangle, lead int) (open, missing int) {
	covered := make(rules, 1)
	for _, o := range others {
		if o.Min.Y-lead < y && y <= o.Max.Y+slack {
			covered[0] = append(covered[0], span{o.Min.X, o.Max.X})
		}
	}
	hidden := covered.drawn(along)
	for i, seen := range r.near(y).drawn(along) {
		switch {
		case hidden[i]:
		case seen:
			open++
		default:
			missing++
		}
	}
	return open, missing
}

// walk follows a horizontal border from start. Where it runs into one of
// others, it looks for it again on the other side.
func walk(r rules, at, start, dir int, others []image.Rectangle) reach {
	seen := r.follow(at, start, dir)
	limit := seen
	for moved := true; moved; {
		moved = false
		for _, o := range others {
			entry, exit := span{o.Min.X, o.Max.X}.ends(dir)
			enters := abs(entry-limit) <= slack || limit != seen && (limit-entry)*dir >= 0
			goesFurther := (exit-limit)*dir > 0
			level := o.Min.Y-slack <= at && at <= o.Max.Y+slack
			if !enters || !goesFurther || !level {
				continue
			}
			limit = exit
			moved = true
			if end := r.follow(at, exit, dir); (end-exit)*dir > slack {
				seen = end
				limit = end
			}
		}
	}
	return reach{seen, limit}
}

// transpose swaps x and y, so that walk can follow a vertical border.
func transpose(boxes []image.Rectangle) []image.Rectangle {
	swapped := make([]image.Rectangle, len(boxes))
	for i, b := range boxes {
		swapped[i] = image.Rect(b.Min.Y, b.Min.X, b.Max.Y, b.Max.X)
	}
	return swapped
}

// borderWithin returns how much of box's border lies in area, and how much of that is drawn.
func (s *survey) borderWithin(box, area image.Rectangle) (drawn, length int) {
	shared := box.Intersect(area)
	for _, y := range []int{box.Min.Y, box.Max.Y} {
		if area.Min.Y <= y && y <= area.Max.Y {
			drawn += s.across.near(y).length(span{shared.Min.X, shared.Max.X})
			length += shared.Dx()
		}
	}
	for _, x := range []int{box.Min.X, box.Max.X} {
		if area.Min.X <= x && x <= area.Max.X {
			drawn += s.down.near(x).length(span{shared.Min.Y, shared.Max.Y})
			length += shared.Dy()
		}
	}
	return drawn, length
}
