package darwin

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/gesture"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// CheckInput implements [desktop.InputChecker].
func (d *Display) CheckInput() error {
	if !d.system.mayControl() {
		return errNoControl
	}
	return nil
}

// Send implements [desktop.InputSender].
func (d *Display) Send(input desktop.Input) error {
	if err := d.CheckInput(); err != nil {
		return err
	}
	d.sending.Lock()
	defer d.sending.Unlock()
	l := d.layout()
	return gesture.Send(&device{system: d.system, layout: l}, l.size(), input)
}

// A mouseEvent has a CGEventType, a CGMouseButton and CGEventFlags.
type mouseEvent struct {
	kind, button uint32
	at           point
	// clicks counts those of a series. macOS does not tell a double click by its timing.
	clicks int64
	flags  uint64
}

// A keyEvent has a CGKeyCode, or text to type in its place.
type keyEvent struct {
	code  uint16
	text  []uint16
	down  bool
	flags uint64
}

// A device is a [gesture.Device] for one input. Every event must say where the pointer is, and what is held.
type device struct {
	system   system
	layout   layout
	at       point
	dragging bool
	flags    uint64
}

func (d *device) MoveTo(p geom.ScreenPoint) error {
	const moved, leftDragged = 5, 6
	d.at = d.layout.toPoints(p)
	event := mouseEvent{kind: moved, at: d.at, flags: d.flags}
	if d.dragging {
		event.kind = leftDragged
	}
	d.system.postMouse(event)
	return nil
}

// presses holds the event of each button going down. The next kind is its going up.
var presses = map[desktop.Button]mouseEvent{
	desktop.Left: {kind: 1, button: 0}, desktop.Right: {kind: 3, button: 1}, desktop.Middle: {kind: 25, button: 2},
}

func (d *device) SetButton(button desktop.Button, down bool, nth int) error {
	event := presses[button]
	if !down {
		event.kind++
	}
	event.at = d.at
	event.clicks = int64(nth)
	event.flags = d.flags
	d.dragging = down
	d.system.postMouse(event)
	return nil
}

func (d *device) Turn(dx, dy int) error {
	const linesToANotch = 3
	d.system.postWheel(int32(-dy*linesToANotch), int32(-dx*linesToANotch), d.flags)
	return nil
}

// The key codes are those of Events.h. ansiKeys has each character at its code on a US keyboard, and NUL for a gap.
const ansiKeys = "asdfhgzxcv\x00bqweryt123465=97-80]ou[ip\nlj'k;\\,/nm.\t `"

var (
	namedKeys = map[desktop.Key]uint16{
		desktop.KeyEnter: 36, desktop.KeyTab: 48, desktop.KeyBackspace: 51, desktop.KeyEscape: 53,
		desktop.KeySuper: 55, desktop.KeyShift: 56, desktop.KeyAlt: 58, desktop.KeyCtrl: 59,
		desktop.KeyHome: 115, desktop.KeyPageUp: 116, desktop.KeyDelete: 117, desktop.KeyEnd: 119, desktop.KeyPageDown: 121,
		desktop.KeyLeft: 123, desktop.KeyRight: 124, desktop.KeyDown: 125, desktop.KeyUp: 126, '+': 69,
	}
	functionKeys  = [...]uint16{122, 120, 99, 118, 96, 97, 98, 100, 101, 109, 103, 111}
	modifierFlags = map[uint16]uint64{56: 1 << 17, 59: 1 << 18, 58: 1 << 19, 55: 1 << 20}
)

func codeOf(key desktop.Key) (uint16, error) {
	if code, ok := namedKeys[key]; ok {
		return code, nil
	}
	if key >= desktop.KeyF1 && key <= desktop.KeyF12 {
		return functionKeys[key-desktop.KeyF1], nil
	}
	if code := strings.IndexRune(ansiKeys, rune(key)); code >= 0 && key != 0 {
		return uint16(code), nil
	}
	return 0, fmt.Errorf("a Mac's keyboard has no key for %q", rune(key))
}

func (d *device) setKey(code uint16, down bool) error {
	d.flags &^= modifierFlags[code]
	if down {
		d.flags |= modifierFlags[code]
	}
	d.system.postKey(keyEvent{code: code, down: down, flags: d.flags})
	return nil
}

func (d *device) Holding(keys []desktop.Key, do func() error) error {
	var codes []uint16
	for _, key := range keys {
		code, err := codeOf(key)
		if err != nil {
			return err
		}
		codes = append(codes, code)
	}
	return gesture.Holding(codes, d.setKey, do)
}

// Type sends characters and not keys, so the user's layout does not matter.
func (d *device) Type(text string) error {
	for _, r := range text {
		event := keyEvent{text: utf16.AppendRune(nil, r)}
		if r == '\n' || r == '\t' {
			event = keyEvent{code: uint16(strings.IndexRune(ansiKeys, r))}
		}
		for _, event.down = range []bool{true, false} {
			d.system.postKey(event)
		}
	}
	return nil
}
