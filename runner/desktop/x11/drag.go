package x11

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"net"
	"slices"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// ErrCancelled means that the user pressed Escape instead of dragging.
var ErrCancelled = errors.New("cancelled with Escape")

// Drag covers the named display with picture, and returns the box that the user
// drags on it. No click or key reaches an application meanwhile. While a menu
// holds the pointer, Drag waits for the user to close it.
func Drag(ctx context.Context, name string, picture *image.RGBA) (geom.ScreenBox, error) {
	// The server undoes the grabs and the cover when this connection ends, however it ends.
	d, err := open(name, listen)
	if err != nil {
		return geom.ScreenBox{}, err
	}
	defer d.Close()
	defer context.AfterFunc(ctx, d.Close)()
	box, err := d.drag(picture)
	return box, cmp.Or(ctx.Err(), err)
}

// listen is like [Connect], but leaves the events for the caller to read.
func listen(socket net.Conn, cookie Cookie) (*Display, error) {
	silence()
	conn, err := xgb.NewConnNet(&authorised{Conn: socket, greeting: cookie.greeting()})
	if err != nil {
		socket.Close()
		return nil, err
	}
	return &Display{socket: socket, conn: conn, root: xproto.Setup(conn).DefaultScreen(conn).Root}, nil
}

func (d *Display) drag(picture *image.RGBA) (geom.ScreenBox, error) {
	keys, err := d.keymap()
	if err != nil {
		return geom.ScreenBox{}, err
	}
	escape, _ := keys.find(0, namedKeys["escape"])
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
	)
	cursor := d.crosshair()
	for start := time.Now(); time.Since(start) < patience; time.Sleep(50 * time.Millisecond) {
		pointer, err := xproto.GrabPointer(d.conn, false, d.root, events, async, async, 0, cursor, xproto.TimeCurrentTime).Reply()
		if err != nil {
			return err
		}
		if pointer.Status != xproto.GrabStatusSuccess {
			continue
		}
		keyboard, err := xproto.GrabKeyboard(d.conn, false, d.root, xproto.TimeCurrentTime, async, async).Reply()
		if err != nil || keyboard.Status == xproto.GrabStatusSuccess {
			return err
		}
		xproto.UngrabPointer(d.conn, xproto.TimeCurrentTime)
	}
	return fmt.Errorf("another program held the pointer or keyboard for %v; close any open menu after the capture", patience)
}

// newID returns a number for a new resource. A failure shows in the request that uses it.
func (d *Display) newID() uint32 {
	id, _ := d.conn.NewId()
	return id
}

func (d *Display) crosshair() xproto.Cursor {
	const name, glyph, white = "cursor", 34, 0xffff // XC_crosshair, in the font that every server has built in
	font, cursor := xproto.Font(d.newID()), xproto.Cursor(d.newID())
	xproto.OpenFont(d.conn, font, uint16(len(name)), name)
	if xproto.CreateGlyphCursorChecked(d.conn, cursor, font, font, glyph, glyph+1, 0, 0, 0, white, white, white).Check() != nil {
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
		ink, penWidth = 0xe6007e, 2
		requestBytes  = 250_000 // a request holds at most 256 KiB
	)
	c := cover{d.conn, xproto.Window(d.newID()), xproto.Gcontext(d.newID())}
	still, depth := xproto.Pixmap(d.newID()), xproto.Setup(d.conn).DefaultScreen(d.conn).RootDepth
	w, h := uint16(picture.Rect.Dx()), uint16(picture.Rect.Dy())
	xproto.CreatePixmap(d.conn, depth, still, xproto.Drawable(d.root), w, h)
	xproto.CreateGC(d.conn, c.pen, xproto.Drawable(still), xproto.GcForeground|xproto.GcLineWidth, []uint32{ink, penWidth})
	bgrx := slices.Clone(picture.Pix)
	for i := 0; i < len(bgrx); i += 4 {
		bgrx[i], bgrx[i+2] = bgrx[i+2], bgrx[i]
	}
	top := 0
	for strip := range slices.Chunk(bgrx, requestBytes/picture.Stride*picture.Stride) {
		rows := len(strip) / picture.Stride
		xproto.PutImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(still), c.pen, w, uint16(rows), 0, int16(top), 0, depth, strip)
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
				return geom.ScreenBox{}, ErrCancelled
			}
		case xproto.ButtonPressEvent:
			if Button(e.Detail) == Left {
				from = new(at(e.RootX, e.RootY))
			}
		case xproto.MotionNotifyEvent:
			if from != nil {
				c.outline(geom.Between(*from, at(e.RootX, e.RootY)).Rect())
			}
		case xproto.ButtonReleaseEvent:
			if from == nil || Button(e.Detail) != Left {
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
