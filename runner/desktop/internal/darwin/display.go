// Package darwin is the [desktop.Display] of macOS.
//
// Only system_darwin.go calls macOS. All else works through the interface system, and is tested everywhere.
package darwin

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"sync"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A system is macOS.
type system interface {
	// mayCapture and mayControl report the permissions Screen Recording and Accessibility.
	mayCapture() bool
	mayControl() bool
	// monitors lists the main one first.
	monitors() []monitor
	// screenshot returns a picture file of a monitor's frame, with all its pixels.
	screenshot(context.Context, frame) ([]byte, error)
	// windows returns the window server's list as JSON, the topmost first.
	windows(onScreenOnly bool) []byte
	postMouse(mouseEvent)
	// postWheel turns the wheel by lines, up and to the left if positive.
	postWheel(up, left int32, flags uint64)
	postKey(keyEvent)
}

const grant = "turn it on for your terminal in System Settings > Privacy & Security > %s, and start the terminal again"

var (
	errNoCapture = fmt.Errorf("macOS would show only the wallpaper, without the permission Screen Recording; "+grant, "Screen Recording")
	errNoControl = fmt.Errorf("macOS would drop every click, without the permission Accessibility; "+grant, "Accessibility")
)

// A Display is the user's. It is safe for concurrent use.
type Display struct {
	system system
	// sending is held while keys or buttons are down.
	sending sync.Mutex
}

// open names both permissions if both are missing, since each takes a restart of the terminal.
func open(s system) (*Display, error) {
	d := &Display{system: s}
	if !s.mayCapture() {
		return nil, errors.Join(errNoCapture, d.CheckInput())
	}
	if len(s.monitors()) == 0 {
		return nil, errors.New("there is no display: macOS lists no monitor; run this in a terminal on your desktop")
	}
	return d, nil
}

// System implements [desktop.Display].
func (*Display) System() string { return "macOS" }

// Close lets input that is under way finish.
func (d *Display) Close() {
	d.sending.Lock()
	defer d.sending.Unlock()
}

func (d *Display) layout() layout { return layoutOf(d.system.monitors()) }

// Monitors implements [desktop.MonitorLister].
func (d *Display) Monitors() []image.Rectangle { return d.layout().places() }

// Capture implements [desktop.Display]. A monitor that is coarser than another is enlarged to match.
func (d *Display) Capture(ctx context.Context) (*image.RGBA, error) {
	if !d.system.mayCapture() {
		return nil, errNoCapture
	}
	l := d.layout()
	whole := image.NewRGBA(l.size().Box().Rect())
	draw.Draw(whole, whole.Rect, image.Black, image.Point{}, draw.Src)
	for i, place := range l.places() {
		pixels, err := d.captureMonitor(ctx, l.monitors[i].frame)
		if err != nil {
			return nil, fmt.Errorf("capturing the screen: %w", err)
		}
		if pixels.Rect.Size() != place.Size() {
			pixels = screen.Resize(pixels, geom.Size{W: place.Dx(), H: place.Dy()})
		}
		draw.Draw(whole, place, pixels, image.Point{}, draw.Src)
	}
	return whole, nil
}

func (d *Display) captureMonitor(ctx context.Context, f frame) (*image.RGBA, error) {
	file, err := d.system.screenshot(ctx, f)
	if err != nil {
		return nil, err
	}
	picture, err := screen.FromFile(file, nil)
	if err != nil {
		return nil, err
	}
	return picture.Pixels()
}
