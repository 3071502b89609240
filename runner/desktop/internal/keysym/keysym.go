// Package keysym numbers keys as X11 does, and Wayland after it. The numbers are from appendix A of the X Window System Protocol.
package keysym

import (
	"unicode"

	"github.com/focusbench/focusbench/runner/desktop"
)

// Unicode is added to a character that is beyond Latin-1.
const Unicode = 0x1000000

var named = map[desktop.Key]uint32{
	desktop.KeyShift: 0xffe1, desktop.KeyCtrl: 0xffe3, desktop.KeyAlt: 0xffe9, desktop.KeySuper: 0xffeb,
	desktop.KeyEnter: 0xff0d, '\n': 0xff0d, desktop.KeyTab: 0xff09, '\t': 0xff09, desktop.KeyEscape: 0xff1b,
	desktop.KeyBackspace: 0xff08, desktop.KeyDelete: 0xffff, desktop.KeyInsert: 0xff63, desktop.KeyMenu: 0xff67,
	desktop.KeyLeft: 0xff51, desktop.KeyUp: 0xff52, desktop.KeyRight: 0xff53, desktop.KeyDown: 0xff54,
	desktop.KeyHome: 0xff50, desktop.KeyPageUp: 0xff55, desktop.KeyPageDown: 0xff56, desktop.KeyEnd: 0xff57,
}

// Of returns the keysym of a key.
func Of(key desktop.Key) uint32 {
	const f1 = 0xffbe
	switch number, isNamed := named[key]; {
	case isNamed:
		return number
	case key >= desktop.KeyF1 && key <= desktop.KeyF12:
		return f1 + uint32(key-desktop.KeyF1)
	case key > unicode.MaxLatin1:
		return Unicode + uint32(key)
	}
	return uint32(key)
}
