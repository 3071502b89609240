package x11

import (
	"fmt"
	"image"
	"slices"

	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
)

var buttons = map[desktop.Button]byte{desktop.Left: xproto.ButtonIndex1, desktop.Right: xproto.ButtonIndex3}

// Send implements [desktop.InputSender]. A character that the keyboard lacks
// borrows an unused key, until [Display.ReturnKeys] or [Display.Close].
func (d *Display) Send(input desktop.Input) error {
	switch input := input.(type) {
	case desktop.Move:
		return d.move(input.Point)
	case desktop.Click:
		return d.click(input)
	case desktop.Press:
		return d.press(input)
	case desktop.Type:
		return d.typeText(input.Text)
	}
	return fmt.Errorf("cannot send a %T to an X display", input)
}

func (d *Display) move(p geom.ScreenPoint) error {
	if !p.Pixel().In(d.Size.Box().Rect()) {
		return fmt.Errorf("%v is outside the %v screen", p, d.Size)
	}
	return d.sendEvent(xproto.MotionNotify, 0, p.Pixel())
}

func (d *Display) click(click desktop.Click) error {
	d.sending.Lock()
	defer d.sending.Unlock()
	if err := d.move(click.Point); err != nil {
		return err
	}
	events := []byte{xproto.ButtonPress, xproto.ButtonRelease}
	if click.Double {
		events = slices.Repeat(events, 2)
	}
	for _, event := range events {
		if err := d.sendEvent(event, buttons[click.Button], image.Point{}); err != nil {
			return err
		}
	}
	return nil
}

// sendEvent sends one event through XTEST.
func (d *Display) sendEvent(event, detail byte, at image.Point) error {
	if err := xtest.FakeInputChecked(d.conn, event, detail, 0, d.root, int16(at.X), int16(at.Y), 0).Check(); err != nil {
		return fmt.Errorf("sending input: %w", err)
	}
	return nil
}
