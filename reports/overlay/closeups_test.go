package overlay_test

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/focusbench/focusbench/reports/overlay"
	"github.com/focusbench/focusbench/scenarios/geom"
)

func TestCloseUpsEnlargeSmallBoxesOnANarrowSheet(t *testing.T) {
	blue := color.RGBA{B: 0xff, A: 0xff}
	img := image.NewRGBA(image.Rect(0, 0, 5760, 1080))
	box := geom.ScreenBox{X: 5740, Y: 0, W: 20, H: 20}
	draw.Draw(img, box.Rect(), image.NewUniform(blue), image.Point{}, draw.Src)
	sheet := overlay.CloseUps(img, []overlay.CloseUp{{Number: 1, Command: "保存", Box: box}})
	var shown image.Rectangle
	for y := range sheet.Rect.Dy() {
		for x := range sheet.Rect.Dx() {
			if sheet.RGBAAt(x, y) == blue {
				shown = shown.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	// The outline and the filter take a little from each edge.
	if sheet.Rect.Dx() > 1500 || min(shown.Dx(), shown.Dy()) < 34 || max(shown.Dx(), shown.Dy()) > 40 {
		t.Errorf("got the box at %v on a sheet of %v, want it twice as large", shown, sheet.Rect)
	}
}
