// Package desktop says what a display is, in terms that belong to no platform.
//
// Every [Display] can be captured. All else is an ability that it may lack, and
// that a type assertion finds: [WindowLister], [InputSender], [InputChecker], [InputOpener],
// [InputRouter], [MonitorLister], [ConsoleFinder], [Arranger], [WidgetReader] and [BoxAsker].
//
// Package host opens a display that is running, and package sandbox starts a
// private one. Package guard clicks only on what was seen.
//
// Coordinates are device pixels from the top left of the box that covers all monitors.
package desktop

import (
	"context"
	"errors"
	"image"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Display is a screen that can be captured. It is safe for concurrent use.
type Display interface {
	// System names the window system for messages, such as "X11" or "macOS".
	System() string
	// Capture returns what the screen shows, without the pointer.
	Capture(ctx context.Context) (*image.RGBA, error)
	// Close lets input that is under way finish, and makes waiting calls fail. It may be called more than once.
	Close()
}

// A WindowLister lists a display's windows.
type WindowLister interface {
	// Windows returns the windows on the screen, open menus included. Those that
	// are minimised or on another workspace are left out, and covered ones are not.
	Windows() (Windows, error)
	// ManagedWindows returns the applications' windows, shown or not, in no order of stacking.
	ManagedWindows() (Windows, error)
}

// An InputSender sends input that applications cannot tell from a device's.
type InputSender interface {
	Send(Input) error
}

// An InputChecker is an [InputSender] that may lack a permission or a service.
type InputChecker interface {
	// CheckInput says why no input can be sent, and asks the user nothing.
	CheckInput() error
}

// An InputOpener is an [InputSender] that needs the user's consent each time that it is opened.
type InputOpener interface {
	// OpenInput asks them. Call it before the capture that input is to be based on, since the question covers the screen.
	OpenInput(ctx context.Context) error
}

// A ConsoleFinder knows the window in which this process's console is shown.
type ConsoleFinder interface {
	// Console returns its ID, or 0.
	Console() uint32
}

// An InputRouter tells which window would get input. A window list cannot: a window
// may let clicks through or take them in its shadow, and the listed focus can lag behind.
type InputRouter interface {
	// ClickReceiver returns the one among windows that would get a click at p, or the zero window.
	ClickReceiver(windows Windows, p geom.ScreenPoint) Window
	// KeyReceiver returns the one among windows that would get a key, or the zero window.
	KeyReceiver(windows Windows) Window
}

// A MonitorLister lists a display's monitors.
type MonitorLister interface {
	// Monitors returns the parts of the screen that monitors show, the primary first. There is at least one.
	Monitors() []image.Rectangle
}

// An Arranger moves windows. Requests take effect in order, perhaps after the call has returned.
type Arranger interface {
	// Place moves and resizes a window's frame. The window keeps to its own least size and size steps.
	Place(id uint32, frame geom.ScreenBox) error
	// Maximise makes a window fill its monitor.
	Maximise(id uint32) error
	// Activate raises a window and gives it the focus.
	Activate(id uint32) error
}

// A WidgetReader reads applications' accessibility trees.
type WidgetReader interface {
	// Applications reads all that is shown by each application whose process is wanted.
	Applications(ctx context.Context, wanted func(pid int) bool) ([]Application, error)
}

// A BoxAsker lets the user mark a place on the screen.
type BoxAsker interface {
	// AskBox covers the screen with picture, and returns the box that the user drags
	// on it, or [ErrCancelled]. No click or key reaches an application meanwhile.
	AskBox(ctx context.Context, picture *image.RGBA) (geom.ScreenBox, error)
}

// ErrCancelled means that the user declined to drag a box.
var ErrCancelled = errors.New("cancelled")
