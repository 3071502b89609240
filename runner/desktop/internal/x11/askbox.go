package x11

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// AskBox implements [desktop.BoxAsker]. While a menu holds the pointer, it waits for the user to close it.
func (d *Display) AskBox(ctx context.Context, picture *image.RGBA) (geom.ScreenBox, error) {
	// The server undoes the grabs and the cover when this connection ends, however it ends.
	own, err := connect(ctx, d.address, d.cookie)
	if err != nil {
		return geom.ScreenBox{}, err
	}
	defer own.Close()
	defer context.AfterFunc(ctx, own.Close)()
	box, err := own.askBox(picture)
	if ctx.Err() != nil {
		return geom.ScreenBox{}, ctx.Err()
	}
	return box, err
}

func (d *Display) askBox(picture *image.RGBA) (geom.ScreenBox, error) {
	keys, err := d.keymap()
	if err != nil {
		return geom.ScreenBox{}, err
	}
	escape, _ := keys.find(0, keysymOf(desktop.KeyEscape))
	if err := d.grab(); err != nil {
		return geom.ScreenBox{}, err
	}
	c, err := d.cover(picture)
	if err != nil {
		return geom.ScreenBox{}, fmt.Errorf("showing the screenshot: %w", err)
	}
	return c.follow(escape)
}

// grab takes the pointer and the keyboard, once no other program holds them.
func (d *Display) grab() error {
	const (
		patience = 30 * time.Second
		events   = xproto.EventMaskButtonPress | xproto.EventMaskButtonRelease | xproto.EventMaskButton1Motion
		async    = xproto.GrabModeAsync
		now      = xproto.TimeCurrentTime
	)
	cursor := d.crosshair()
	for start := time.Now(); time.Since(start) < patience; time.Sleep(50 * time.Millisecond) {
		pointer, err := xproto.GrabPointer(d.conn, false, d.root, events, async, async, 0, cursor, now).Reply()
		if err != nil {
			return err
		}
		if pointer.Status != xproto.GrabStatusSuccess {
			continue
		}
		keyboard, err := xproto.GrabKeyboard(d.conn, false, d.root, now, async, async).Reply()
		if err != nil || keyboard.Status == xproto.GrabStatusSuccess {
			return err
		}
		xproto.UngrabPointer(d.conn, now)
	}
	return fmt.Errorf("another program held the pointer or keyboard for %v; "+
		"close any open menu after the capture", patience)
}

// newID returns a number for a new resource. A failure shows in the request that uses it.
func (d *Display) newID() uint32 {
	id, _ := d.conn.NewId()
	return id
}

func (d *Display) crosshair() xproto.Cursor {
	const (
		name  = "cursor" // a font that every server has built in
		glyph = 34       // XC_crosshair
		white = 0xffff
	)
	font := xproto.Font(d.newID())
	cursor := xproto.Cursor(d.newID())
	xproto.OpenFont(d.conn, font, uint16(len(name)), name)
	made := xproto.CreateGlyphCursorChecked(d.conn, cursor, font, font, glyph, glyph+1, 0, 0, 0, white, white, white)
	if made.Check() != nil {
		return xproto.CursorNone
	}
	return cursor
}

// A cover is a window over the whole screen that shows a still picture.
type cover struct {
	conn   *xgb.Conn
	window xproto.Window
	pen    xproto.Gcontext
}

func (d *Display) cover(picture *image.RGBA) (cover, error) {
	const (
		ink          = 0xe6007e
		penWidth     = 2
		requestBytes = 250_000 // a request holds at most 256 KiB
	)
	c := cover{conn: d.conn, window: xproto.Window(d.newID()), pen: xproto.Gcontext(d.newID())}
	still := xproto.Pixmap(d.newID())
	depth := xproto.Setup(d.conn).DefaultScreen(d.conn).RootDepth
	w := uint16(picture.Rect.Dx())
	h := uint16(picture.Rect.Dy())
	xproto.CreatePixmap(d.conn, depth, still, xproto.Drawable(d.root), w, h)
	xproto.CreateGC(d.conn, c.pen, xproto.Drawable(still),
		xproto.GcForeground|xproto.GcLineWidth, []uint32{ink, penWidth})
	bgrx := slices.Clone(picture.Pix)
	for i := 0; i < len(bgrx); i += 4 {
		bgrx[i], bgrx[i+2] = bgrx[i+2], bgrx[i]
	}
	top := 0
	for strip := range slices.Chunk(bgrx, requestBytes/picture.Stride*picture.Stride) {
		rows := len(strip) / picture.Stride
		xproto.PutImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(still), c.pen,
			w, uint16(rows), 0, int16(top), 0, depth, strip)
		top += rows
	}
	xproto.CreateWindow(d.conn, depth, c.window, d.root, 0, 0, w, h, 0, xproto.WindowClassInputOutput, 0,
		xproto.CwBackPixmap|xproto.CwOverrideRedirect, []uint32{uint32(still), 1})
	return c, xproto.MapWindowChecked(d.conn, c.window).Check()
}

// follow draws the box as the user drags it. A mere click starts over.
func (c cover) follow(escape xproto.Keycode) (geom.ScreenBox, error) {
	const leastSide = 3
	at := func(x, y int16) geom.ScreenPoint { return geom.ScreenPoint{X: float64(x), Y: float64(y)} }
	var from *geom.ScreenPoint
	for {
		event, err := c.conn.WaitForEvent()
		switch e := event.(type) {
		case nil:
			return geom.ScreenBox{}, errors.Join(errors.New("the display failed during the drag"), err)
		case xproto.KeyPressEvent:
			if e.Detail == escape {
				return geom.ScreenBox{}, desktop.ErrCancelled
			}
		case xproto.ButtonPressEvent:
			if e.Detail == xproto.ButtonIndex1 {
				from = new(at(e.RootX, e.RootY))
			}
		case xproto.MotionNotifyEvent:
			if from != nil {
				c.outline(geom.Between(*from, at(e.RootX, e.RootY)).Rect())
			}
		case xproto.ButtonReleaseEvent:
			if from == nil || e.Detail != xproto.ButtonIndex1 {
				continue
			}
			if box := geom.Between(*from, at(e.RootX, e.RootY)); min(box.W, box.H) >= leastSide {
				return box, nil
			}
		}
	}
}

// outline draws r in place of the last outline.
func (c cover) outline(r image.Rectangle) {
	xproto.ClearArea(c.conn, false, c.window, 0, 0, 0, 0)
	xproto.PolyRectangle(c.conn, xproto.Drawable(c.window), c.pen,
		[]xproto.Rectangle{{X: int16(r.Min.X), Y: int16(r.Min.Y), Width: uint16(r.Dx()), Height: uint16(r.Dy())}})
}
