package x11

import (
	"image"

	"github.com/jezek/xgb/xproto"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/gesture"
	"github.com/focusbench/focusbench/runner/desktop/internal/keysym"
)

func keysymOf(key desktop.Key) xproto.Keysym { return xproto.Keysym(keysym.Of(key)) }

// Type sends nothing unless the keyboard can type all of text.
func (d device) Type(text string) error {
	layout, err := d.keymap()
	if err != nil {
		return err
	}
	var strokes [][]xproto.Keycode
	for _, r := range text {
		codes, err := d.codes(layout, keysymOf(desktop.Key(r)))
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
		codes, err := d.codes(layout, keysymOf(key))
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
