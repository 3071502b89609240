package x11

import (
	"fmt"
	"image"

	"github.com/jezek/xgb/xproto"
)

// SetWallpaper repeats a picture over the root window, from its top-left corner.
func (d *Display) SetWallpaper(picture *image.RGBA) error {
	const depth = 24
	pixmap, err := xproto.NewPixmapId(d.conn)
	if err != nil {
		return fmt.Errorf("setting the wallpaper: %w", err)
	}
	gc, err := xproto.NewGcontextId(d.conn)
	if err != nil {
		return fmt.Errorf("setting the wallpaper: %w", err)
	}
	tile := picture.Rect.Intersect(d.Size.Box().Rect())
	width := uint16(tile.Dx())
	xproto.CreatePixmap(d.conn, depth, pixmap, xproto.Drawable(d.root), width, uint16(tile.Dy()))
	defer xproto.FreePixmap(d.conn, pixmap)
	xproto.CreateGC(d.conn, gc, xproto.Drawable(pixmap), 0, nil)
	defer xproto.FreeGC(d.conn, gc)
	// A request holds at most 256 kB, so each row is sent by itself.
	for y := range tile.Dy() {
		xproto.PutImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(pixmap), gc,
			width, 1, 0, int16(y), 0, depth, bgrxRow(picture, y, tile.Dx()))
	}
	// This fails if the pixmap could not be made.
	err = xproto.ChangeWindowAttributesChecked(d.conn, d.root, xproto.CwBackPixmap, []uint32{uint32(pixmap)}).Check()
	if err != nil {
		return fmt.Errorf("setting the wallpaper: %w", err)
	}
	return xproto.ClearAreaChecked(d.conn, false, d.root, 0, 0, 0, 0).Check()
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
