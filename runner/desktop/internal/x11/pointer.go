package x11

import (
	"fmt"
	"hash/crc32"
	"image"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xfixes"
	"github.com/jezek/xgb/xproto"
)

// HoldButton puts the left button down, or lets it up, where the pointer is.
func (d *Display) HoldButton(down bool) error {
	if down {
		return d.sendEvent(xproto.ButtonPress, xproto.ButtonIndex1, image.Point{})
	}
	return d.sendEvent(xproto.ButtonRelease, xproto.ButtonIndex1, image.Point{})
}

// Cursor returns a checksum of the pointer's picture.
func (d *Display) Cursor() (uint32, error) {
	const major, minor = 4, 0
	if _, err := xfixes.QueryVersion(d.conn, major, minor).Reply(); err != nil {
		return 0, fmt.Errorf("reading the pointer's shape: %w", err)
	}
	reply, err := xfixes.GetCursorImage(d.conn).Reply()
	if err != nil {
		return 0, fmt.Errorf("reading the pointer's shape: %w", err)
	}
	pixels := make([]byte, 4*len(reply.CursorImage))
	for i, pixel := range reply.CursorImage {
		xgb.Put32(pixels[4*i:], pixel)
	}
	return crc32.ChecksumIEEE(pixels), nil
}
