// Package gesture makes clicks, drags and scrolling out of a platform's single events, in one way for all platforms.
package gesture

import (
	"errors"
	"fmt"
	"time"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Device sends single events.
type Device interface {
	MoveTo(geom.ScreenPoint) error
	// SetButton presses or releases a button where the pointer is. nth counts the clicks of a series from 1.
	SetButton(button desktop.Button, down bool, nth int) error
	// Turn turns the wheel by one notch, to the right or down if positive. One of dx and dy is 0.
	Turn(dx, dy int) error
	// Holding presses keys in order, calls do, and releases them in reverse whatever do returns.
	Holding(keys []desktop.Key, do func() error) error
	Type(text string) error
}

const (
	// betweenClicks parts those of a double click. Sent at once, GTK often takes them for one.
	betweenClicks = 40 * time.Millisecond
	// betweenNotches keeps a toolkit from merging them.
	betweenNotches = 10 * time.Millisecond
	// A drag goes in steps and pauses at its end, since the source and the destination must agree before the drop.
	dragSteps    = 12
	betweenSteps = 15 * time.Millisecond
	beforeDrop   = 150 * time.Millisecond
)

// Send sends an input to a display of the given size. It sends nothing if a point is off the screen.
func Send(d Device, size geom.Size, input desktop.Input) error {
	for _, p := range desktop.PointsOf(input) {
		if !p.Pixel().In(size.Box().Rect()) {
			return fmt.Errorf("%v is outside the %v screen", p, size)
		}
	}
	switch input := input.(type) {
	case desktop.Move:
		return d.MoveTo(input.Point)
	case desktop.Click:
		return d.Holding(input.Hold, func() error { return click(d, input) })
	case desktop.Drag:
		return d.Holding(input.Hold, func() error { return drag(d, input) })
	case desktop.Scroll:
		return d.Holding(input.Hold, func() error { return scroll(d, input) })
	case desktop.Press:
		return d.Holding(input.Keys, func() error { return nil })
	case desktop.Type:
		return d.Type(input.Text)
	}
	return fmt.Errorf("cannot send a %T", input)
}

func click(d Device, c desktop.Click) error {
	if err := d.MoveTo(c.Point); err != nil {
		return err
	}
	for nth := 1; nth <= max(c.Times, 1); nth++ {
		if nth > 1 {
			time.Sleep(betweenClicks)
		}
		if err := errors.Join(d.SetButton(c.Button, true, nth), d.SetButton(c.Button, false, nth)); err != nil {
			return err
		}
	}
	return nil
}

func drag(d Device, drag desktop.Drag) (err error) {
	if err := d.MoveTo(drag.From); err != nil {
		return err
	}
	if err := d.SetButton(desktop.Left, true, 1); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, d.SetButton(desktop.Left, false, 1)) }()
	for step := 1; step <= dragSteps; step++ {
		time.Sleep(betweenSteps)
		// A toolkit takes hold of what is under the first steps, so those are short.
		share := float64(step*step) / (dragSteps * dragSteps)
		at := geom.ScreenPoint{
			X: drag.From.X*(1-share) + drag.To.X*share,
			Y: drag.From.Y*(1-share) + drag.To.Y*share,
		}
		if err := d.MoveTo(at); err != nil {
			return err
		}
	}
	time.Sleep(beforeDrop / 2)
	err = d.MoveTo(drag.To)
	time.Sleep(beforeDrop / 2)
	return err
}

func scroll(d Device, s desktop.Scroll) error {
	if err := d.MoveTo(s.Point); err != nil {
		return err
	}
	for s.DX != 0 || s.DY != 0 {
		time.Sleep(betweenNotches)
		dx, dy := 0, max(-1, min(s.DY, 1))
		if dy == 0 {
			dx = max(-1, min(s.DX, 1))
		}
		if err := d.Turn(dx, dy); err != nil {
			return err
		}
		s.DX -= dx
		s.DY -= dy
	}
	return nil
}

// Holding implements [Device.Holding] for a platform that can set one key at a time.
func Holding[Key any](keys []Key, set func(key Key, down bool) error, do func() error) error {
	if len(keys) == 0 {
		return do()
	}
	if err := set(keys[0], true); err != nil {
		return err
	}
	return errors.Join(Holding(keys[1:], set, do), set(keys[0], false))
}

// Tap presses a key and releases it.
func Tap[Key any](key Key, set func(key Key, down bool) error) error {
	return errors.Join(set(key, true), set(key, false))
}
