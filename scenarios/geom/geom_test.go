package geom_test

import (
	"math"
	"testing"

	"github.com/focusbench/focusbench/scenarios/geom"
)

func TestBoxEdgesCountAsInside(t *testing.T) {
	box := geom.ScreenBox{X: 0.1, Y: 75, W: 0.7, H: 269} // 0.1+0.7 is just under 0.8 in binary
	for p, want := range map[geom.ScreenPoint]bool{
		{X: 0.1, Y: 75}: true, {X: 0.8, Y: 344}: true, {X: 0.81, Y: 100}: false, {X: 0.5, Y: 74.99}: false, {X: math.NaN(), Y: 80}: false,
	} {
		if box.Contains(p) != want {
			t.Errorf("%v contains %v: want %v", box, p, want)
		}
	}
}

func TestOverlap(t *testing.T) {
	a, b := geom.ScreenBox{W: 10, H: 10}, geom.ScreenBox{X: 5, Y: 5, W: 10, H: 10}
	if got := a.IoU(b); got != 25.0/175 {
		t.Errorf("IoU = %v, want 25/175", got)
	}
	if got := a.Union(b); got != (geom.ScreenBox{W: 15, H: 15}) {
		t.Errorf("union = %v", got)
	}
	if got := a.Intersect(geom.ScreenBox{X: 20, Y: 20, W: 5, H: 5}); got != (geom.ScreenBox{}) {
		t.Errorf("distant boxes share %v", got)
	}
}

func TestConcavePolygon(t *testing.T) {
	ell := geom.Polygon{{X: 0, Y: 0}, {X: 10, Y: 0}, {X: 10, Y: 4}, {X: 4, Y: 4}, {X: 4, Y: 10}, {X: 0, Y: 10}}
	for p, want := range map[geom.ScreenPoint]bool{
		{X: 2, Y: 8}: true, {X: 8, Y: 2}: true, {X: 10, Y: 4}: true, {X: 4, Y: 7}: true, {X: 2, Y: 4}: true,
		{X: 8, Y: 8}: false, {X: 11, Y: 4}: false, {X: -1, Y: 0}: false,
	} {
		if ell.Contains(p) != want {
			t.Errorf("contains %v: want %v", p, want)
		}
	}
}

func TestTranslate(t *testing.T) {
	crop := geom.ViewOf(geom.ScreenBox{X: 400, Y: 300, W: 200, H: 100})
	half := crop.Scaled(geom.Size{W: 100, H: 50})
	for _, c := range []struct {
		view geom.View
		in   geom.PicturePoint
		want geom.ScreenPoint
		ok   bool
	}{
		{crop, geom.PicturePoint{X: 50, Y: 20}, geom.ScreenPoint{X: 450, Y: 320}, true},
		{half, geom.PicturePoint{X: 50, Y: 20}, geom.ScreenPoint{X: 500, Y: 340}, true},
		{crop, geom.PicturePoint{X: 200, Y: 100}, geom.ScreenPoint{X: 599.5, Y: 399.5}, true},
		{crop, geom.PicturePoint{X: 200.1, Y: 20}, geom.ScreenPoint{}, false},
		{half, geom.PicturePoint{X: 150, Y: 20}, geom.ScreenPoint{}, false},
		{crop, geom.PicturePoint{X: -1, Y: -1}, geom.ScreenPoint{}, false},
	} {
		if got, ok := c.view.Translate(c.in); got != c.want || ok != c.ok {
			t.Errorf("%v in %v = %v, %v; want %v, %v", c.in, c.view, got, ok, c.want, c.ok)
		}
	}
}
