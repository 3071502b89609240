package x11

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"time"
)

// localName matches the name of a display on this machine, and gives its number.
var localName = regexp.MustCompile(`^(?:unix)?:(\d+)(?:\.0)?$`)

// Open connects to a running display of this machine, such as ":0", with the
// user's X authority. It never tries another display, not even for an empty name.
func Open(name string) (*Display, error) {
	match := localName.FindStringSubmatch(name)
	if match == nil {
		return nil, fmt.Errorf("%q is not the first screen of an X display on this machine; write it like :0", name)
	}
	number := match[1]
	home, _ := os.UserHomeDir()
	path := cmp.Or(os.Getenv("XAUTHORITY"), filepath.Join(home, ".Xauthority"))
	authority, _ := os.ReadFile(path) // a server may ask for no cookie
	hostname, _ := os.Hostname()
	display, err := connectLocal(number, findCookie(authority, hostname, number))
	if cause, ok := errors.AsType[*net.OpError](err); ok && errors.Is(err, errNoServer) {
		return nil, fmt.Errorf("%w on display %s: %w", errNoServer, name, cause)
	}
	if err != nil {
		return nil, fmt.Errorf("display %s: %w; check that it answers, "+
			"and that XAUTHORITY names the file with its cookie (tried %s)", name, err, path)
	}
	return display, nil
}

// connectLocal tries a display's two sockets in the order that X applications do.
func connectLocal(number string, cookie Cookie) (*Display, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	if runtime.GOOS == "linux" {
		if display, err := Connect(ctx, AbstractSocket(number), cookie); !errors.Is(err, errNoServer) {
			return display, err
		}
	}
	return Connect(ctx, socketPrefix+number, cookie)
}

const socketPrefix = "/tmp/.X11-unix/X"

// AbstractSocket returns the address of a display's socket that has no file. Only Linux has them.
func AbstractSocket(number string) string { return "@" + socketPrefix + number }

// findCookie returns the cookie that an Xauthority file offers to a local
// display, or the zero cookie.
func findCookie(file []byte, host, number string) Cookie {
	take := func(n int) []byte {
		taken := make([]byte, n)
		file = file[copy(taken, file):]
		return taken
	}
	short := func() int { return int(binary.BigEndian.Uint16(take(2))) }
	field := func() string { return string(take(short())) }
	for len(file) > 0 {
		family := short()
		address := field()
		display := field()
		protocol := field()
		secret := field()
		here := family == anyFamily || family == localFamily && address == host
		offered := here && (display == "" || display == number)
		if offered && protocol == cookieProtocol && len(secret) == len(Cookie{}) {
			return Cookie([]byte(secret))
		}
	}
	return Cookie{}
}
