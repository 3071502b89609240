package x11

import (
	"crypto/rand"
	"encoding/binary"
	"net"

	"github.com/jezek/xgb"
)

const cookieProtocol = "MIT-MAGIC-COOKIE-1"

// The address families of an Xauthority file.
const (
	localFamily = 0x100
	anyFamily   = 0xffff
)

// A Cookie is the secret that lets a client use an X server.
type Cookie [16]byte

// NewCookie returns a random cookie.
func NewCookie() Cookie {
	var c Cookie
	_, _ = rand.Read(c[:]) // never fails
	return c
}

// Authority returns an Xauthority file that offers c to one display number, or to any for "".
func (c Cookie) Authority(display string) []byte {
	file := binary.BigEndian.AppendUint16(nil, anyFamily)
	for _, field := range []string{"", display, cookieProtocol, string(c[:])} {
		file = append(binary.BigEndian.AppendUint16(file, uint16(len(field))), field...)
	}
	return file
}

// greeting returns the X protocol's connection setup request, carrying c.
func (c Cookie) greeting() []byte {
	const header = 12
	const majorVersion = 11
	request := make([]byte, header+xgb.Pad(len(cookieProtocol)))
	request[0] = 'l' // little-endian
	xgb.Put16(request[2:], majorVersion)
	xgb.Put16(request[6:], uint16(len(cookieProtocol)))
	xgb.Put16(request[8:], uint16(len(c)))
	copy(request[header:], cookieProtocol)
	return append(request, c[:]...)
}

// authorised sends its own greeting in place of the first write. xgb takes a
// cookie only from the process's XAUTHORITY, which cannot serve several displays.
type authorised struct {
	net.Conn
	greeting []byte
}

func (a *authorised) Write(data []byte) (int, error) {
	if a.greeting == nil {
		return a.Conn.Write(data)
	}
	_, err := a.Conn.Write(a.greeting)
	a.greeting = nil
	return len(data), err
}
