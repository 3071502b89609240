package x11

import (
	"errors"
	"fmt"
	"image"

	"github.com/jezek/xgb/xproto"
)

const colorDepth = 24

// SetWallpaper repeats a picture over the root window, from its top-left corner.
// What no monitor shows is black, as it is in a screenshot of a real desktop.
func (d *Display) SetWallpaper(picture *image.RGBA) error {
	tileID, err1 := xproto.NewPixmapId(d.conn)
	wholeID, err2 := xproto.NewPixmapId(d.conn)
	gc, err3 := xproto.NewGcontextId(d.conn)
	if err := errors.Join(err1, err2, err3); err != nil {
		return fmt.Errorf("setting the wallpaper: %w", err)
	}
	root := xproto.Drawable(d.root)
	xproto.CreateGC(d.conn, gc, root, 0, nil) // its colour is black
	defer xproto.FreeGC(d.conn, gc)

	screen := d.Size.Box().Rect()
	tile := picture.Rect.Intersect(screen)
	width := uint16(tile.Dx())
	xproto.CreatePixmap(d.conn, colorDepth, tileID, root, width, uint16(tile.Dy()))
	defer xproto.FreePixmap(d.conn, tileID)
	// A request holds at most 256 kB, so each row is sent by itself.
	for y := range tile.Dy() {
		xproto.PutImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(tileID), gc,
			width, 1, 0, int16(y), 0, colorDepth, bgrxRow(picture, y, tile.Dx()))
	}

	xproto.CreatePixmap(d.conn, colorDepth, wholeID, root, uint16(screen.Dx()), uint16(screen.Dy()))
	defer xproto.FreePixmap(d.conn, wholeID)
	d.fill(wholeID, gc, screen)
	xproto.ChangeGC(d.conn, gc, xproto.GcFillStyle|xproto.GcTile, []uint32{xproto.FillStyleTiled, uint32(tileID)})
	for _, monitor := range d.Monitors() {
		d.fill(wholeID, gc, monitor)
	}
	// This fails if a pixmap could not be made.
	err := xproto.ChangeWindowAttributesChecked(d.conn, d.root, xproto.CwBackPixmap, []uint32{uint32(wholeID)}).Check()
	if err != nil {
		return fmt.Errorf("setting the wallpaper: %w", err)
	}
	return xproto.ClearAreaChecked(d.conn, false, d.root, 0, 0, 0, 0).Check()
}

func (d *Display) fill(pixmap xproto.Pixmap, gc xproto.Gcontext, area image.Rectangle) {
	box := xproto.Rectangle{X: int16(area.Min.X), Y: int16(area.Min.Y), Width: uint16(area.Dx()), Height: uint16(area.Dy())}
	xproto.PolyFillRectangle(d.conn, xproto.Drawable(pixmap), gc, []xproto.Rectangle{box})
}

// bgrxRow returns the first pixels of a row in the server's byte order.
func bgrxRow(picture *image.RGBA, y, width int) []byte {
	row := make([]byte, 0, 4*width)
	for x := range width {
		c := picture.RGBAAt(x, y)
		row = append(row, c.B, c.G, c.R, 0)
	}
	return row
}
