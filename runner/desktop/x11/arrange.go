package x11

import (
	"fmt"

	"github.com/jezek/xgb/xproto"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// The requests below follow the Extended Window Manager Hints. The window
// manager carries them out in order, after the call has returned.

// fromPager marks a request as the user's own, which a window manager obeys.
const fromPager = 2

// Place asks for a window's frame to be moved and resized. A window keeps to
// its own least size and size steps.
func (d *Display) Place(id uint32, frame geom.ScreenBox) error {
	if err := d.SetMaximised(id, false); err != nil {
		return err
	}
	const flags = xproto.GravityNorthWest | 0xf<<8 | fromPager<<12 // 0xf: x, y, width and height are all given
	b := d.borders(xproto.Window(id))
	return d.ask(id, "_NET_MOVERESIZE_WINDOW", flags, uint32(int32(frame.X)), uint32(int32(frame.Y)),
		uint32(max(1, frame.W-b.left-b.right)), uint32(max(1, frame.H-b.top-b.bottom)))
}

// SetMaximised asks for a window to be maximised or restored.
func (d *Display) SetMaximised(id uint32, maximised bool) error {
	var add uint32
	if maximised {
		add = 1
	}
	return d.ask(id, "_NET_WM_STATE", add,
		uint32(d.atom("_NET_WM_STATE_MAXIMIZED_HORZ")), uint32(d.atom("_NET_WM_STATE_MAXIMIZED_VERT")), fromPager)
}

// Activate asks for a window to be raised and given the focus.
func (d *Display) Activate(id uint32) error { return d.ask(id, "_NET_ACTIVE_WINDOW", fromPager) }

func (d *Display) ask(id uint32, request string, values ...uint32) error {
	data := make([]uint32, 5)
	copy(data, values)
	event := xproto.ClientMessageEvent{
		Format: 32, Window: xproto.Window(id), Type: d.atom(request), Data: xproto.ClientMessageDataUnionData32New(data),
	}
	const toManager = xproto.EventMaskSubstructureRedirect | xproto.EventMaskSubstructureNotify
	if err := xproto.SendEventChecked(d.conn, false, d.root, toManager, string(event.Bytes())).Check(); err != nil {
		return fmt.Errorf("arranging a window: %w", err)
	}
	return nil
}
