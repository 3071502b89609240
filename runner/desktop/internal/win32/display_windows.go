package win32

import (
	"context"
	"errors"
	"fmt"
	"image"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/kbinani/screenshot"
	"golang.org/x/sys/windows"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Display is the desktop of this process. It is safe for concurrent use.
type Display struct {
	// sending is held while keys or buttons are down.
	sending sync.Mutex
	// bounds covers all monitors as they were at the latest capture, to which points and frames refer.
	bounds atomic.Pointer[image.Rectangle]
}

// Open returns the display, whose coordinates are physical pixels whatever each monitor's scale.
func Open() (*Display, error) {
	usePhysicalPixels()
	d := new(Display)
	if d.measure().Empty() {
		return nil, errors.New("there is no display: Windows lists no monitor; run this in a terminal on your desktop")
	}
	return d, nil
}

func (d *Display) measure() image.Rectangle {
	all := allMonitors()
	d.bounds.Store(&all)
	return all
}

func (d *Display) origin() image.Point { return d.bounds.Load().Min }

// System implements [desktop.Display].
func (*Display) System() string { return "Windows" }

// Close lets input that is under way finish.
func (d *Display) Close() {
	d.sending.Lock()
	defer d.sending.Unlock()
}

// Size returns that of the box that covers all monitors.
func (d *Display) Size() geom.Size {
	all := d.bounds.Load()
	return geom.Size{W: all.Dx(), H: all.Dy()}
}

// Capture implements [desktop.Display].
func (d *Display) Capture(context.Context) (*image.RGBA, error) {
	runtime.LockOSThread() // a device context must be released by the thread that took it
	defer runtime.UnlockOSThread()
	pixels, err := screenshot.CaptureRect(d.measure())
	if err != nil {
		return nil, fmt.Errorf("capturing the screen: %w; is it locked, or its remote session minimised?", err)
	}
	return pixels, nil
}

// Monitors implements [desktop.MonitorLister].
func (d *Display) Monitors() []image.Rectangle {
	all := d.bounds.Load()
	var list []image.Rectangle
	for _, m := range monitors() {
		place := len(list)
		if m.Min == (image.Point{}) { // the primary
			place = 0
		}
		list = slices.Insert(list, place, m.Sub(all.Min))
	}
	if list == nil {
		return []image.Rectangle{all.Sub(all.Min)}
	}
	return list
}

// Windows implements [desktop.WindowLister].
func (d *Display) Windows() (desktop.Windows, error) { return d.list(facts.shown) }

// ManagedWindows implements [desktop.WindowLister].
func (d *Display) ManagedWindows() (desktop.Windows, error) {
	return d.list(func(f facts) bool { return !f.outer.Empty() })
}

func (d *Display) list(wanted func(facts) bool) (desktop.Windows, error) {
	all, err := visibleWindows()
	if err != nil {
		return nil, fmt.Errorf("listing the windows: %w", err)
	}
	all = slices.DeleteFunc(all, func(f facts) bool { return !wanted(f) })
	return describe(all, d.origin(), uint32(windows.GetForegroundWindow())), nil
}

// The kinds of ancestor.
const (
	topLevel = 2 // GA_ROOT
	topOwner = 3 // GA_ROOTOWNER
)

// ClickReceiver implements [desktop.InputRouter].
func (d *Display) ClickReceiver(list desktop.Windows, p geom.ScreenPoint) desktop.Window {
	at := p.Pixel().Add(d.origin())
	under := call(windowFromPoint, uintptr(uint64(uint32(at.X))|uint64(uint32(at.Y))<<32)) // a POINT fills one register
	w, _ := list.ByID(uint32(call(getAncestor, under, topLevel)))
	return w
}

// KeyReceiver implements [desktop.InputRouter].
func (*Display) KeyReceiver(list desktop.Windows) desktop.Window {
	w, _ := list.ByID(uint32(windows.GetForegroundWindow()))
	return w
}

// Console implements [desktop.ConsoleFinder]. Windows Terminal owns a hidden window for each of its consoles.
func (*Display) Console() uint32 { return uint32(call(getAncestor, call(getConsoleWindow), topOwner)) }

// Place implements [desktop.Arranger].
func (d *Display) Place(id uint32, frame geom.ScreenBox) error {
	const keepOrderAndFocus = 0x4 | 0x10
	outer := factsOf(windows.HWND(id)).outerFor(frame.Rect().Add(d.origin()))
	ok, _, err := setWindowPos.Call(uintptr(id), 0,
		uintptr(outer.Min.X), uintptr(outer.Min.Y), uintptr(outer.Dx()), uintptr(outer.Dy()), keepOrderAndFocus)
	if ok == 0 {
		return fmt.Errorf("placing a window: %w", err)
	}
	return nil
}

// Maximise implements [desktop.Arranger].
func (*Display) Maximise(id uint32) error {
	call(showWindowAsync, uintptr(id), windows.SW_MAXIMIZE)
	return nil
}

// Activate implements [desktop.Arranger]. Only the thread that has the focus may hand it on, so this one joins it for a moment.
func (*Display) Activate(id uint32) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	own := uintptr(windows.GetCurrentThreadId())
	if focused, err := windows.GetWindowThreadProcessId(windows.GetForegroundWindow(), nil); err == nil {
		call(attachThreadInput, own, uintptr(focused), 1)
		defer call(attachThreadInput, own, uintptr(focused), 0)
	}
	call(setForegroundWindow, uintptr(id))
	return nil
}

// Busy names the programs, of the processes that are wanted, that have a window which is not reading its messages.
func Busy(wanted func(pid int) bool) (programs []string) {
	const doNothing, patienceMS = 0, 30 // WM_NULL
	// A list that cannot be had shows nobody to be busy.
	all, _ := visibleWindows()
	for _, f := range all {
		if wanted(f.pid) && call(sendMessageTimeout, uintptr(f.handle), doNothing, 0, 0, 0, patienceMS, 0) == 0 {
			programs = append(programs, f.program)
		}
	}
	return programs
}
