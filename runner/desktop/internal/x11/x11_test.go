package x11

import (
	"testing"

	"github.com/jezek/xgb/xproto"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func TestKeysyms(t *testing.T) {
	// The values are those of X11/keysymdef.h.
	for key, want := range map[desktop.Key]xproto.Keysym{
		desktop.KeyCtrl: 0xffe3, desktop.KeyShift: 0xffe1, desktop.KeyF12: 0xffc9, desktop.KeyPageDown: 0xff56,
		's': 0x73, '+': 0x2b, '\n': 0xff0d, 'é': 0xe9, '✓': 0x1002713,
	} {
		if got := keysymOf(key); got != want {
			t.Errorf("%x: got %x, want %x", key, got, want)
		}
	}
	for key := desktop.KeyShift; key <= desktop.KeyF12; key++ {
		if got := keysymOf(key); got>>8 != 0xff {
			t.Errorf("%x has the keysym %x, which is no function key", key, got)
		}
	}
}

func TestOnlyMenusAndModalsAreGivenAParent(t *testing.T) {
	windows := desktop.Windows{
		{Window: screen.Window{ID: 70, Type: screen.Normal}, PID: 1},
		{Window: screen.Window{ID: 50, Type: screen.Normal}, PID: 2},
		{Window: screen.Window{ID: 60, Type: screen.Dialog, Parent: 999}, PID: 2},
		{Window: screen.Window{ID: 80, Type: screen.Menu}, PID: 1, Unlisted: true},
		{Window: screen.Window{ID: 90, Type: screen.Menu}, PID: 1},
	}
	adoptOrphans(windows)
	for i, want := range []uint32{0, 0, 0, 70, 70} {
		if got := windows[i].Parent; got != want {
			t.Errorf("window %d has the parent %d, want %d", windows[i].ID, got, want)
		}
	}
}
