// Package host sees and clicks on the user's own display, the one that DISPLAY names.
//
// [Open] gives a [Display] under X11, which has windows and takes clicks.
// Elsewhere there is only [Screenshot].
package host

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"os"
	"runtime"
	"slices"

	"github.com/focusbench/focusbench/runner/desktop/guard"
	"github.com/focusbench/focusbench/runner/desktop/x11"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// ErrNotX11 is wrapped by [Open] on Wayland, Windows and macOS.
var ErrNotX11 = errors.New("needs X11")

// system names the window system, or returns "" for X11.
func system(goos string) string {
	session := os.Getenv("XDG_SESSION_TYPE")
	switch {
	case goos == "windows":
		return "Windows"
	case goos == "darwin":
		return "macOS"
	case session == "wayland" || session != "x11" && os.Getenv("WAYLAND_DISPLAY") != "":
		// DISPLAY may be set too, but it shows only some of the windows.
		return "Wayland"
	}
	return ""
}

// A Display is the user's X display. It is a [guard.Display], in the root
// window's coordinates.
type Display struct {
	name     string
	x        *x11.Display
	monitors []image.Rectangle
	// hidden holds the IDs of the windows that are painted over.
	hidden []uint32
}

// Open connects to the display that DISPLAY names. Close it when done.
func Open() (*Display, error) {
	if other := system(runtime.GOOS); other != "" {
		return nil, fmt.Errorf("%w, and this is %s", ErrNotX11, other)
	}
	name := os.Getenv("DISPLAY")
	if name == "" {
		return nil, errors.New("there is no display: DISPLAY is not set; run this in a terminal on your desktop")
	}
	x, err := x11.Open(name)
	if err != nil {
		return nil, err
	}
	return &Display{name: name, x: x, monitors: x.Monitors()}, nil
}

// Close ends the connection.
func (d *Display) Close() { d.x.Close() }

// Scale guesses from the monitors' heights how many device pixels make a logical one.
func (d *Display) Scale() int {
	const plainHeight = 1080.0
	scale := 1
	for _, m := range d.monitors {
		scale = max(scale, int(math.Round(float64(min(m.Dx(), m.Dy()))/plainHeight)))
	}
	return scale
}

// Windows lists the windows. A hidden one is there, but not for an agent to see.
func (d *Display) Windows() (x11.Windows, error) {
	windows, err := d.x.Windows()
	for i, w := range windows {
		if slices.Contains(d.hidden, w.ID) {
			windows[i].Fleeting = true
		}
	}
	return windows, err
}

// Capture returns what the monitors show, with hidden windows painted over.
func (d *Display) Capture() (*image.RGBA, error) {
	sight, _, err := d.look()
	return sight.Pixels, err
}

// Look returns the windows and what [Display.Capture] would.
func (d *Display) Look() (guard.Sight, error) {
	sight, _, err := d.look()
	return sight, err
}

// look also returns the screen as the user sees it.
func (d *Display) look() (sight guard.Sight, whole *image.RGBA, err error) {
	if sight.Windows, err = d.Windows(); err != nil {
		return sight, nil, err
	}
	if whole, err = d.x.Capture(); err != nil {
		return sight, nil, err
	}
	sight.Pixels = image.NewRGBA(whole.Rect)
	paint(sight.Pixels, whole.Rect, color.Black)
	for _, m := range d.monitors {
		draw.Draw(sight.Pixels, m, whole, m.Min, draw.Src)
	}
	d.paintHidden(sight, whole)
	return sight, whole, nil
}

func paint(img *image.RGBA, area image.Rectangle, colour color.Color) {
	draw.Draw(img, area, image.NewUniform(colour), image.Point{}, draw.Src)
}

// Click clicks at p, unless a capture does not show that place, or a hidden window would get the click.
func (d *Display) Click(p geom.ScreenPoint, button x11.Button) error {
	windows, err := d.x.Windows()
	if err != nil {
		return err
	}
	if err := d.shows(windows, p); err != nil {
		return fmt.Errorf("clicked nothing: %w", err)
	}
	if slices.Contains(d.hidden, d.x.Receiver(windows, p).ID) {
		return fmt.Errorf("clicked nothing: %w", onTerminal(p))
	}
	return d.x.Click(p, button)
}

// shows returns an error unless a capture has the screen's own pixel at p.
func (d *Display) shows(windows x11.Windows, p geom.ScreenPoint) error {
	// The server would push the pointer onto a monitor, and click there.
	if !slices.ContainsFunc(d.monitors, p.Pixel().In) {
		return fmt.Errorf("%v is on no monitor", p)
	}
	if slices.Contains(d.hidden, guard.WindowAt(windows, p).ID) {
		return onTerminal(p)
	}
	return nil
}

func onTerminal(p geom.ScreenPoint) error {
	return fmt.Errorf("%v is on the terminal, which is blanked out; --show-terminal leaves it in", p)
}

// AskTarget freezes the screen, and has the user drag a box on it. The error is
// [x11.ErrCancelled] if they decline.
func (d *Display) AskTarget(ctx context.Context) (guard.Sight, geom.ScreenBox, error) {
	sight, whole, err := d.look()
	if err != nil {
		return sight, geom.ScreenBox{}, err
	}
	box, err := x11.Drag(ctx, d.name, whole)
	if err != nil {
		return sight, box, err
	}
	return sight, box, d.shows(sight.Windows, box.Centre())
}
