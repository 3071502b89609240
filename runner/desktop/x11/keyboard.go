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
// lacks borrows an unused key, until [Display.ReturnKeys] or [Display.Close].
func (d *Display) Press(chords ...Chord) error {
	keys, err := d.keymap()
	if err != nil {
		return err
	}
	strokes := make([][]xproto.Keycode, len(chords))
	for i, chord := range chords {
		for _, key := range chord {
			codes, err := d.codes(keys, key)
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
	d.sending.Lock()
	defer d.sending.Unlock()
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
