package desktop

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// An Input is one use of the pointer or the keyboard: a [Move], [Click], [Drag], [Scroll], [Press] or [Type].
type Input interface{ input() }

// A Move puts the pointer on the pixel that holds Point.
type Move struct{ Point geom.ScreenPoint }

// A Click moves the pointer to Point, then presses and releases a button.
type Click struct {
	Point  geom.ScreenPoint
	Button Button
	// Times is 2 for a double click. 0 means once.
	Times int
	// Hold, here and below, is keys that are down meanwhile.
	Hold []Key
}

// A Drag presses the left button at From, and releases it at To.
type Drag struct {
	From, To geom.ScreenPoint
	Hold     []Key
}

// A Scroll turns the wheel at Point, by so many notches to the right and down.
type Scroll struct {
	Point  geom.ScreenPoint
	DX, DY int
	Hold   []Key
}

// A Press holds down Keys in order, and releases them in reverse.
type Press struct{ Keys []Key }

// A Type types Text into the window that has the focus.
type Type struct{ Text string }

func (Move) input()   {}
func (Click) input()  {}
func (Drag) input()   {}
func (Scroll) input() {}
func (Press) input()  {}
func (Type) input()   {}

// PointsOf returns the points at which an input presses, releases or leaves the pointer.
func PointsOf(input Input) []geom.ScreenPoint {
	switch input := input.(type) {
	case Move:
		return []geom.ScreenPoint{input.Point}
	case Click:
		return []geom.ScreenPoint{input.Point}
	case Scroll:
		return []geom.ScreenPoint{input.Point}
	case Drag:
		return []geom.ScreenPoint{input.From, input.To}
	}
	return nil
}

// A Button is a mouse button. The zero value is the left one.
type Button int

// The buttons.
const (
	Left Button = iota
	Right
	Middle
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
	// The names that models take from X, from browsers and from other keyboards.
	"control": KeyCtrl, "controll": KeyCtrl, "shiftl": KeyShift, "altl": KeyAlt, "option": KeyAlt, //nolint:misspell // it is Control_L
	"superl": KeySuper, "meta": KeySuper, "win": KeySuper, "cmd": KeySuper, "command": KeySuper,
	"kpenter": KeyEnter, "del": KeyDelete, "prior": KeyPageUp, "next": KeyPageDown, "pgup": KeyPageUp, "pgdn": KeyPageDown,
	"arrowleft": KeyLeft, "arrowright": KeyRight, "arrowup": KeyUp, "arrowdown": KeyDown,
	"equal": '=', "slash": '/', "backslash": '\\', "semicolon": ';', "asterisk": '*', "grave": '`',
	"bracketleft": '[', "bracketright": ']', "apostrophe": '\'',
}

// ParsePress reads a key or keys joined by "+", such as "F5" or "ctrl+shift+s". Case does not matter.
func ParsePress(text string) (Press, error) {
	var press Press
	if text == "+" || strings.HasSuffix(text, "++") {
		text = strings.TrimSuffix(text, "+") + "plus"
	}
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
		return Key(runes[0]), !unicode.IsControl(runes[0])
	}
	if digits, ok := strings.CutPrefix(name, "f"); ok {
		n, err := strconv.Atoi(digits)
		return KeyF1 + Key(n-1), err == nil && n >= 1 && n <= 12
	}
	key, ok := namedKeys[strings.ReplaceAll(name, "_", "")]
	return key, ok
}
