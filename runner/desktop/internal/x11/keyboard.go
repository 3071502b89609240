package x11

import (
	"image"
	"slices"
	"unicode"

	"github.com/jezek/xgb/xproto"

	"github.com/focusbench/focusbench/runner/desktop"
)

// Keysyms, from appendix A of the X Window System Protocol.
const (
	keysymF1      = 0xffbe
	keysymUnicode = 0x1000000
)

var keysyms = map[desktop.Key]xproto.Keysym{
	desktop.KeyShift: 0xffe1, desktop.KeyCtrl: 0xffe3, desktop.KeyAlt: 0xffe9, desktop.KeySuper: 0xffeb,
	desktop.KeyEnter: 0xff0d, '\n': 0xff0d, desktop.KeyTab: 0xff09, '\t': 0xff09, desktop.KeyEscape: 0xff1b,
	desktop.KeyBackspace: 0xff08, desktop.KeyDelete: 0xffff, desktop.KeyInsert: 0xff63, desktop.KeyMenu: 0xff67,
	desktop.KeyLeft: 0xff51, desktop.KeyUp: 0xff52, desktop.KeyRight: 0xff53, desktop.KeyDown: 0xff54,
	desktop.KeyHome: 0xff50, desktop.KeyPageUp: 0xff55, desktop.KeyPageDown: 0xff56, desktop.KeyEnd: 0xff57,
}

func keysym(key desktop.Key) xproto.Keysym {
	if named, ok := keysyms[key]; ok {
		return named
	}
	switch {
	case key >= desktop.KeyF1 && key <= desktop.KeyF12:
		return keysymF1 + xproto.Keysym(key-desktop.KeyF1)
	case key > unicode.MaxLatin1:
		return keysymUnicode + xproto.Keysym(key)
	}
	return xproto.Keysym(key)
}

func (d *Display) typeText(text string) error {
	var presses []desktop.Press
	for _, r := range text {
		presses = append(presses, desktop.Press{Keys: []desktop.Key{desktop.Key(r)}})
	}
	return d.press(presses...)
}

// press makes each press in turn. It sends nothing unless the keyboard can make them all.
func (d *Display) press(presses ...desktop.Press) error {
	layout, err := d.keymap()
	if err != nil {
		return err
	}
	strokes := make([][]xproto.Keycode, len(presses))
	for i, press := range presses {
		for _, key := range press.Keys {
			codes, err := d.codes(layout, keysym(key))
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
		if err := d.sendEvent(xproto.KeyPress, byte(code), image.Point{}); err != nil {
			return err
		}
	}
	for _, code := range slices.Backward(codes) {
		if err := d.sendEvent(xproto.KeyRelease, byte(code), image.Point{}); err != nil {
			return err
		}
	}
	return nil
}

// KeyReceiver implements [desktop.InputRouter] from the server's own input focus.
func (d *Display) KeyReceiver(windows desktop.Windows) desktop.Window {
	focused, err := xproto.GetInputFocus(d.conn).Reply()
	if err != nil {
		return desktop.Window{}
	}
	for id := focused.Focus; ; {
		if w, ok := windows.ByID(uint32(id)); ok {
			return w
		}
		tree, err := xproto.QueryTree(d.conn, id).Reply()
		if err != nil {
			return desktop.Window{}
		}
		id = tree.Parent
	}
}
