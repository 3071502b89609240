// Package x11 is the X Window System's [desktop.Display]. All coordinates are the root window's.
//
// Nothing here reads DISPLAY: a [Display] is bound to the one server that it
// was given, and fails when that server is gone.
package x11

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"net"
	"sync"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Display is a connection to an X server with 24-bit colour. It is safe for
// concurrent use.
type Display struct {
	Size geom.Size

	// address is that of the server's Unix socket.
	address string
	socket  net.Conn
	cookie  Cookie
	conn    *xgb.Conn
	root    xproto.Window
	atoms   sync.Map // name → xproto.Atom

	// sending is held while keys or buttons are down, and guards borrowed.
	sending sync.Mutex
	// borrowed holds the unused keys that have been bound to characters.
	borrowed map[xproto.Keycode]xproto.Keysym
}

// xgb prints to stderr what it also returns as errors.
var silence = sync.OnceFunc(func() { xgb.Logger.SetOutput(io.Discard) })

// errNoServer means that nothing listens at an address.
var errNoServer = errors.New("no X server is running")

// Connect opens the display whose Unix socket has the given address. ctx limits only the opening.
func Connect(ctx context.Context, address string, cookie Cookie) (*Display, error) {
	d, err := connect(ctx, address, cookie)
	if err != nil {
		return nil, err
	}
	go d.discardEvents()
	return d, nil
}

// connect leaves the display's events for the caller to read.
func connect(ctx context.Context, address string, cookie Cookie) (*Display, error) {
	silence()
	socket, err := net.Dial("unix", address)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNoServer, err)
	}
	defer context.AfterFunc(ctx, func() { socket.Close() })()
	conn, err := handshake(socket, cookie)
	if err != nil {
		socket.Close()
		return nil, fmt.Errorf("connecting to the X server: %w", err)
	}
	first := xproto.Setup(conn).DefaultScreen(conn)
	return &Display{
		Size:     geom.Size{W: int(first.WidthInPixels), H: int(first.HeightInPixels)},
		address:  address,
		socket:   socket,
		cookie:   cookie,
		conn:     conn,
		root:     first.Root,
		borrowed: map[xproto.Keycode]xproto.Keysym{},
	}, nil
}

func handshake(socket net.Conn, cookie Cookie) (*xgb.Conn, error) {
	conn, err := xgb.NewConnNet(&authorised{Conn: socket, greeting: cookie.greeting()})
	if err != nil {
		return nil, err
	}
	return conn, errors.Join(enable(conn, "XTEST"), enable(conn, "XFIXES"))
}

// discardEvents reads events until the connection ends. Unread ones would stall it.
func (d *Display) discardEvents() {
	for {
		if event, err := d.conn.WaitForEvent(); event == nil && err == nil {
			return
		}
	}
}

// System implements [desktop.Display].
func (d *Display) System() string { return "X11" }

// Authority returns an Xauthority file with which other programs can use the display.
func (d *Display) Authority() []byte { return d.cookie.Authority("") }

// Close lets a keystroke or click finish, gives back the keys that typing borrowed, and ends the connection.
func (d *Display) Close() {
	const limit = 2 * time.Second // for a server that hangs
	defer time.AfterFunc(limit, func() { d.socket.Close() }).Stop()
	d.sending.Lock()
	defer d.sending.Unlock()
	_ = d.returnKeys() // fails only if the server is gone
	d.socket.Close()
}

// Capture implements [desktop.Display]. The pixels come through the
// connection, and are never in memory that is shared.
func (d *Display) Capture(context.Context) (*image.RGBA, error) {
	return d.CaptureArea(d.Size.Box().Rect())
}

// CaptureArea returns a part of the screen, with the bounds that it has there.
func (d *Display) CaptureArea(area image.Rectangle) (*image.RGBA, error) {
	const allPlanes = 1<<32 - 1
	reply, err := xproto.GetImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(d.root),
		int16(area.Min.X), int16(area.Min.Y), uint16(area.Dx()), uint16(area.Dy()), allPlanes).Reply()
	if err != nil {
		return nil, fmt.Errorf("capturing the screen: %w", err)
	}
	pix := reply.Data
	if len(pix) != 4*area.Dx()*area.Dy() {
		return nil, fmt.Errorf("capturing the screen: it has %d-bit colour; 24-bit is needed", reply.Depth)
	}
	for i := 0; i < len(pix); i += 4 {
		bgrx := pix[i : i+4 : i+4]
		bgrx[0], bgrx[2] = bgrx[2], bgrx[0]
		bgrx[3] = 0xff
	}
	return &image.RGBA{Pix: pix, Stride: 4 * area.Dx(), Rect: area}, nil
}

const busProperty = "AT_SPI_BUS"

// AccessibilityBus returns the address that the display announces to toolkits, or "".
func (d *Display) AccessibilityBus() string { return string(d.property(d.root, busProperty)) }

// ForgetAccessibilityBus stops announcing address, if the display does.
func (d *Display) ForgetAccessibilityBus(address string) {
	if d.AccessibilityBus() == address {
		// This fails only if the server is gone, and the property with it.
		_ = xproto.DeletePropertyChecked(d.conn, d.root, d.atom(busProperty)).Check()
	}
}

// atom returns the server's number for name, or 0 if the server is gone.
func (d *Display) atom(name string) xproto.Atom {
	if known, ok := d.atoms.Load(name); ok {
		return known.(xproto.Atom)
	}
	reply, err := xproto.InternAtom(d.conn, false, uint16(len(name)), name).Reply()
	if err != nil {
		return 0
	}
	d.atoms.Store(name, reply.Atom)
	return reply.Atom
}

// property returns a window's property, or nil if it or the window is missing.
func (d *Display) property(window xproto.Window, name string) []byte {
	const maxWords = 1 << 16
	const anyType = xproto.GetPropertyTypeAny
	reply, err := xproto.GetProperty(d.conn, false, window, d.atom(name), anyType, 0, maxWords).Reply()
	if err != nil {
		return nil
	}
	return reply.Value
}

// numbers returns a property that holds 32-bit values.
func (d *Display) numbers(window xproto.Window, name string) []uint32 {
	var values []uint32
	for data := d.property(window, name); len(data) >= 4; data = data[4:] {
		values = append(values, xgb.Get32(data))
	}
	return values
}

// number returns a property's first value, or 0.
func (d *Display) number(window xproto.Window, name string) uint32 {
	values := d.numbers(window, name)
	if len(values) == 0 {
		return 0
	}
	return values[0]
}
