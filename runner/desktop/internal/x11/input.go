package x11

import (
	"fmt"
	"image"
	"time"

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
	if click.Double {
		if err := d.pressAndRelease(buttons[click.Button]); err != nil {
			return err
		}
		time.Sleep(betweenClicks)
	}
	return d.pressAndRelease(buttons[click.Button])
}

// betweenClicks parts the two of a double click. Sent at once, GTK often takes them for one.
const betweenClicks = 40 * time.Millisecond

func (d *Display) pressAndRelease(button byte) error {
	if err := d.sendEvent(xproto.ButtonPress, button, image.Point{}); err != nil {
		return err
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
