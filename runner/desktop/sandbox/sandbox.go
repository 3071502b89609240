// Package sandbox runs private Linux desktops: Xvfb, Openbox, D-Bus and AT-SPI.
//
// [Start] a desktop, [Desktop.Launch] programs on it, drive it through its
// Display, and [Desktop.Close] it. A desktop has its own home folder, X
// authority and environment, never runs as root and never touches the user's
// display. Any number can run at once, and none outlives the process that
// started it. Its programs keep their user's other rights, unless [Options.Confine] is set.
//
// Only [Options.Borrow] puts a desktop's programs on a display that others use.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"image/color"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/atspi"
	"github.com/focusbench/focusbench/runner/desktop/internal/x11"
	"github.com/focusbench/focusbench/runner/requirements"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// Options says how a desktop looks. Those before Monitors are required, except Dark.
type Options struct {
	// Size is in device pixels, of which Scale make one logical pixel.
	Size       geom.Size
	Scale      int
	Dark       bool
	Background color.RGBA
	FontFamily string
	FontPoints int
	// Theme names the Openbox theme that draws title bars and borders.
	Theme string
	// Monitors divides the screen, and Primary is one of them or empty.
	Monitors []geom.ScreenBox
	Primary  geom.ScreenBox
	// Home is copied into the home folder.
	Home fs.FS
	// Wallpaper is the path in Home of a picture that is tiled in place of Background.
	Wallpaper string
	// Icons names an icon theme. The default is Adwaita.
	Icons string
	// Language is a locale without its encoding, such as "de_DE". The default is English.
	Language string
	// Borrow names a running X display, such as ":1", or [Here], to use in place of Xvfb. It
	// keeps its own size, background, monitors and window manager.
	Borrow string
	// Confine, if set, runs the whole desktop under bubblewrap. It cannot go with Borrow.
	Confine *Confinement
}

// A Display is a desktop's display. It has all of these abilities.
type Display interface {
	desktop.Display
	desktop.WindowLister
	desktop.InputSender
	desktop.InputRouter
	desktop.MonitorLister
	desktop.Arranger
	desktop.WidgetReader
}

// A Desktop is a running private desktop.
type Desktop struct {
	Display Display

	// x is nil if the desktop is [Bare].
	x             *x11.Display
	accessibility *atspi.Bus
	// usersBus is the accessibility bus that a borrowed display announces, if any.
	// Qt 5 joins it whatever its environment says.
	usersBus *atspi.Bus
	options  Options
	size     geom.Size
	place    place
	folder   *os.Root
}

// Check returns an error unless this machine can run a desktop and the given
// programs. It names all that are missing.
func Check(programs ...string) error {
	if runtime.GOOS != "linux" {
		return ErrNotLinux
	}
	return requirements.CheckDesktop(programs...)
}

// ErrNotLinux is returned on other systems.
var ErrNotLinux = errors.New("a private desktop needs Linux")

// Start returns an empty desktop. ctx limits only the start.
func Start(ctx context.Context, options Options) (*Desktop, error) {
	if err := Check(); err != nil && (!Bare || options.Borrow == "") {
		return nil, err
	}
	if options.Confine != nil && options.Borrow != "" {
		return nil, errors.New("a confined desktop cannot borrow a display")
	}
	place, err := newPlace(options)
	if err != nil {
		return nil, fmt.Errorf("starting a desktop: %w", err)
	}
	d := &Desktop{options: options, place: place}
	if err := d.start(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("starting a desktop: %w", err), d.Close())
	}
	return d, nil
}

func (d *Desktop) start(ctx context.Context) error {
	if err := d.writeFiles(); err != nil {
		return err
	}
	if Bare {
		return d.borrowOwn()
	}
	connect := d.startServer
	if d.Borrowed() {
		connect = d.borrow
	}
	if err := connect(ctx); err != nil {
		return err
	}
	d.Display = accessibleDisplay{Display: d.x, owner: d}
	d.size = d.x.Size
	return d.startSession(ctx)
}

// Size returns the size of the screen. That of a borrowed display need not be [Options.Size].
func (d *Desktop) Size() geom.Size { return d.size }

// Home returns the path of the home folder, as the programs know it: /tmp/desk-N/home or, if confined, /desk/home.
func (d *Desktop) Home() string { return d.path("home") }

func (d *Desktop) onX() xPlace { return d.place.(xPlace) }

func (d *Desktop) path(name string) string { return filepath.Join(d.place.folder(), name) }

// An accessibleDisplay adds a desktop's accessibility buses to its X display.
type accessibleDisplay struct {
	*x11.Display
	owner *Desktop
}

// Applications implements [desktop.WidgetReader] for the desktop's own programs.
func (a accessibleDisplay) Applications(ctx context.Context, wanted func(int) bool) ([]desktop.Application, error) {
	d := a.owner
	apps, err := d.accessibility.Applications(ctx, wanted)
	if err != nil || d.usersBus == nil {
		return apps, err
	}
	more, err := d.usersBus.Applications(ctx, func(pid int) bool { return d.place.runs(pid) && wanted(pid) })
	return append(apps, more...), err
}

// Close ends every program and removes the desktop's files. Call it once.
func (d *Desktop) Close() error {
	if d.accessibility != nil {
		if d.Borrowed() {
			d.x.ForgetAccessibilityBus(d.accessibility.Address)
		}
		d.accessibility.Close()
	}
	if d.usersBus != nil {
		d.usersBus.Close()
	}
	if d.x != nil {
		d.x.Close()
	}
	if d.folder != nil {
		d.folder.Close()
	}
	return d.place.close()
}
