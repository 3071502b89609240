package darwin

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"sync"
	"time"
	"unsafe"

	"github.com/ebitengine/purego"
	"github.com/ebitengine/purego/objc"
)

// Open returns the user's display, or says which permissions are missing.
func Open() (*Display, error) {
	m, err := load()
	if err != nil {
		return nil, fmt.Errorf("loading the frameworks of macOS: %w", err)
	}
	return open(m)
}

// macOS is the [system]. Each field is the C function of its name.
type macOS struct {
	AXIsProcessTrusted              func() bool
	CFRelease                       func(object uintptr)
	CGDisplayBounds                 func(display uint32) frame
	CGDisplayCopyDisplayMode        func(display uint32) uintptr
	CGDisplayModeGetPixelWidth      func(mode uintptr) uint
	CGEventCreateKeyboardEvent      func(source uintptr, code uint16, down bool) uintptr
	CGEventCreateMouseEvent         func(source uintptr, kind uint32, at point, button uint32) uintptr
	CGEventCreateScrollWheelEvent2  func(source uintptr, unit, wheels uint32, first, second, third int32) uintptr
	CGEventKeyboardSetUnicodeString func(event uintptr, length uint, text *uint16)
	CGEventPost                     func(tap uint32, event uintptr)
	CGEventSetFlags                 func(event uintptr, flags uint64)
	CGEventSetIntegerValueField     func(event uintptr, field uint32, value int64)
	CGGetActiveDisplayList          func(most uint32, displays, count *uint32) int32
	CGPreflightScreenCaptureAccess  func() bool
	CGWindowListCopyWindowInfo      func(options, relativeTo uint32) uintptr
}

var load = sync.OnceValues(func() (*macOS, error) {
	for _, name := range []string{"Foundation", "CoreGraphics", "ApplicationServices"} {
		if _, err := purego.Dlopen("/System/Library/Frameworks/"+name+".framework/"+name, purego.RTLD_NOW|purego.RTLD_GLOBAL); err != nil {
			return nil, err
		}
	}
	m := new(macOS)
	for field, function := range reflect.ValueOf(m).Elem().Fields() {
		address, err := purego.Dlsym(purego.RTLD_DEFAULT, field.Name)
		if err != nil {
			return nil, err
		}
		purego.RegisterFunc(function.Addr().Interface(), address)
	}
	return m, nil
})

func (m *macOS) mayCapture() bool { return m.CGPreflightScreenCaptureAccess() }
func (m *macOS) mayControl() bool { return m.AXIsProcessTrusted() }

func (m *macOS) monitors() []monitor {
	var displays [32]uint32
	var count uint32
	m.CGGetActiveDisplayList(uint32(len(displays)), &displays[0], &count)
	var list []monitor
	for _, display := range displays[:count] {
		found := monitor{frame: m.CGDisplayBounds(display), scale: 1}
		if mode := m.CGDisplayCopyDisplayMode(display); mode != 0 {
			found.scale = float64(m.CGDisplayModeGetPixelWidth(mode)) / found.frame.Width
			m.CFRelease(mode)
		}
		list = append(list, found)
	}
	return list
}

// screenshot uses the system's own program, since the functions for this come and go between versions.
func (*macOS) screenshot(ctx context.Context, f frame) ([]byte, error) {
	dir, err := os.MkdirTemp("", "focusbench")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	file := filepath.Join(dir, "screen.png")
	area := fmt.Sprintf("-R%.0f,%.0f,%.0f,%.0f", f.X, f.Y, f.Width, f.Height)
	if output, err := exec.CommandContext(ctx, "/usr/sbin/screencapture", "-x", "-tpng", area, file).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("screencapture: %w: %s", err, output)
	}
	return os.ReadFile(file)
}

func (m *macOS) windows(onScreenOnly bool) []byte {
	const onScreen, withoutDesktop = 1, 16
	options := uint32(withoutDesktop)
	if onScreenOnly {
		options |= onScreen
	}
	list := m.CGWindowListCopyWindowInfo(options, 0)
	if list == 0 {
		return nil
	}
	defer m.CFRelease(list)
	runtime.LockOSThread() // a pool belongs to its thread
	defer runtime.UnlockOSThread()
	pool := objc.ID(objc.GetClass("NSAutoreleasePool")).Send(objc.RegisterName("new"))
	defer pool.Send(objc.RegisterName("drain"))
	data := objc.ID(objc.GetClass("NSJSONSerialization")).Send(objc.RegisterName("dataWithJSONObject:options:error:"), list, 0, 0)
	start := objc.Send[*byte](data, objc.RegisterName("bytes"))
	return bytes.Clone(unsafe.Slice(start, objc.Send[uint](data, objc.RegisterName("length"))))
}

// post sends an event and releases it. macOS drops events that come too fast, or just before the program ends.
func (m *macOS) post(event uintptr, flags uint64) {
	const hardwareTap = 0
	m.CGEventSetFlags(event, flags)
	m.CGEventPost(hardwareTap, event)
	m.CFRelease(event)
	time.Sleep(10 * time.Millisecond)
}

func (m *macOS) postMouse(e mouseEvent) {
	const clickState = 1
	event := m.CGEventCreateMouseEvent(0, e.kind, e.at, e.button)
	m.CGEventSetIntegerValueField(event, clickState, e.clicks)
	m.post(event, e.flags)
}

func (m *macOS) postWheel(up, left int32, flags uint64) {
	const lines, wheels = 1, 2
	m.post(m.CGEventCreateScrollWheelEvent2(0, lines, wheels, up, left, 0), flags)
}

func (m *macOS) postKey(e keyEvent) {
	event := m.CGEventCreateKeyboardEvent(0, e.code, e.down)
	if e.text != nil {
		m.CGEventKeyboardSetUnicodeString(event, uint(len(e.text)), &e.text[0])
	}
	m.post(event, e.flags)
}
