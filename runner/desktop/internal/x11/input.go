package x11

import (
	"fmt"
	"image"

	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/gesture"
	"github.com/focusbench/focusbench/scenarios/geom"
)

var buttons = map[desktop.Button]byte{desktop.Left: 1, desktop.Middle: 2, desktop.Right: 3}

// wheelButtons holds the button that stands for a notch in each direction.
var wheelButtons = map[image.Point]byte{{Y: -1}: 4, {Y: 1}: 5, {X: -1}: 6, {X: 1}: 7}

// Send implements [desktop.InputSender]. A character that the keyboard lacks
// borrows an unused key, until [Display.ReturnKeys] or [Display.Close].
func (d *Display) Send(input desktop.Input) error { return gesture.Send(device{d}, d.Size, input) }

// A device is a display as a [gesture.Device].
type device struct{ *Display }

func (d device) MoveTo(p geom.ScreenPoint) error {
	return d.sendEvent(xproto.MotionNotify, 0, p.Pixel())
}

func (d device) SetButton(button desktop.Button, down bool, _ int) error {
	return d.setButton(buttons[button], down)
}

func (d device) Turn(dx, dy int) error {
	return gesture.Tap(wheelButtons[image.Pt(dx, dy)], d.setButton)
}

func (d *Display) setButton(button byte, down bool) error {
	if down {
		return d.sendEvent(xproto.ButtonPress, button, image.Point{})
	}
	return d.sendEvent(xproto.ButtonRelease, button, image.Point{})
}

// sendEvent sends one event through XTEST.
func (d *Display) sendEvent(event, detail byte, at image.Point) error {
	if err := xtest.FakeInputChecked(d.conn, event, detail, 0, d.root, int16(at.X), int16(at.Y), 0).Check(); err != nil {
		return fmt.Errorf("sending input: %w", err)
	}
	return nil
}
