package x11

import (
	"fmt"
	"image"

	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Button is a mouse button.
type Button byte

// The buttons.
const (
	Left  Button = xproto.ButtonIndex1
	Right Button = xproto.ButtonIndex3
)

// Move puts the pointer on the pixel that holds p, which must be on the screen.
func (d *Display) Move(p geom.ScreenPoint) error {
	if !p.Pixel().In(d.Size.Box().Rect()) {
		return fmt.Errorf("%v is outside the %v screen", p, d.Size)
	}
	return d.input(xproto.MotionNotify, 0, p.Pixel())
}

// Click moves the pointer to p, then presses and releases a button.
func (d *Display) Click(p geom.ScreenPoint, button Button) error {
	d.sending.Lock()
	defer d.sending.Unlock()
	if err := d.Move(p); err != nil {
		return err
	}
	if err := d.input(xproto.ButtonPress, byte(button), image.Point{}); err != nil {
		return err
	}
	return d.input(xproto.ButtonRelease, byte(button), image.Point{})
}

// input sends one event through XTEST. Applications cannot tell it from a device's.
func (d *Display) input(event, detail byte, at image.Point) error {
	if err := xtest.FakeInputChecked(d.conn, event, detail, 0, d.root, int16(at.X), int16(at.Y), 0).Check(); err != nil {
		return fmt.Errorf("sending input: %w", err)
	}
	return nil
}
