package portal

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// A recorder notes the calls to a portal. The tests under GNOME have the real one, with one monitor.
type recorder struct {
	dbus.BusObject
	calls []string
}

func (r *recorder) Call(method string, _ dbus.Flags, args ...any) *dbus.Call {
	r.calls = append(r.calls, fmt.Sprint(strings.TrimPrefix(method, prefix+"RemoteDesktop.NotifyPointer"), args[2:]))
	return new(dbus.Call)
}

func TestAPixelIsFoundOnItsMonitor(t *testing.T) {
	left := monitor{1, image.Rect(0, 0, 100, 100)}
	right := monitor{2, image.Rect(100, 20, 300, 100)}
	for _, c := range []struct {
		shared []monitor
		scale  int
		x, y   float64
		want   string
	}{
		{[]monitor{left, right}, 1, 150, 30, "MotionAbsolute[2 50 10]"},
		{[]monitor{left, right}, 2, 301, 60, "MotionAbsolute[2 4 4] Motion[48.5 8]"},
		{[]monitor{left, right}, 1, 150, 10, "on no monitor"},
		{[]monitor{left}, 1, 50, 50, "share every monitor"},
		{[]monitor{right}, 1, 150, 50, "share every monitor"},
	} {
		portal := new(recorder)
		d := &Display{size: geom.Size{W: 300 * c.scale, H: 100 * c.scale}, remote: &remote{portal: portal, monitors: c.shared}}
		err := d.Send(desktop.Move{Point: geom.ScreenPoint{X: c.x, Y: c.y}})
		if got := strings.Join(portal.calls, " "); got != c.want && (got != "" || !strings.Contains(fmt.Sprint(err), c.want)) {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}

// Only the older form can be run here, so the newer is at least parsed.
func TestTheExtensionSuitsTheShellsVersion(t *testing.T) {
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	for version, want := range map[string]string{"43.9": "function init()", "47.rc": "export default"} {
		dir, err := InstallExtension(version)
		if err != nil {
			t.Fatal(err)
		}
		script, scriptErr := os.ReadFile(filepath.Join(dir, "extension.js"))
		metadata, err := os.ReadFile(filepath.Join(dir, "metadata.json"))
		if errors.Join(scriptErr, err) != nil || !strings.Contains(string(script), want) || !strings.Contains(string(metadata), `["`+version[:2]+`"]`) {
			t.Errorf("%s: got %s\n%s", version, metadata, script)
		}
		node := exec.Command("node", "--input-type=module", "--check")
		node.Stdin = strings.NewReader(string(script))
		if output, err := node.CombinedOutput(); err != nil && !errors.Is(err, exec.ErrNotFound) {
			t.Errorf("%s: %s", version, output)
		}
	}
}
