package x11

import (
	"image"
	"unicode"

	"github.com/jezek/xgb/xproto"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/gesture"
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

// Type sends nothing unless the keyboard can type all of text.
func (d device) Type(text string) error {
	layout, err := d.keymap()
	if err != nil {
		return err
	}
	var strokes [][]xproto.Keycode
	for _, r := range text {
		codes, err := d.codes(layout, keysym(desktop.Key(r)))
		if err != nil {
			return err
		}
		strokes = append(strokes, codes)
	}
	for _, stroke := range strokes {
		if err := d.hold(stroke, func() error { return nil }); err != nil {
			return err
		}
	}
	return nil
}

func (d device) Holding(keys []desktop.Key, do func() error) error {
	if len(keys) == 0 {
		return d.hold(nil, do)
	}
	layout, err := d.keymap()
	if err != nil {
		return err
	}
	var all []xproto.Keycode
	for _, key := range keys {
		codes, err := d.codes(layout, keysym(key))
		if err != nil {
			return err
		}
		all = append(all, codes...)
	}
	return d.hold(all, do)
}

// hold calls do with the keys down. The display does not close meanwhile.
func (d *Display) hold(codes []xproto.Keycode, do func() error) error {
	d.sending.Lock()
	defer d.sending.Unlock()
	return gesture.Holding(codes, d.setKey, do)
}

func (d *Display) setKey(code xproto.Keycode, down bool) error {
	if down {
		return d.sendEvent(xproto.KeyPress, byte(code), image.Point{})
	}
	return d.sendEvent(xproto.KeyRelease, byte(code), image.Point{})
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
