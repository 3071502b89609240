package x11

import (
	"fmt"

	"github.com/jezek/xgb/randr"
	"github.com/jezek/xgb/xproto"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// SetMonitors divides the screen into RandR monitors. The one that equals primary, if any, is the primary.
func (d *Display) SetMonitors(monitors []geom.ScreenBox, primary geom.ScreenBox) error {
	if err := enable(d.conn, "RANDR"); err != nil {
		return fmt.Errorf("setting up monitors: %w", err)
	}
	resources, err := randr.GetScreenResources(d.conn, d.root).Reply()
	if err != nil {
		return fmt.Errorf("setting up monitors: %w", err)
	}
	// The first takes the real output, which would otherwise remain as a monitor over them all.
	outputs := resources.Outputs
	for i, box := range monitors {
		const millimetres = 25.4 / 96
		monitor := randr.MonitorInfo{
			Name:                d.atom(fmt.Sprint("monitor-", i+1)),
			Primary:             box == primary,
			NOutput:             uint16(len(outputs)),
			Outputs:             outputs,
			X:                   int16(box.X),
			Y:                   int16(box.Y),
			Width:               uint16(box.W),
			Height:              uint16(box.H),
			WidthInMillimeters:  uint32(box.W * millimetres),
			HeightInMillimeters: uint32(box.H * millimetres),
		}
		if err := randr.SetMonitorChecked(d.conn, d.root, monitor).Check(); err != nil {
			return fmt.Errorf("setting up monitors: %w", err)
		}
		outputs = nil
	}
	return nil
}

// Managed reports whether a window manager is running.
func (d *Display) Managed() bool {
	check := xproto.Window(d.number(d.root, "_NET_SUPPORTING_WM_CHECK"))
	// A manager that has died leaves the property, but not the window that it names.
	return check != 0 && d.number(check, "_NET_SUPPORTING_WM_CHECK") == uint32(check)
}

// The requests below follow the Extended Window Manager Hints. The window
// manager carries them out in order, after the call has returned.

// fromPager marks a request as the user's own, which a window manager obeys.
const fromPager = 2

// Place implements [desktop.Arranger].
func (d *Display) Place(id uint32, frame geom.ScreenBox) error {
	if err := d.setMaximised(id, false); err != nil {
		return err
	}
	const flags = xproto.GravityNorthWest | 0xf<<8 | fromPager<<12 // 0xf: x, y, width and height are all given
	b := d.borders(xproto.Window(id))
	shadow := d.extents(xproto.Window(id), "_GTK_FRAME_EXTENTS")
	return d.ask(id, "_NET_MOVERESIZE_WINDOW", flags,
		uint32(int32(frame.X-shadow.left)), uint32(int32(frame.Y-shadow.top)),
		uint32(max(1, frame.W-b.left-b.right)), uint32(max(1, frame.H-b.top-b.bottom)))
}

// Maximise implements [desktop.Arranger].
func (d *Display) Maximise(id uint32) error { return d.setMaximised(id, true) }

func (d *Display) setMaximised(id uint32, maximised bool) error {
	var add uint32
	if maximised {
		add = 1
	}
	return d.ask(id, "_NET_WM_STATE", add,
		uint32(d.atom("_NET_WM_STATE_MAXIMIZED_HORZ")), uint32(d.atom("_NET_WM_STATE_MAXIMIZED_VERT")), fromPager)
}

// Activate implements [desktop.Arranger].
func (d *Display) Activate(id uint32) error { return d.ask(id, "_NET_ACTIVE_WINDOW", fromPager) }

func (d *Display) ask(id uint32, request string, values ...uint32) error {
	data := make([]uint32, 5)
	copy(data, values)
	event := xproto.ClientMessageEvent{
		Format: 32,
		Window: xproto.Window(id),
		Type:   d.atom(request),
		Data:   xproto.ClientMessageDataUnionData32New(data),
	}
	const toManager = xproto.EventMaskSubstructureRedirect | xproto.EventMaskSubstructureNotify
	if err := xproto.SendEventChecked(d.conn, false, d.root, toManager, string(event.Bytes())).Check(); err != nil {
		return fmt.Errorf("arranging a window: %w", err)
	}
	return nil
}
