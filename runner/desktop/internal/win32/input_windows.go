package win32

import (
	"fmt"
	"image"
	"unicode/utf16"
	"unsafe"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/gesture"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// Send implements [desktop.InputSender]. Windows drops, in silence, input for a program that runs as an administrator when this does not.
func (d *Display) Send(input desktop.Input) error {
	d.sending.Lock()
	defer d.sending.Unlock()
	_, isClick := input.(desktop.Click)
	return gesture.Send(&device{size: d.Size(), clicking: isClick}, d.Size(), input)
}

// A device is a [gesture.Device] for one input, on a screen of some size.
type device struct {
	size geom.Size
	// at is where the input has put the pointer.
	at image.Point
	// clicking is set if a button's event follows at once, and moves the pointer itself.
	clicking bool
}

// A mouseEvent and a keyEvent are the two forms of the structure INPUT, of one size.
type (
	mouseEvent struct {
		_     uint32 // its kind is 0
		mouse struct {
			x, y, wheel int32
			flags, time uint32
			extra       uintptr
		}
	}
	keyEvent struct {
		kind uint32
		key  struct {
			virtual, scan uint16
			flags, time   uint32
			extra         uintptr
		}
		_ [8]byte
	}
)

func send[Event mouseEvent | keyEvent](event Event) error {
	if sent, _, err := sendInput.Call(1, uintptr(unsafe.Pointer(&event)), unsafe.Sizeof(event)); sent == 0 {
		return fmt.Errorf("sending input: %w", err)
	}
	return nil
}

// sendMouse names the place with every event, so that nothing else that moves the pointer can come between.
func (d *device) sendMouse(flags uint32, wheel int32) error {
	const move, onAllMonitors, isAbsolute = 0x1, 0x4000, 0x8000
	var event mouseEvent
	event.mouse.flags = flags | move | onAllMonitors | isAbsolute
	event.mouse.x = absolute(d.at.X, d.size.W)
	event.mouse.y = absolute(d.at.Y, d.size.H)
	event.mouse.wheel = wheel
	return send(event)
}

func (d *device) MoveTo(p geom.ScreenPoint) error {
	d.at = p.Pixel()
	if d.clicking {
		return nil
	}
	return d.sendMouse(0, 0)
}

// SetButton allows for a user who has swapped the buttons, since SendInput means the physical ones.
func (d *device) SetButton(button desktop.Button, down bool, _ int) error {
	const leftDown, rightDown, middleDown, swapped = 0x2, 0x8, 0x20, 23
	flags := uint32(rightDown)
	switch {
	case button == desktop.Middle:
		flags = middleDown
	case (button == desktop.Left) == (call(getSystemMetrics, swapped) == 0):
		flags = leftDown
	}
	if !down {
		flags <<= 1
	}
	return d.sendMouse(flags, 0)
}

func (d *device) Turn(dx, dy int) error {
	const upright, sideways, notch = 0x800, 0x1000, 120
	if dy != 0 {
		return d.sendMouse(upright, int32(-dy*notch))
	}
	return d.sendMouse(sideways, int32(dx*notch))
}

// The flags of a key's event.
const (
	extendedKey = 0x1
	keyUp       = 0x2
	unicodeKey  = 0x4
)

func sendKey(virtual, scan uint16, flags uint32, down bool) error {
	const keyboard = 1
	event := keyEvent{kind: keyboard}
	event.key.virtual = virtual
	event.key.scan = scan
	event.key.flags = flags
	if !down {
		event.key.flags |= keyUp
	}
	return send(event)
}

// A virtualKey has Windows's code in its low byte, and extended set for a key that the number pad has too.
type virtualKey uint16

const extended virtualKey = 0x100

var virtualKeys = map[desktop.Key]virtualKey{
	desktop.KeyShift: 0x10, desktop.KeyCtrl: 0x11, desktop.KeyAlt: 0x12, desktop.KeySuper: 0x5b | extended,
	desktop.KeyEnter: 0x0d, '\n': 0x0d, desktop.KeyTab: 0x09, '\t': 0x09, desktop.KeyEscape: 0x1b, desktop.KeyBackspace: 0x08,
	desktop.KeyPageUp: 0x21 | extended, desktop.KeyPageDown: 0x22 | extended, desktop.KeyEnd: 0x23 | extended,
	desktop.KeyHome: 0x24 | extended, desktop.KeyLeft: 0x25 | extended, desktop.KeyUp: 0x26 | extended,
	desktop.KeyRight: 0x27 | extended, desktop.KeyDown: 0x28 | extended, desktop.KeyInsert: 0x2d | extended,
	desktop.KeyDelete: 0x2e | extended, desktop.KeyMenu: 0x5d | extended,
}

func (k virtualKey) set(down bool) error {
	var flags uint32
	if k&extended != 0 {
		flags = extendedKey
	}
	code := k &^ extended
	return sendKey(uint16(code), uint16(call(mapVirtualKey, uintptr(code), 0)), flags, down)
}

// keysFor returns the keys that make key on the user's layout.
func keysFor(key desktop.Key) ([]virtualKey, error) {
	const f1, lacking = 0x70, 0xffff
	if named, ok := virtualKeys[key]; ok {
		return []virtualKey{named}, nil
	}
	if key >= desktop.KeyF1 && key <= desktop.KeyF12 {
		return []virtualKey{f1 + virtualKey(key-desktop.KeyF1)}, nil
	}
	found := uint16(call(vkKeyScan, uintptr(key)))
	switch {
	case found == lacking && key >= 'a' && key <= 'z': // shortcuts keep these keys in every script
		return []virtualKey{virtualKey(key - 'a' + 'A')}, nil
	case found == lacking || key > 0xffff:
		return nil, fmt.Errorf("the keyboard has no key for %q", rune(key))
	}
	var keys []virtualKey
	for bit, modifier := range []desktop.Key{desktop.KeyShift, desktop.KeyCtrl, desktop.KeyAlt} {
		if found&(0x100<<bit) != 0 {
			keys = append(keys, virtualKeys[modifier])
		}
	}
	return append(keys, virtualKey(found&0xff)), nil
}

func (*device) Holding(keys []desktop.Key, do func() error) error {
	var all []virtualKey
	for _, key := range keys {
		more, err := keysFor(key)
		if err != nil {
			return err
		}
		all = append(all, more...)
	}
	return gesture.Holding(all, virtualKey.set, do)
}

// Type sends characters and not keys, so the user's layout does not matter.
func (*device) Type(text string) error {
	for _, r := range text {
		if err := typeRune(r); err != nil {
			return err
		}
	}
	return nil
}

func typeRune(r rune) error {
	if key, named := virtualKeys[desktop.Key(r)]; named {
		return gesture.Tap(key, virtualKey.set)
	}
	for _, unit := range utf16.AppendRune(nil, r) {
		if err := gesture.Tap(unit, func(unit uint16, down bool) error { return sendKey(0, unit, unicodeKey, down) }); err != nil {
			return err
		}
	}
	return nil
}
