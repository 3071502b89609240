package x11

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/jezek/xgb/xproto"
)

// A Chord is keys that are held down together, modifiers first.
type Chord []xproto.Keysym

// Keysyms, from appendix A of the X Window System Protocol.
const (
	keyTab     = 0xff09
	keyEnter   = 0xff0d
	keyF1      = 0xffbe
	keyShift   = 0xffe1
	keyUnicode = 0x1000000
)

var namedKeys = map[string]xproto.Keysym{
	"shift": keyShift, "ctrl": 0xffe3, "alt": 0xffe9, "super": 0xffeb,
	"enter": keyEnter, "return": keyEnter, "tab": keyTab, "escape": 0xff1b, "esc": 0xff1b,
	"backspace": 0xff08, "delete": 0xffff, "insert": 0xff63, "menu": 0xff67,
	"home": 0xff50, "left": 0xff51, "up": 0xff52, "right": 0xff53, "down": 0xff54,
	"pageup": 0xff55, "pagedown": 0xff56, "end": 0xff57,
	"space": ' ', "plus": '+', "minus": '-', "comma": ',', "period": '.',
}

// ParseChord reads a key or keys joined by "+", such as "F5" or
// "ctrl+shift+s". Case does not matter.
func ParseChord(text string) (Chord, error) {
	var chord Chord
	for name := range strings.SplitSeq(strings.ToLower(text), "+") {
		key, ok := keyNamed(strings.TrimSpace(name))
		if !ok {
			return nil, fmt.Errorf("%q is not a key; use a character, f1 to f12, or a name such as ctrl, enter, escape, pagedown or plus", name)
		}
		chord = append(chord, key)
	}
	return chord, nil
}

func keyNamed(name string) (xproto.Keysym, bool) {
	if runes := []rune(name); len(runes) == 1 {
		return keyFor(runes[0]), true
	}
	if digits, ok := strings.CutPrefix(name, "f"); ok {
		n, err := strconv.Atoi(digits)
		return xproto.Keysym(keyF1 + n - 1), err == nil && n >= 1 && n <= 12
	}
	key, ok := namedKeys[strings.ReplaceAll(name, "_", "")]
	return key, ok
}

func keyFor(r rune) xproto.Keysym {
	switch {
	case r == '\n':
		return keyEnter
	case r == '\t':
		return keyTab
	case r > unicode.MaxLatin1:
		return xproto.Keysym(keyUnicode + r)
	}
	return xproto.Keysym(r)
}

// Type types text into the window that has the focus.
func (d *Display) Type(text string) error {
	var chords []Chord
	for _, r := range text {
		chords = append(chords, Chord{keyFor(r)})
	}
	return d.Press(chords...)
}

// Press presses and releases each chord in turn. A character that the keyboard
// lacks is bound to an unused key, and stays bound.
func (d *Display) Press(chords ...Chord) error {
	keys, err := d.keymap()
	if err != nil {
		return err
	}
	strokes := make([][]xproto.Keycode, len(chords))
	for i, chord := range chords {
		for _, key := range chord {
			codes, err := keys.codes(key)
			if err != nil {
				return err
			}
			strokes[i] = append(strokes[i], codes...)
		}
	}
	for _, stroke := range strokes {
		if err := d.strike(stroke); err != nil {
			return err
		}
	}
	return nil
}

// strike presses the keys in order and releases them in reverse.
func (d *Display) strike(codes []xproto.Keycode) error {
	for _, code := range codes {
		if err := d.input(xproto.KeyPress, byte(code), image.Point{}); err != nil {
			return err
		}
	}
	for _, code := range slices.Backward(codes) {
		if err := d.input(xproto.KeyRelease, byte(code), image.Point{}); err != nil {
			return err
		}
	}
	return nil
}

// A keymap lists what each key produces: alone, with shift, and so on.
type keymap struct {
	display *Display
	first   xproto.Keycode
	keys    [][]xproto.Keysym
}

func (d *Display) keymap() (keymap, error) {
	setup := xproto.Setup(d.conn)
	reply, err := xproto.GetKeyboardMapping(d.conn, setup.MinKeycode, byte(setup.MaxKeycode-setup.MinKeycode+1)).Reply()
	if err != nil {
		return keymap{}, fmt.Errorf("reading the keyboard's layout: %w", err)
	}
	return keymap{d, setup.MinKeycode, slices.Collect(slices.Chunk(reply.Keysyms, int(reply.KeysymsPerKeycode)))}, nil
}

// codes returns the keys to hold down to produce want.
func (m keymap) codes(want xproto.Keysym) ([]xproto.Keycode, error) {
	if code, ok := m.find(0, want); ok {
		return []xproto.Keycode{code}, nil
	}
	if code, ok := m.find(1, want); ok {
		shift, _ := m.find(0, keyShift)
		return []xproto.Keycode{shift, code}, nil
	}
	for i, key := range slices.Backward(m.keys) {
		if slices.Max(key) == 0 {
			key[0], key[1] = want, want
			code := m.first + xproto.Keycode(i)
			return []xproto.Keycode{code}, xproto.ChangeKeyboardMappingChecked(m.display.conn, 1, code, byte(len(key)), key).Check()
		}
	}
	return nil, fmt.Errorf("the keyboard has no key left for %q; put such text in a file and open that", rune(want&^keyUnicode))
}

func (m keymap) find(level int, want xproto.Keysym) (xproto.Keycode, bool) {
	i := slices.IndexFunc(m.keys, func(key []xproto.Keysym) bool { return key[level] == want })
	return m.first + xproto.Keycode(i), i >= 0
}

// Keyboard returns the ID of the one among windows that holds the server's
// input focus, or 0. The window manager's word for it can lag behind.
func (d *Display) Keyboard(windows Windows) uint32 {
	focus, err := xproto.GetInputFocus(d.conn).Reply()
	if err != nil {
		return 0
	}
	for id := focus.Focus; ; {
		if _, ok := windows.ByID(uint32(id)); ok {
			return uint32(id)
		}
		tree, err := xproto.QueryTree(d.conn, id).Reply()
		if err != nil {
			return 0
		}
		id = tree.Parent
	}
}
