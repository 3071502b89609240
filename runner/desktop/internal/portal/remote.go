package portal

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/godbus/dbus/v5"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/gesture"
)

// The portal's devices.
const keyboard, pointer uint32 = 1, 2

// A remote is the user's leave to send input, and the monitors that they shared with it.
type remote struct {
	portal   dbus.BusObject
	session  dbus.ObjectPath
	devices  uint32
	monitors []monitor
}

// A monitor is a stream, which is never read, and its place in the compositor's units.
type monitor struct {
	stream uint32
	place  image.Rectangle
}

// CheckInput implements [desktop.InputChecker].
func (d *Display) CheckInput() error { return d.check("RemoteDesktop") }

// OpenInput implements [desktop.InputOpener].
func (d *Display) OpenInput(ctx context.Context) error {
	const dialogFades = 500 * time.Millisecond
	r, err := d.startRemote(ctx)
	switch {
	case errors.Is(err, errRefused):
		return errors.New("the desktop refused remote control, which clicking needs")
	case err != nil:
		return fmt.Errorf("asking the desktop for remote control: %w", err)
	case r.devices&pointer == 0:
		return errors.New(`the screen was shared without the pointer; try again, and turn on "Allow remote interaction" in the desktop's dialog`)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.remote = r
	// The first event of each device is lost while applications learn that it exists.
	if r.devices&keyboard != 0 {
		err = gesture.Tap(desktop.KeyShift, (&device{remote: r}).setKey)
	}
	err = errors.Join(err, r.notify("PointerMotion", 0.0, 0.0))
	time.Sleep(dialogFades)
	return err
}

func (d *Display) startRemote(ctx context.Context) (*remote, error) {
	const monitors uint32 = 1
	results, err := d.request(ctx, "RemoteDesktop.CreateSession", options{"session_handle_token": rand.Text()})
	if err != nil {
		return nil, err
	}
	r := &remote{portal: d.portal, session: dbus.ObjectPath(fmt.Sprint(results["session_handle"].Value()))}
	if _, err := d.request(ctx, "RemoteDesktop.SelectDevices", options{"types": keyboard | pointer}, r.session); err != nil {
		return nil, err
	}
	if _, err := d.request(ctx, "ScreenCast.SelectSources", options{"types": monitors, "multiple": true}, r.session); err != nil {
		return nil, err
	}
	if results, err = d.request(ctx, "RemoteDesktop.Start", options{}, r.session, ""); err != nil {
		return nil, err
	}
	r.devices, _ = results["devices"].Value().(uint32)
	r.monitors, err = monitorsIn(results["streams"])
	return r, err
}

func monitorsIn(value dbus.Variant) ([]monitor, error) {
	var streams []struct {
		Node  uint32
		Facts map[string]dbus.Variant
	}
	if value.Value() == nil || value.Store(&streams) != nil {
		return nil, errors.New("no monitor was shared")
	}
	var monitors []monitor
	for _, stream := range streams {
		corner := pairIn(stream.Facts["position"])
		monitors = append(monitors, monitor{stream.Node, image.Rectangle{Min: corner, Max: corner.Add(pairIn(stream.Facts["size"]))}})
	}
	return monitors, nil
}

// pairIn returns zeros for a value that is missing.
func pairIn(value dbus.Variant) image.Point {
	var pair struct{ X, Y int32 }
	if value.Value() != nil {
		_ = value.Store(&pair)
	}
	return image.Pt(int(pair.X), int(pair.Y))
}

func (r *remote) notify(event string, args ...any) error {
	if err := r.portal.Call(prefix+"RemoteDesktop.Notify"+event, 0, append([]any{r.session, options{}}, args...)...).Err; err != nil {
		return fmt.Errorf("sending input: %w", err)
	}
	return nil
}

// Send implements [desktop.InputSender]. Its points are in the latest capture.
func (d *Display) Send(input desktop.Input) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.remote == nil || d.size.Pixels() == 0 {
		return errors.New("input on Wayland needs OpenInput and a capture first")
	}
	return gesture.Send(&device{remote: d.remote, size: d.size}, d.size, input)
}
