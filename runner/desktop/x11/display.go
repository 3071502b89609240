// Package x11 captures an X display, lists and arranges its windows, and sends
// it real input. All coordinates are the root window's, in device pixels.
//
// Nothing here reads DISPLAY: a [Display] is bound to the one connection that
// it was given, and fails when that server is gone.
package x11

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"io"
	"net"
	"sync"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Display is a connection to an X server with 24-bit colour. It is safe for
// concurrent use.
type Display struct {
	Size geom.Size

	socket net.Conn
	cookie Cookie
	conn   *xgb.Conn
	root   xproto.Window
	atoms  sync.Map // name → xproto.Atom

	// sending is held while keys or buttons are down, and guards borrowed.
	sending sync.Mutex
	// borrowed holds the unused keys that have been bound to characters.
	borrowed map[xproto.Keycode]xproto.Keysym
}

// xgb prints to stderr what it also returns as errors.
var silence = sync.OnceFunc(func() { xgb.Logger.SetOutput(io.Discard) })

// Connect opens the display at the other end of socket, and takes over the socket.
func Connect(socket net.Conn, cookie Cookie) (*Display, error) {
	silence()
	conn, err := xgb.NewConnNet(&authorised{Conn: socket, greeting: cookie.greeting()})
	if err == nil {
		err = xtest.Init(conn)
	}
	if err != nil {
		socket.Close()
		return nil, fmt.Errorf("connecting to the X server: %w", err)
	}
	// Unread events would in the end stall the connection.
	go func() {
		for {
			if event, err := conn.WaitForEvent(); event == nil && err == nil {
				return
			}
		}
	}()
	screen := xproto.Setup(conn).DefaultScreen(conn)
	size := geom.Size{W: int(screen.WidthInPixels), H: int(screen.HeightInPixels)}
	return &Display{
		Size: size, socket: socket, cookie: cookie, conn: conn, root: screen.Root, borrowed: map[xproto.Keycode]xproto.Keysym{},
	}, nil
}

// Authority returns an Xauthority file with which other programs can use the display.
func (d *Display) Authority() []byte { return d.cookie.Authority("") }

// Close lets a keystroke or click finish, gives back the keys that [Display.Press] borrowed, and ends
// the connection. Calls that are waiting for the server fail. It may be called more than once.
func (d *Display) Close() {
	const limit = 2 * time.Second // for a server that hangs
	defer time.AfterFunc(limit, func() { d.socket.Close() }).Stop()
	d.sending.Lock()
	defer d.sending.Unlock()
	_ = d.returnKeys() // a server that is gone has no keys
	d.socket.Close()
}

// Capture returns what the screen shows, without the pointer. The pixels come
// through the connection, and are never in memory that is shared.
func (d *Display) Capture() (*image.RGBA, error) {
	const allPlanes = 1<<32 - 1
	reply, err := xproto.GetImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(d.root),
		0, 0, uint16(d.Size.W), uint16(d.Size.H), allPlanes).Reply()
	if err != nil {
		return nil, fmt.Errorf("capturing the screen: %w", err)
	}
	pix := reply.Data
	if len(pix) != 4*d.Size.Pixels() {
		return nil, fmt.Errorf("capturing the screen: it has %d-bit colour; 24-bit is needed", reply.Depth)
	}
	for i := 0; i < len(pix); i += 4 {
		bgrx := pix[i : i+4 : i+4]
		bgrx[0], bgrx[2], bgrx[3] = bgrx[2], bgrx[0], 0xff
	}
	return &image.RGBA{Pix: pix, Stride: 4 * d.Size.W, Rect: d.Size.Box().Rect()}, nil
}

// SetBackground paints the root window.
func (d *Display) SetBackground(c color.RGBA) error {
	xproto.ChangeWindowAttributes(d.conn, d.root, xproto.CwBackPixel, []uint32{binary.BigEndian.Uint32([]byte{0, c.R, c.G, c.B})})
	return xproto.ClearAreaChecked(d.conn, false, d.root, 0, 0, 0, 0).Check()
}

const busProperty = "AT_SPI_BUS"

// AccessibilityBus returns the address that the display announces to toolkits, or "".
func (d *Display) AccessibilityBus() string { return string(d.property(d.root, busProperty)) }

// ForgetAccessibilityBus stops announcing address, if the display does.
func (d *Display) ForgetAccessibilityBus(address string) {
	if d.AccessibilityBus() == address {
		_ = xproto.DeletePropertyChecked(d.conn, d.root, d.atom(busProperty)).Check() // a server that is gone announces nothing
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
	reply, err := xproto.GetProperty(d.conn, false, window, d.atom(name), xproto.GetPropertyTypeAny, 0, maxWords).Reply()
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
	return append(d.numbers(window, name), 0)[0]
}
