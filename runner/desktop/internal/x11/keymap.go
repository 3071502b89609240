package x11

import (
	"fmt"
	"slices"

	"github.com/jezek/xgb/xproto"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/keysym"
)

// A keymap lists what each key produces: alone, with shift, and so on.
type keymap struct {
	first xproto.Keycode
	keys  [][]xproto.Keysym
}

func (d *Display) keymap() (keymap, error) {
	setup := xproto.Setup(d.conn)
	count := byte(setup.MaxKeycode - setup.MinKeycode + 1)
	reply, err := xproto.GetKeyboardMapping(d.conn, setup.MinKeycode, count).Reply()
	if err != nil {
		return keymap{}, fmt.Errorf("reading the keyboard's layout: %w", err)
	}
	keys := slices.Collect(slices.Chunk(reply.Keysyms, int(reply.KeysymsPerKeycode)))
	return keymap{first: setup.MinKeycode, keys: keys}, nil
}

func (m keymap) find(level int, want xproto.Keysym) (xproto.Keycode, bool) {
	i := slices.IndexFunc(m.keys, func(key []xproto.Keysym) bool { return key[level] == want })
	return m.first + xproto.Keycode(i), i >= 0
}

// codes returns the keys to hold down to produce want. It enters a key that it borrows in m.
func (d *Display) codes(m keymap, want xproto.Keysym) ([]xproto.Keycode, error) {
	if code, ok := m.find(0, want); ok {
		return []xproto.Keycode{code}, nil
	}
	if code, ok := m.find(1, want); ok {
		shift, _ := m.find(0, keysymOf(desktop.KeyShift))
		return []xproto.Keycode{shift, code}, nil
	}
	for i, key := range slices.Backward(m.keys) {
		if slices.Max(key) == 0 {
			key[0] = want
			key[1] = want
			code := m.first + xproto.Keycode(i)
			return []xproto.Keycode{code}, d.borrow(code, key)
		}
	}
	character := rune(want &^ keysym.Unicode)
	return nil, fmt.Errorf("the keyboard has no key left for %q; put such text in a file and open that", character)
}

func (d *Display) borrow(code xproto.Keycode, key []xproto.Keysym) error {
	d.sending.Lock()
	defer d.sending.Unlock()
	d.borrowed[code] = key[0]
	return d.bind(code, key)
}

func (d *Display) bind(code xproto.Keycode, key []xproto.Keysym) error {
	if err := xproto.ChangeKeyboardMappingChecked(d.conn, 1, code, byte(len(key)), key).Check(); err != nil {
		return fmt.Errorf("changing the keyboard's layout: %w", err)
	}
	return nil
}

// ReturnKeys makes the keys that [Display.Send] borrowed unused again. Applications look a key up
// when they get to it, so call this only once they have dealt with what was typed.
func (d *Display) ReturnKeys() error {
	d.sending.Lock()
	defer d.sending.Unlock()
	return d.returnKeys()
}

func (d *Display) returnKeys() error {
	if len(d.borrowed) == 0 {
		return nil
	}
	m, err := d.keymap()
	if err != nil {
		return err
	}
	for code, character := range d.borrowed {
		key := m.keys[code-m.first]
		if !slices.Contains(key, character) {
			continue // the user has changed the layout since
		}
		clear(key)
		if err := d.bind(code, key); err != nil {
			return err
		}
	}
	clear(d.borrowed)
	return nil
}
