package darwin

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A mac has a Retina monitor, and a plain one to its left and higher.
type mac struct {
	noCapture, noControl bool
	events               []string
}

func (m *mac) mayCapture() bool { return !m.noCapture }
func (m *mac) mayControl() bool { return !m.noControl }

func (*mac) monitors() []monitor {
	return []monitor{{frame{Width: 300, Height: 200}, 2}, {frame{X: -100, Y: -50, Width: 100, Height: 100}, 1}}
}

// screenshot is red for the plain monitor, and white with one blue pixel for the other.
func (*mac) screenshot(_ context.Context, f frame) ([]byte, error) {
	pixels := image.NewRGBA(image.Rect(0, 0, 100, 100))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(color.RGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	if f.X == 0 {
		pixels = image.NewRGBA(image.Rect(0, 0, 600, 400))
		draw.Draw(pixels, pixels.Rect, image.White, image.Point{}, draw.Src)
		pixels.SetRGBA(21, 41, color.RGBA{B: 255, A: 255})
	}
	file, err := screen.Encode(pixels)
	return file.Data, err
}

func (*mac) windows(bool) []byte {
	var entries []string
	for i, w := range []struct {
		name       string
		pid, layer int
		bounds     frame
	}{
		{"Cursor", 1, 2147483630, frame{0, 0, 20, 20}}, {"", 7, 101, frame{20, 30, 50, 50}}, {"Menubar", 1, 24, frame{0, 0, 300, 24}},
		{"Dock", 2, 20, frame{0, 0, 300, 200}}, {"", 7, 0, frame{30, 40, 60, 30}}, {"Notes", 7, 0, frame{10, 30, 100, 100}},
		{"Other", 7, 0, frame{-90, -40, 50, 50}},
	} {
		const format = `{"kCGWindowNumber":%d,"kCGWindowName":%q,"kCGWindowOwnerPID":%d,"kCGWindowLayer":%d,"kCGWindowAlpha":1,` +
			`"kCGWindowOwnerName":"TextEdit","kCGWindowBounds":{"X":%g,"Y":%g,"Width":%g,"Height":%g}}`
		entries = append(entries, fmt.Sprintf(format, i+1, w.name, w.pid, w.layer, w.bounds.X, w.bounds.Y, w.bounds.Width, w.bounds.Height))
	}
	return []byte("[" + strings.Join(entries, ",") + "]")
}

func (m *mac) note(format string, args ...any) {
	m.events = append(m.events, fmt.Sprintf(format, args...))
}

func (m *mac) postMouse(e mouseEvent) { m.note("mouse %d %v x%d %x", e.kind, e.at, e.clicks, e.flags) }
func (m *mac) postKey(e keyEvent)     { m.note("key %d %x %t %x", e.code, e.text, e.down, e.flags) }

func (m *mac) postWheel(up, left int32, _ uint64) { m.note("wheel %d %d", up, left) }

func TestAMissingPermissionIsNamedBeforeAnythingIsDone(t *testing.T) {
	if _, err := open(&mac{noCapture: true, noControl: true}); !strings.Contains(fmt.Sprint(err), "Screen Recording") || !strings.Contains(err.Error(), "Accessibility") {
		t.Errorf("got %v", err)
	}
	m := &mac{noControl: true}
	d, err := open(m)
	if err != nil {
		t.Fatal(err)
	}
	if err := d.Send(desktop.Click{}); !strings.Contains(fmt.Sprint(err), "Accessibility") || m.events != nil {
		t.Errorf("got %v after %v", err, m.events)
	}
	m.noCapture = true // macOS takes it back from time to time
	if _, err := d.Capture(t.Context()); err == nil {
		t.Error("the wallpaper passed for the screen")
	}
}

func TestThePictureKeepsEveryRetinaPixel(t *testing.T) {
	d := &Display{system: new(mac)}
	pixels, err := d.Capture(t.Context())
	if err != nil || pixels.Rect != image.Rect(0, 0, 800, 500) || d.Monitors()[0] != image.Rect(200, 100, 800, 500) {
		t.Fatalf("got %v, %v and the monitors %v", pixels.Rect, err, d.Monitors())
	}
	for at, want := range map[image.Point]color.RGBA{
		{221, 141}: {B: 255, A: 255}, {220, 141}: {255, 255, 255, 255}, {199, 199}: {R: 255, A: 255}, {199, 200}: {A: 255},
	} {
		if got := pixels.RGBAAt(at.X, at.Y); got != want {
			t.Errorf("%v is %v, want %v", at, got, want)
		}
	}
}

func TestTheListIsInPixelsWithoutOverlays(t *testing.T) {
	windows, err := (&Display{system: new(mac)}).Windows()
	var got []string
	for _, w := range windows {
		got = append(got, fmt.Sprint(w.ID, " ", w.Type, " ", w.Parent, " ", w.Focused, " ", w.Frame))
	}
	want := []string{
		"7 normal 0 false 100x100 at (20,20)", "6 normal 0 false 200x200 at (220,160)", "5 dialog 6 true 120x60 at (260,180)",
		"3 panel 0 false 600x48 at (200,100)", "2 menu 5 false 100x100 at (240,160)",
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestInputIsInPoints(t *testing.T) {
	at := geom.ScreenPoint{X: 221, Y: 141}
	for want, input := range map[string]desktop.Input{
		"mouse 5 {10.5 20.5} x0 0; mouse 3 {10.5 20.5} x1 0; mouse 4 {10.5 20.5} x1 0": desktop.Click{Point: at, Button: desktop.Right},
		"x1 0; mouse 1 {-100 -50} x2 0; mouse 2 {-100 -50} x2 0":                       desktop.Click{Times: 2},
		"mouse 2 {10.5 20.5} x1 20000; key 56 [] false 0":                              desktop.Click{Point: at, Hold: []desktop.Key{desktop.KeyShift}},
		"mouse 6 {10.5 20.5} x0 0; mouse 2 {10.5 20.5} x1 0":                           desktop.Drag{To: at},
		"wheel -3 0; wheel 0 3": desktop.Scroll{DX: -1, DY: 1},
		"key 55 [] true 100000; key 1 [] true 100000; key 1 [] false 100000; key 55 [] false 0": desktop.Press{Keys: []desktop.Key{desktop.KeySuper, 's'}},
		"key 0 [d83d de00] false 0; key 36 [] true 0; key 36 [] false 0":                        desktop.Type{Text: "😀\n"},
	} {
		m := new(mac)
		if err := (&Display{system: m}).Send(input); err != nil || !strings.HasSuffix(strings.Join(m.events, "; "), want) {
			t.Errorf("%+v: got %q, %v", input, m.events, err)
		}
	}
	for key, want := range map[desktop.Key]uint16{'a': 0, 'b': 11, '1': 18, '0': 29, 'p': 35, 'l': 37, '.': 47, ' ': 49, desktop.KeyF12: 111} {
		if got, err := codeOf(key); got != want || err != nil {
			t.Errorf("%q has the code %d, %v", rune(key), got, err)
		}
	}
}
