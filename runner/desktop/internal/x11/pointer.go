package x11

import (
	"fmt"
	"hash/crc32"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xfixes"
	"github.com/jezek/xgb/xproto"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// HoldButton puts the left button down, or lets it up, where the pointer is.
func (d *Display) HoldButton(down bool) error { return d.setButton(buttons[desktop.Left], down) }

// Pointer returns where the pointer is.
func (d *Display) Pointer() (geom.ScreenPoint, error) {
	reply, err := xproto.QueryPointer(d.conn, d.root).Reply()
	if err != nil {
		return geom.ScreenPoint{}, fmt.Errorf("finding the pointer: %w", err)
	}
	return geom.ScreenPoint{X: float64(reply.RootX), Y: float64(reply.RootY)}, nil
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
