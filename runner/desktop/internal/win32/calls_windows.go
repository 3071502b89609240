package win32

import (
	"image"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	user32 = windows.NewLazySystemDLL("user32.dll")

	attachThreadInput   = user32.NewProc("AttachThreadInput")
	enumDisplayMonitors = user32.NewProc("EnumDisplayMonitors")
	getAncestor         = user32.NewProc("GetAncestor")
	getSystemMetrics    = user32.NewProc("GetSystemMetrics")
	getWindow           = user32.NewProc("GetWindow")
	getWindowLong       = user32.NewProc("GetWindowLongW")
	getWindowRect       = user32.NewProc("GetWindowRect")
	// Unlike GetWindowText, it never waits for a program that hangs.
	internalGetWindowText = user32.NewProc("InternalGetWindowText")
	mapVirtualKey         = user32.NewProc("MapVirtualKeyW")
	sendInput             = user32.NewProc("SendInput")
	sendMessageTimeout    = user32.NewProc("SendMessageTimeoutW")
	setForegroundWindow   = user32.NewProc("SetForegroundWindow")
	setWindowPos          = user32.NewProc("SetWindowPos")
	showWindowAsync       = user32.NewProc("ShowWindowAsync")
	vkKeyScan             = user32.NewProc("VkKeyScanW")
	windowFromPoint       = user32.NewProc("WindowFromPoint")

	getConsoleWindow = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleWindow")
)

// call makes a call that takes no pointer, and whose result says all.
func call(proc *windows.LazyProc, args ...uintptr) uintptr {
	result, _, _ := proc.Call(args...)
	return result
}

// usePhysicalPixels has Windows stop scaling coordinates and pictures for this process, on every monitor. The
// older call is for systems before 2017. Both fail if the matter is settled already.
var usePhysicalPixels = sync.OnceFunc(func() {
	const perMonitorV2, perMonitor = ^uintptr(3), 2 // the first is -4
	newer := user32.NewProc("SetProcessDpiAwarenessContext")
	if newer.Find() == nil && call(newer, perMonitorV2) != 0 {
		return
	}
	if older := windows.NewLazySystemDLL("shcore.dll").NewProc("SetProcessDpiAwareness"); older.Find() == nil {
		call(older, perMonitor)
	}
})

func rectangle(r windows.Rect) image.Rectangle {
	return image.Rect(int(r.Left), int(r.Top), int(r.Right), int(r.Bottom))
}

// allMonitors returns the box that covers them.
func allMonitors() image.Rectangle {
	const left, top, width, height = 76, 77, 78, 79 // SM_XVIRTUALSCREEN and the next three
	metric := func(index uintptr) int { return int(int32(call(getSystemMetrics, index))) }
	return image.Rect(0, 0, metric(width), metric(height)).Add(image.Pt(metric(left), metric(top)))
}

// A process can make only so many callbacks, so there is one of each kind.
var (
	noteMonitor = windows.NewCallback(func(_, _ uintptr, bounds *windows.Rect, list *[]image.Rectangle) uintptr {
		*list = append(*list, rectangle(*bounds))
		return 1
	})
	noteWindow = windows.NewCallback(func(handle windows.HWND, list *[]windows.HWND) uintptr {
		*list = append(*list, handle)
		return 1
	})
)

func monitors() []image.Rectangle {
	list := new([]image.Rectangle)
	_, _, _ = enumDisplayMonitors.Call(0, 0, noteMonitor, uintptr(unsafe.Pointer(list))) // a failure lists none
	return *list
}

// visibleWindows returns the facts of each, the topmost first.
func visibleWindows() ([]facts, error) {
	handles := new([]windows.HWND)
	var pinned runtime.Pinner // the callback may move this stack
	pinned.Pin(handles)
	defer pinned.Unpin()
	if err := windows.EnumWindows(noteWindow, unsafe.Pointer(handles)); err != nil {
		return nil, err
	}
	var all []facts
	programs := map[int]string{}
	for _, handle := range *handles {
		if !windows.IsWindowVisible(handle) {
			continue
		}
		f := factsOf(handle)
		if _, known := programs[f.pid]; !known {
			programs[f.pid] = programOf(f.pid)
		}
		f.program = programs[f.pid]
		all = append(all, f)
	}
	return all, nil
}

// factsOf leaves zero what cannot be read, as of a window that has just closed. It does not name the program.
func factsOf(handle windows.HWND) facts {
	const (
		owner      = 4            // GW_OWNER
		styles     = ^uintptr(15) // -16
		moreStyles = ^uintptr(19) // -20

		caption               = 0x00c00000
		disabled              = 0x08000000
		minimised             = 0x20000000
		transparentAndLayered = 0x20 | 0x80000
	)
	style := call(getWindowLong, uintptr(handle), styles)
	f := facts{
		handle: uint32(handle), owner: uint32(call(getWindow, uintptr(handle), owner)),
		titled: style&caption == caption, disabled: style&disabled != 0, minimised: style&minimised != 0,
		clickThrough: call(getWindowLong, uintptr(handle), moreStyles)&transparentAndLayered == transparentAndLayered,
	}
	var pid, cloaked uint32
	var outer, drawn windows.Rect
	var class, title [512]uint16
	_, _ = windows.GetWindowThreadProcessId(handle, &pid)
	_, _ = windows.GetClassName(handle, &class[0], int32(len(class)))
	_, _, _ = internalGetWindowText.Call(uintptr(handle), uintptr(unsafe.Pointer(&title[0])), uintptr(len(title)))
	_, _, _ = getWindowRect.Call(uintptr(handle), uintptr(unsafe.Pointer(&outer)))
	_ = windows.DwmGetWindowAttribute(handle, windows.DWMWA_EXTENDED_FRAME_BOUNDS, unsafe.Pointer(&drawn), uint32(unsafe.Sizeof(drawn)))
	_ = windows.DwmGetWindowAttribute(handle, windows.DWMWA_CLOAKED, unsafe.Pointer(&cloaked), uint32(unsafe.Sizeof(cloaked)))
	f.pid = int(pid)
	f.class = windows.UTF16ToString(class[:])
	f.title = windows.UTF16ToString(title[:])
	f.outer = rectangle(outer)
	f.drawn = rectangle(drawn)
	f.cloaked = cloaked != 0
	return f
}

// programOf returns the name of a process's file without its extension, or "".
func programOf(pid int) string {
	process, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, uint32(pid))
	if err != nil {
		return ""
	}
	defer windows.Close(process) //nolint:errcheck // it was only read
	var path [1024]uint16
	size := uint32(len(path))
	if windows.QueryFullProcessImageName(process, 0, &path[0], &size) != nil {
		return ""
	}
	name := filepath.Base(windows.UTF16ToString(path[:]))
	return strings.TrimSuffix(name, filepath.Ext(name))
}
