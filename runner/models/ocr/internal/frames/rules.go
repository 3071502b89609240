package frames

import (
	"encoding/binary"
	"image"
)

// Lengths are in pixels, and suit desktops at up to twice the usual scale.
const (
	// edgeContrast is the least step in any colour channel across a border.
	// Dark themes draw very faint ones.
	edgeContrast = 7
	// flatness is the greatest step along a border. Photographs exceed it.
	flatness = 3
	// shortestRule is longer than the strokes of most letters.
	shortestRule = 16
	// slack is how far apart two edges can be and still be one border: its
	// thickness, or the gap where another line crosses it.
	slack = 4
	// margin is clear of a border on either side.
	margin = 2 * slack
)

// The directions along a row or a column. They are factors: x+dir is the next pixel.
const (
	forwards  = 1 // rightwards or downwards
	backwards = -1
)

// A span is a stretch of one coordinate. It excludes its end.
type span struct{ from, to int }

func (s span) middle() int { return (s.from + s.to) / 2 }
func (s span) length() int { return s.to - s.from }

// ends returns the ends of s in the order that they are met when going in a direction.
func (s span) ends(dir int) (begin, end int) {
	if dir == backwards {
		return s.to, s.from
	}
	return s.from, s.to
}

// divide returns s in n equal parts.
func (s span) divide(n int) []span {
	parts := make([]span, n)
	for i := range parts {
		parts[i] = span{s.from + i*s.length()/n, s.from + (i+1)*s.length()/n}
	}
	return parts
}

// rules holds the straight edges of one direction. Element i lists, in order,
// the stretches along which pixels i-1 and i differ. The first and the last
// element are the picture's own border.
type rules [][]span

// findRules returns the horizontal and the vertical edges of img.
func findRules(img *image.RGBA) (across, down rules) {
	w := img.Rect.Dx()
	h := img.Rect.Dy()
	across = make(rules, h+1)
	down = make(rules, w+1)
	downRun := make([]int, w)
	for y := 1; y < h; y++ {
		above := img.Pix[(y-1)*img.Stride:]
		row := img.Pix[y*img.Stride:]
		acrossRun := 0
		left := firstColour(row)
		aboveLeft := firstColour(above)
		for x := 1; x < w; x++ {
			here := firstColour(row[4*x:])
			up := firstColour(above[4*x:])
			if here != up && isEdge(here, up, left, aboveLeft) {
				acrossRun++
			} else if acrossRun > 0 {
				across.add(y, x, acrossRun)
				acrossRun = 0
			}
			if here != left && isEdge(here, left, up, aboveLeft) {
				downRun[x]++
			} else if downRun[x] > 0 {
				down.add(x, y, downRun[x])
				downRun[x] = 0
			}
			left = here
			aboveLeft = up
		}
		across.add(y, w, acrossRun)
	}
	for x, run := range downRun {
		down.add(x, h, run)
	}
	across[0] = []span{{0, w}}
	across[h] = []span{{0, w}}
	down[0] = []span{{0, h}}
	down[w] = []span{{0, h}}
	return across, down
}

// isEdge reports whether a differs from b, and at least one of them goes on
// from the pixel before it.
func isEdge(a, b, beforeA, beforeB colour) bool {
	return a.distance(b) >= edgeContrast && (a.distance(beforeA) <= flatness || b.distance(beforeB) <= flatness)
}

// add records a run of edge pixels that stops at end.
func (r rules) add(at, end, run int) {
	if run < shortestRule {
		return
	}
	if last := len(r[at]) - 1; last >= 0 && end-run-r[at][last].to <= slack {
		r[at][last].to = end
		return
	}
	r[at] = append(r[at], span{end - run, end})
}

// near returns the edges within slack of at.
func (r rules) near(at int) rules {
	return r[min(max(at-slack, 0), len(r)):min(max(at+slack+1, 0), len(r))]
}

// follow returns where the border at `at` ends when followed from start in a direction.
func (r rules) follow(at, start, dir int) int {
	for moved := true; moved; {
		moved = false
		for _, spans := range r.near(at) {
			for _, s := range spans {
				begin, end := s.ends(dir)
				if (begin-start)*dir <= slack && (end-start)*dir > 0 {
					start = end
					moved = true
				}
			}
		}
	}
	return start
}

// drawn reports, for each pixel of along, whether any of the rules is there.
func (r rules) drawn(along span) []bool {
	seen := make([]bool, max(along.length(), 0))
	for _, spans := range r {
		for _, s := range spans {
			for i := max(s.from, along.from); i < min(s.to, along.to); i++ {
				seen[i-along.from] = true
			}
		}
	}
	return seen
}

// length returns how many pixels of along have any of the rules.
func (r rules) length(along span) int {
	n := 0
	for _, seen := range r.drawn(along) {
		if seen {
			n++
		}
	}
	return n
}

// A colour is a pixel's red, green, blue and alpha, from the lowest byte up.
type colour uint32

func firstColour(pixels []uint8) colour { return colour(binary.LittleEndian.Uint32(pixels)) }

func colourAt(img *image.RGBA, x, y int) colour { return firstColour(img.Pix[img.PixOffset(x, y):]) }

func (c colour) channels() (r, g, b int) {
	return int(uint8(c)), int(uint8(c >> 8)), int(uint8(c >> 16))
}

// distance returns the greatest difference in any channel.
func (c colour) distance(o colour) int {
	r1, g1, b1 := c.channels()
	r2, g2, b2 := o.channels()
	return max(abs(r1-r2), abs(g1-g2), abs(b1-b2))
}

func abs(n int) int { return max(n, -n) }
