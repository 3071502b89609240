//go:build platforms

package platforms_test

import (
	"crypto/rand"
	"os"
	"strings"

	"github.com/godbus/dbus/v5"

	"github.com/focusbench/focusbench/scenarios/geom"
)

func bareCallsOn(d desk) bareCalls {
	if !onGNOME() {
		d.t.Skip("no bare calls have been written for X11")
	}
	type options = map[string]any
	bus := must(dbus.ConnectSessionBus())
	portal := bus.Object("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop")
	signals := make(chan *dbus.Signal, 16)
	bus.Signal(signals)
	call := func(method string, args ...any) {
		check(d.t, portal.Call("org.freedesktop.portal."+method, 0, args...).Err)
	}
	request := func(method string, args ...any) map[string]dbus.Variant {
		call(method, args...)
		for {
			if signal := <-signals; strings.HasSuffix(signal.Name, ".Response") {
				return signal.Body[1].(map[string]dbus.Variant)
			}
		}
	}
	made := request("RemoteDesktop.CreateSession", options{"session_handle_token": rand.Text()})
	session := dbus.ObjectPath(made["session_handle"].Value().(string))
	request("RemoteDesktop.SelectDevices", session, options{})
	request("ScreenCast.SelectSources", session, options{})
	defer answerForInput(d.t, withPointer)()
	stream := request("RemoteDesktop.Start", session, "", options{})["streams"].Value().([][]any)[0][0]
	return bareCalls{
		capture: func() {
			address := request("Screenshot.Screenshot", "", options{})["uri"].Value().(string)
			check(d.t, os.Remove(strings.TrimPrefix(address, "file://")))
		},
		list: func() {
			check(d.t, bus.Object("org.gnome.Shell", "/org/focusbench/Windows").Call("org.focusbench.Windows.List", 0).Err)
		},
		click: func(p geom.ScreenPoint) {
			call("RemoteDesktop.NotifyPointerMotionAbsolute", session, options{}, stream, p.X, p.Y)
			call("RemoteDesktop.NotifyPointerButton", session, options{}, int32(0x110), uint32(1))
			call("RemoteDesktop.NotifyPointerButton", session, options{}, int32(0x110), uint32(0))
		},
	}
}
