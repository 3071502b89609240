package x11

import (
	"cmp"
	"encoding/binary"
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
func Open(name string) (*Display, error) { return open(name, Connect) }

// open finds a display's socket and cookie, and gives them to connect.
func open(name string, connect func(net.Conn, Cookie) (*Display, error)) (*Display, error) {
	match := localName.FindStringSubmatch(name)
	if match == nil {
		return nil, fmt.Errorf("%q is not the first screen of an X display on this machine; write it like :0", name)
	}
	socket, err := dial(match[1])
	if err != nil {
		return nil, fmt.Errorf("no X server is running on display %s: %w", name, err)
	}
	const greetingLimit = 10 * time.Second
	timer := time.AfterFunc(greetingLimit, func() { socket.Close() })
	defer timer.Stop()
	home, _ := os.UserHomeDir()
	path := cmp.Or(os.Getenv("XAUTHORITY"), filepath.Join(home, ".Xauthority"))
	authority, _ := os.ReadFile(path) // a server may ask for no cookie
	host, _ := os.Hostname()
	display, err := connect(socket, findCookie(authority, host, match[1]))
	if err != nil {
		return nil, fmt.Errorf("display %s: %w; check that it answers, and that XAUTHORITY names the file with its cookie (tried %s)", name, err, path)
	}
	return display, nil
}

// dial tries a display's two sockets in the order that X applications do.
func dial(number string) (net.Conn, error) {
	path := "/tmp/.X11-unix/X" + number
	if runtime.GOOS == "linux" {
		if socket, err := net.Dial("unix", "@"+path); err == nil {
			return socket, nil
		}
	}
	return net.Dial("unix", path)
}

// findCookie returns the cookie that an Xauthority file offers to a local
// display, or the zero cookie.
func findCookie(file []byte, host, number string) Cookie {
	const localFamily, anyFamily = 0x100, 0xffff
	take := func(n int) []byte {
		taken := make([]byte, n)
		file = file[copy(taken, file):]
		return taken
	}
	short := func() int { return int(binary.BigEndian.Uint16(take(2))) }
	field := func() string { return string(take(short())) }
	for len(file) > 0 {
		family, address, display, protocol, secret := short(), field(), field(), field(), field()
		here := family == anyFamily || family == localFamily && address == host
		if here && (display == "" || display == number) && protocol == cookieProtocol && len(secret) == len(Cookie{}) {
			return Cookie([]byte(secret))
		}
	}
	return Cookie{}
}
