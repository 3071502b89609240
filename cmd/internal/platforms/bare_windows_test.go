//go:build platforms

package platforms_test

import (
	"unsafe"

	"github.com/kbinani/screenshot"
	"golang.org/x/sys/windows"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// readWindow asks what a list needs: a visible window's place, names, process, owner and state.
var readWindow = windows.NewCallback(func(handle windows.HWND, _ uintptr) uintptr {
	if !windows.IsWindowVisible(handle) {
		return 1
	}
	var place windows.Rect
	var text [512]uint16
	var pid uint32
	size := uint32(len(text))
	_, _, _ = getWindowRect.Call(uintptr(handle), uintptr(unsafe.Pointer(&place)))
	_, _, _ = getWindowText.Call(uintptr(handle), uintptr(unsafe.Pointer(&text)), uintptr(size))
	_, _ = windows.GetClassName(handle, &text[0], int32(size))
	_, _ = windows.GetWindowThreadProcessId(handle, &pid)
	if process, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, pid); err == nil {
		_ = windows.QueryFullProcessImageName(process, 0, &text[0], &size)
		_ = windows.Close(process)
	}
	const owner = 4
	_, _, _ = getWindow.Call(uintptr(handle), owner)
	_, _, _ = isWindowEnabled.Call(uintptr(handle))
	_, _, _ = isIconic.Call(uintptr(handle))
	_ = windows.DwmGetWindowAttribute(handle, windows.DWMWA_EXTENDED_FRAME_BOUNDS, unsafe.Pointer(&place), uint32(unsafe.Sizeof(place)))
	_ = windows.DwmGetWindowAttribute(handle, windows.DWMWA_CLOAKED, unsafe.Pointer(&pid), uint32(unsafe.Sizeof(pid)))
	return 1
})

var (
	getWindow       = user32.NewProc("GetWindow")
	getWindowRect   = user32.NewProc("GetWindowRect")
	getWindowText   = user32.NewProc("GetWindowTextW")
	isIconic        = user32.NewProc("IsIconic")
	isWindowEnabled = user32.NewProc("IsWindowEnabled")
	sendInput       = user32.NewProc("SendInput")
)

func bareCallsOn(d desk) bareCalls {
	all := must(d.Capture(d.t.Context())).Rect
	return bareCalls{
		capture: func() { must(screenshot.CaptureRect(all)) },
		list:    func() { check(d.t, windows.EnumWindows(readWindow, nil)) },
		click: func(p geom.ScreenPoint) {
			const moveAbsolutely, down, up = 0xc001, 0x2, 0x4
			x := uint32((p.Pixel().X*65536 + 32768) / all.Dx())
			y := uint32((p.Pixel().Y*65536 + 32768) / all.Dy())
			inputs := [3][10]uint32{{2: x, 3: y, 5: moveAbsolutely}, {5: down}, {5: up}}
			_, _, _ = sendInput.Call(uintptr(len(inputs)), uintptr(unsafe.Pointer(&inputs)), unsafe.Sizeof(inputs[0]))
		},
	}
}
