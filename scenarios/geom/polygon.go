package geom

import "math"

// A Polygon is a closed outline on the screen. The last corner joins the first.
type Polygon []ScreenPoint

// Contains reports whether p is inside the outline, by the even-odd rule.
// Edges count as inside.
func (g Polygon) Contains(p ScreenPoint) bool {
	inside := false
	for i, a := range g {
		b := g[(i+1)%len(g)]
		inLine := math.Abs((b.X-a.X)*(p.Y-a.Y)-(b.Y-a.Y)*(p.X-a.X)) <= slack
		if inLine && Between(a, b).Contains(p) {
			return true
		}
		// Count the edges that a ray from p to the right crosses.
		straddles := (a.Y > p.Y) != (b.Y > p.Y)
		if straddles && p.X < a.X+(p.Y-a.Y)*(b.X-a.X)/(b.Y-a.Y) {
			inside = !inside
		}
	}
	return inside
}

// Bounds returns the smallest box that covers the outline.
func (g Polygon) Bounds() ScreenBox {
	if len(g) == 0 {
		return ScreenBox{}
	}
	lo := g[0]
	hi := g[0]
	for _, p := range g {
		lo = ScreenPoint{min(lo.X, p.X), min(lo.Y, p.Y)}
		hi = ScreenPoint{max(hi.X, p.X), max(hi.Y, p.Y)}
	}
	return Between(lo, hi)
}
