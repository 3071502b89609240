// Package portal is the [desktop.Display] of Wayland, through the desktop portals. It needs no Xwayland.
//
// The desktop asks the user before the first screenshot, and before input. Wayland has no window list;
// under GNOME one comes from the extension that [InstallExtension] writes.
package portal

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"image"
	"net/url"
	"os"
	"sync"
	"time"

	"github.com/godbus/dbus/v5"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

const (
	portalName = "org.freedesktop.portal.Desktop"
	portalPath = "/org/freedesktop/portal/desktop"
	prefix     = "org.freedesktop.portal."
	// patience is how long the user has to answer the desktop's question.
	patience = 2 * time.Minute
)

// A Display is the user's. It is safe for concurrent use.
type Display struct {
	bus    *dbus.Conn
	portal dbus.BusObject

	// mu is held while keys or buttons are down, and guards the rest.
	mu sync.Mutex
	// size is that of the latest screenshot, and remote is nil until the user has allowed input.
	size   geom.Size
	remote *remote
}

// Open connects to the user's session, and asks them nothing. The display is a [desktop.WindowLister] if the extension answers.
func Open() (desktop.Display, error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup()
	if err == nil {
		err = errors.Join(bus.Auth(nil), bus.Hello())
	}
	if err != nil {
		return nil, fmt.Errorf("there is no display: Wayland is reached through the session bus, and that does not answer: %w", err)
	}
	d := &Display{bus: bus, portal: bus.Object(portalName, portalPath)}
	if err := d.check("Screenshot"); err != nil {
		bus.Close()
		return nil, err
	}
	return withExtension(d), nil
}

// check returns an error unless the desktop has the named portal.
func (d *Display) check(name string) error {
	if _, err := d.portal.GetProperty(prefix + name + ".version"); err != nil {
		return fmt.Errorf("this Wayland desktop has no %s portal; it needs xdg-desktop-portal, and a back end "+
			"for it such as xdg-desktop-portal-gnome: %w", name, err)
	}
	return nil
}

// System implements [desktop.Display].
func (*Display) System() string { return "Wayland" }

// Close lets input that is under way finish. The desktop then takes back its leave to send any.
func (d *Display) Close() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.bus.Close()
}

type options = map[string]any

var errRefused = errors.New("refused")

// request calls a method that answers by a signal, perhaps after asking the user. Its options follow args.
func (d *Display) request(ctx context.Context, method string, with options, args ...any) (map[string]dbus.Variant, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, fmt.Errorf("the desktop's question had no answer in %v", patience))
	defer cancel()
	signals := make(chan *dbus.Signal, 16)
	d.bus.Signal(signals) // before the call, or a quick answer would be missed
	defer d.bus.RemoveSignal(signals)
	with["handle_token"] = rand.Text()
	var handle dbus.ObjectPath
	if err := d.portal.CallWithContext(ctx, prefix+method, 0, append(args, with)...).Store(&handle); err != nil {
		return nil, err
	}
	for {
		select {
		case <-ctx.Done():
			d.bus.Object(portalName, handle).Go(prefix+"Request.Close", dbus.FlagNoReplyExpected, nil)
			return nil, context.Cause(ctx)
		case signal, open := <-signals:
			if !open {
				return nil, dbus.ErrClosed
			}
			if signal.Path == handle && signal.Name == prefix+"Request.Response" {
				return resultsOf(signal)
			}
		}
	}
}

func resultsOf(response *dbus.Signal) (results map[string]dbus.Variant, err error) {
	var code uint32
	if err := dbus.Store(response.Body, &code, &results); err != nil || code == 0 {
		return results, err
	}
	return nil, errRefused
}

// Capture implements [desktop.Display].
func (d *Display) Capture(ctx context.Context) (*image.RGBA, error) {
	results, err := d.request(ctx, "Screenshot.Screenshot", options{"interactive": false}, "")
	if errors.Is(err, errRefused) {
		return nil, errors.New("the desktop refused a screenshot, and GNOME remembers that; to be asked again, run: " + forgetRefusal)
	}
	if err != nil {
		return nil, fmt.Errorf("capturing the screen: %w", err)
	}
	address, _ := results["uri"].Value().(string)
	pixels, err := takeFile(address)
	if err != nil {
		return nil, fmt.Errorf("reading the desktop's screenshot: %w", err)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.size = geom.Size{W: pixels.Rect.Dx(), H: pixels.Rect.Dy()}
	return pixels, nil
}

const forgetRefusal = "gdbus call --session --dest org.freedesktop.impl.portal.PermissionStore " +
	"--object-path /org/freedesktop/impl/portal/PermissionStore " +
	"--method org.freedesktop.impl.portal.PermissionStore.Delete screenshot screenshot"

// takeFile reads a screenshot and deletes it, since the portal leaves it among the user's pictures.
func takeFile(address string) (*image.RGBA, error) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Scheme != "file" {
		return nil, fmt.Errorf("%q is no file", address)
	}
	data, err := os.ReadFile(parsed.Path)
	if err := errors.Join(err, os.Remove(parsed.Path)); err != nil {
		return nil, err
	}
	picture, err := screen.FromFile(data, nil)
	if err != nil {
		return nil, err
	}
	return picture.Pixels()
}
