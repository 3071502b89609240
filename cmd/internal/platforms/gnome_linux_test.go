//go:build platforms

package platforms_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"

	"github.com/focusbench/focusbench/scenarios/geom"
)

func onGNOME() bool { return os.Getenv("GNOME_KIND") != "" }

// A hand plays the user through the compositor's own interface, which asks nobody.
type hand struct {
	session dbus.BusObject
	stream  dbus.ObjectPath
}

const mutter = "org.gnome.Mutter."

var sessionBus = sync.OnceValue(func() *dbus.Conn { return must(dbus.ConnectSessionBus()) })

var usersHand = sync.OnceValue(func() (h hand) {
	call := func(service string, path dbus.ObjectPath, method string, args ...any) (made dbus.ObjectPath) {
		must(0, sessionBus().Object(mutter+service, path).Call(mutter+service+"."+method, 0, args...).Store(&made))
		return made
	}
	h.session = sessionBus().Object(mutter+"RemoteDesktop", call("RemoteDesktop", "/org/gnome/Mutter/RemoteDesktop", "CreateSession"))
	id := must(h.session.GetProperty(mutter + "RemoteDesktop.Session.SessionId"))
	cast := call("ScreenCast", "/org/gnome/Mutter/ScreenCast", "CreateSession", map[string]any{"remote-desktop-session-id": id.Value()})
	h.stream = call("ScreenCast", cast, "Session.RecordMonitor", "", map[string]any{})
	h.call("Start")
	return h
})

func (h hand) call(method string, args ...any) {
	must(0, h.session.Call(mutter+"RemoteDesktop.Session."+method, 0, args...).Err)
}

// click takes a point of a 1920x1080 screen. The stream counts pixels.
func (h hand) click(x, y float64) {
	if os.Getenv("GNOME_KIND") == "scaled" {
		x *= 2
		y *= 2
	}
	h.call("NotifyPointerMotionAbsolute", string(h.stream), x, y)
	time.Sleep(200 * time.Millisecond)
	h.call("NotifyPointerButton", int32(0x110), true)
	h.call("NotifyPointerButton", int32(0x110), false)
	time.Sleep(300 * time.Millisecond)
}

// whenAsked has the user answer once a portal gets a call to a method. Call done afterwards.
func whenAsked(t testing.TB, method string, answer func(hand)) (done func()) {
	if !onGNOME() {
		return func() {}
	}
	h := usersHand()
	monitor := must(dbus.ConnectSessionBus())
	rule := "type=method_call,path=/org/freedesktop/portal/desktop,member=" + method
	check(t, monitor.BusObject().Call("org.freedesktop.DBus.Monitoring.BecomeMonitor", 0, []string{rule}, uint32(0)).Err)
	calls := make(chan *dbus.Message, 16)
	monitor.Eavesdrop(calls)
	var user sync.WaitGroup
	user.Go(func() {
		for call := range calls {
			if call.Type == dbus.TypeMethodCall {
				answer(h)
				return
			}
		}
	})
	return func() {
		monitor.Close()
		user.Wait()
	}
}

// awaitShareButton waits until the dialog about remote control is on the screen, and has stopped changing.
func awaitShareButton(t testing.TB) {
	d := desk{shared.display, t}
	await(t, "the dialog", func() bool {
		pixels := must(d.Capture(t.Context()))
		scale := pixels.Rect.Dx() / 1920
		blue := pixels.RGBAAt(1140*scale, 428*scale)
		return blue.B > 200 && blue.R < 80
	})
	d.settle()
}

// afterAPause clicks once the shell has had time to ask about screenshots. No picture can show when it has.
func afterAPause(x, y float64) func(hand) {
	return func(h hand) {
		time.Sleep(4 * time.Second)
		h.click(x, y)
	}
}

func answerForInput(t testing.TB, c consent) (done func()) {
	return whenAsked(t, "Start", func(h hand) {
		awaitShareButton(t)
		switch c {
		case refused:
			h.click(754, 428)
			return
		case withPointer:
			h.click(1140, 628)
		}
		h.click(1166, 428)
	})
}

func permissions(method string, args ...any) error {
	const store = "org.freedesktop.impl.portal.PermissionStore"
	return sessionBus().Object(store, "/org/freedesktop/impl/portal/PermissionStore").Call(store+"."+method, 0, args...).Err
}

func allowCapture(t testing.TB) {
	if onGNOME() {
		check(t, permissions("SetPermission", "screenshot", true, "screenshot", "", []string{"yes"}))
	}
}

func TestARefusalIsReportedAtOnce(t *testing.T) {
	if !onGNOME() {
		t.Skip("only Wayland asks")
	}
	openDesk(t)
	command := append([]string{"do", "Click", "--show-terminal"}, modelThatSays(t, func(string) geom.ScreenPoint {
		t.Error("the model was called")
		return geom.ScreenPoint{}
	})...)
	for answer, want := range map[consent]string{refused: "refused remote control", withoutPointer: "Allow remote interaction"} {
		done := answerForInput(t, answer)
		focusbench(t, 2, want, command...)
		done()
	}

	defer allowCapture(t)
	check(t, permissions("Delete", "screenshot", "screenshot"))
	dryRun := append(command, "--dry-run", "--out", filepath.Join(scratch(t), "a.png"))
	done := whenAsked(t, "AccessDialog", afterAPause(836, 630))
	focusbench(t, 3, "refused a screenshot", dryRun...)
	done()
	// Now GNOME refuses without asking. The message says how to undo that.
	_, remedy, _ := strings.Cut(focusbench(t, 3, "refused a screenshot", dryRun...), "run: ")
	check(t, exec.Command("sh", "-c", remedy).Run())
	defer whenAsked(t, "AccessDialog", afterAPause(1081, 630))()
	focusbench(t, 0, "Dry run", append([]string{"do", "Click", "--dry-run", "--out", filepath.Join(scratch(t), "b.png")}, pointingAt(t, geom.ScreenPoint{})...)...)
	if left, _ := filepath.Glob(filepath.Join(os.Getenv("HOME"), "*.png")); len(left) > 0 {
		t.Errorf("the portal's pictures are left: %v", left)
	}
}
