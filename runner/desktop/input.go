package desktop

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// An Input is one use of the pointer or the keyboard: a [Move], [Click], [Press] or [Type].
type Input interface{ input() }

// A Move puts the pointer on the pixel that holds Point.
type Move struct{ Point geom.ScreenPoint }

// A Click moves the pointer to Point, then presses and releases a button, once or twice.
type Click struct {
	Point  geom.ScreenPoint
	Button Button
	Double bool
}

// A Press holds down Keys in order, and releases them in reverse.
type Press struct{ Keys []Key }

// A Type types Text into the window that has the focus.
type Type struct{ Text string }

func (Move) input()  {}
func (Click) input() {}
func (Press) input() {}
func (Type) input()  {}

// A Button is a mouse button. The zero value is the left one.
type Button int

// The buttons.
const (
	Left Button = iota
	Right
)

// A Key is the character that a key types, or one of the constants below.
type Key rune

// The keys that type no character.
const (
	KeyShift Key = unicode.MaxRune + 1 + iota
	KeyCtrl
	KeyAlt
	KeySuper
	KeyEnter
	KeyTab
	KeyEscape
	KeyBackspace
	KeyDelete
	KeyInsert
	KeyMenu
	KeyHome
	KeyEnd
	KeyLeft
	KeyRight
	KeyUp
	KeyDown
	KeyPageUp
	KeyPageDown
	// KeyF1 is followed by the other function keys, up to KeyF12.
	KeyF1
	KeyF12 = KeyF1 + 11
)

var namedKeys = map[string]Key{
	"shift": KeyShift, "ctrl": KeyCtrl, "alt": KeyAlt, "super": KeySuper,
	"enter": KeyEnter, "return": KeyEnter, "tab": KeyTab, "escape": KeyEscape, "esc": KeyEscape,
	"backspace": KeyBackspace, "delete": KeyDelete, "insert": KeyInsert, "menu": KeyMenu,
	"home": KeyHome, "end": KeyEnd, "pageup": KeyPageUp, "pagedown": KeyPageDown,
	"left": KeyLeft, "right": KeyRight, "up": KeyUp, "down": KeyDown,
	"space": ' ', "plus": '+', "minus": '-', "comma": ',', "period": '.',
}

// ParsePress reads a key or keys joined by "+", such as "F5" or "ctrl+shift+s". Case does not matter.
func ParsePress(text string) (Press, error) {
	var press Press
	for name := range strings.SplitSeq(strings.ToLower(text), "+") {
		key, ok := keyNamed(strings.TrimSpace(name))
		if !ok {
			return Press{}, fmt.Errorf("%q is not a key; use a character, f1 to f12, "+
				"or a name such as ctrl, enter, escape, pagedown or plus", name)
		}
		press.Keys = append(press.Keys, key)
	}
	return press, nil
}

func keyNamed(name string) (Key, bool) {
	if runes := []rune(name); len(runes) == 1 {
		return Key(runes[0]), true
	}
	if digits, ok := strings.CutPrefix(name, "f"); ok {
		n, err := strconv.Atoi(digits)
		return KeyF1 + Key(n-1), err == nil && n >= 1 && n <= 12
	}
	key, ok := namedKeys[strings.ReplaceAll(name, "_", "")]
	return key, ok
}
