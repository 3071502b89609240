package ocr_test

import (
	"context"
	"errors"
	"image"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/models/ocr"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// trusted is the confidence from which an agent crops.
const trusted = 0.7

func newModel(tb testing.TB) *ocr.Model {
	tb.Helper()
	model, err := ocr.New()
	if err != nil {
		tb.Fatal(err)
	}
	return model
}

// A bench asks a model about one desktop, which it reads once.
type bench struct {
	*desktop
	model  *ocr.Model
	screen *screen.Screen
	cache  meter.Cache
}

func newBench(t *testing.T, d *desktop) *bench {
	return &bench{desktop: d, model: newModel(t), screen: d.screen()}
}

func (b *bench) detect(t *testing.T, command string) focus.Detection {
	t.Helper()
	found, err := b.model.Detect(meter.Start(t.Context(), &b.cache),
		focus.Query{Command: command, Picture: focus.Whole(b.screen)})
	if err != nil {
		t.Error(err)
	}
	return found
}

// wantClick checks that command leads to label when the model sees only view.
func (b *bench) wantClick(t *testing.T, view geom.View, command, label string) {
	t.Helper()
	got, err := b.model.Locate(meter.Start(t.Context(), &b.cache),
		focus.Query{Command: command, Picture: focus.NewPicture(b.screen, view)})
	click, _ := view.Translate(got.Point)
	if want := geom.ScreenBox(b.boxes[label]); err != nil || got.Absent || !want.Contains(click) {
		t.Errorf("%q in %v: clicked %v (%s, error %v), want %s, %v", command, view.Crop, click, got.Reply.Text, err,
			label, want)
	}
}

// wantTarget checks the whole screen, the detected frame and the crop to it.
func (b *bench) wantTarget(t *testing.T, command, label string) {
	t.Helper()
	b.wantClick(t, geom.ViewOf(b.screen.Size.Box()), command, label)
	frame, _, _ := strings.Cut(label, "/")
	found := b.detect(t, command)
	if !found.Found || found.Box.IoU(b.boxes[frame]) < 0.95 || found.Confidence < trusted {
		t.Errorf("%q: detected %+v, want %s, %v, with confidence", command, found, frame, b.boxes[frame])
		return
	}
	b.wantClick(t, geom.ViewOf(geom.ScreenBox(found.Box)), command, label)
}

func TestOverlappingWindows(t *testing.T) {
	for name, d := range map[string]*desktop{"light": office(t, light, 1), "dark": office(t, dark, 1),
		"2x": office(t, light, 2)} {
		t.Run(name, func(t *testing.T) {
			b := newBench(t, d)
			b.wantTarget(t, "Open the File menu in Journal", "Journal/File")
			b.wantTarget(t, "In Ledger, click Edit", "Ledger/Edit")
			b.wantTarget(t, "Click Search", "Journal/Search")
			b.wantTarget(t, "Open Edit in the window about the lighthouse", "Journal/Edit")
			b.wantTarget(t, "Press 8", "Adder/8")
			b.wantClick(t, geom.ViewOf(b.screen.Size.Box()), "Open the File menu", "Adder/File") // it has the focus
		})
	}
}

func TestDialogAndMenu(t *testing.T) {
	d := newDesktop(t, light, 1)
	d.window("Journal", image.Rect(40, 30, 900, 600), d.bar, "File", "Edit", "Save")
	d.window("Unsaved changes", image.Rect(300, 250, 700, 400), d.activeBar)
	d.row("Unsaved changes", 480, 365, "Cancel", "Discard", "Save")
	d.window("Ledger", image.Rect(950, 30, 1240, 160), d.bar, "File", "Edit")
	d.menu("popup", 1005, 86, "Undo", "Copy", "Paste", "Paste special", "Select all")
	b := newBench(t, d)
	b.wantTarget(t, "Discard my changes", "Unsaved changes/Discard")
	b.wantTarget(t, "Choose Paste special", "popup/Paste special")
	b.wantClick(t, geom.ViewOf(b.screen.Size.Box()), "Save", "Unsaved changes/Save")
}

func TestTiledWindows(t *testing.T) {
	d := newDesktop(t, light, 1)
	d.window("Journal", image.Rect(0, 0, 640, 800), d.bar, "File", "Edit")
	d.window("Ledger", image.Rect(640, 0, 1280, 400), d.activeBar, "File", "Edit")
	d.window("Planner", image.Rect(640, 400, 1280, 800), d.bar, "File", "Edit")
	b := newBench(t, d)
	for _, title := range []string{"Journal", "Ledger", "Planner"} {
		b.wantTarget(t, "Open Edit in "+title, title+"/Edit")
	}
}

func TestDetectionDoubts(t *testing.T) {
	b := newBench(t, office(t, light, 1))
	if found := b.detect(t, "Log out"); found.Found {
		t.Errorf("a target on the task bar gave %+v", found)
	}
	for _, command := range []string{"Open the Edit menu", "Make it bold"} { // two windows fit, and none
		if found := b.detect(t, command); found.Confidence >= trusted {
			t.Errorf("%q gave %+v", command, found)
		}
	}
	named := b.detect(t, "Make it bold in Ledger")
	if named.Confidence < trusted || named.Application != "Ledger" ||
		!strings.HasPrefix(named.Reply.Version, "tesseract ") {
		t.Errorf("a named window gave %+v", named)
	}
	if other := b.detect(t, "Open Data"); other.Box != named.Box {
		t.Errorf("one window has the boxes %v and %v", named.Box, other.Box)
	}
}

func TestNothingToClick(t *testing.T) {
	b := newBench(t, office(t, light, 1))
	for _, command := range []string{"Mute the microphone", "", "Click the", "保存を押す", "احفظ الملف", "\xff\x00"} {
		got, err := b.model.Locate(meter.Start(t.Context(), &b.cache),
			focus.Query{Command: command, Picture: focus.Whole(b.screen)})
		if err != nil || !got.Absent {
			t.Errorf("%q gave %+v, %v", command, got, err)
		}
	}
}

func TestScaledPictures(t *testing.T) {
	b := newBench(t, office(t, light, 1))
	b.wantClick(t, geom.ViewOf(b.screen.Size.Box()).Scaled(geom.Size{W: 1024, H: 640}), "Click Search", "Journal/Search")
	zoom := geom.ViewOf(geom.ScreenBox{X: 60, Y: 50, W: 200, H: 100}).Scaled(geom.Size{W: 600, H: 300})
	b.wantClick(t, zoom, "Click Search", "Journal/Search")
}

// Any part of any picture gets an answer that lies within it.
func TestOddPictures(t *testing.T) {
	model := newModel(t)
	random := rand.New(rand.NewPCG(1, 2))
	d := office(t, dark, 1)
	for i := 4 * 1280 * 700; i < len(d.img.Pix); i++ { // a noisy strip along the bottom
		if i%4 != 3 {
			d.img.Pix[i] = uint8(random.UintN(256))
		}
	}
	crops := []geom.ScreenBox{{W: 1, H: 1}, {Y: 45, W: 1280, H: 1}, {X: 60, W: 1, H: 800}, {Y: 700, W: 1280, H: 100}}
	for range 8 {
		crops = append(crops, geom.ScreenBox{
			X: float64(random.IntN(900)), Y: float64(random.IntN(500)), W: float64(2 + random.IntN(370)),
			H: float64(2 + random.IntN(290)),
		})
	}
	for _, crop := range crops {
		ctx := meter.Ensure(t.Context())
		q := focus.Query{Command: "Open Edit", Picture: focus.NewPicture(d.screen(), geom.ViewOf(crop))}
		bounds := geom.PictureBox(q.Picture.Size().Box())
		if got, err := model.Locate(ctx, q); err != nil || !bounds.Contains(got.Point) {
			t.Errorf("%v: located %+v, %v", crop, got, err)
		}
		if got, err := model.Detect(ctx, q); err != nil || !bounds.Covers(got.Box) || got.Confidence < 0 ||
			got.Confidence > 1 {
			t.Errorf("%v: detected %+v, %v", crop, got, err)
		}
	}
}

func TestCallsShareOneReading(t *testing.T) {
	b := newBench(t, office(t, light, 1))
	b.detect(t, "Open Data")
	t.Setenv("TESSDATA_PREFIX", t.TempDir()) // from here on, Tesseract fails
	var calls sync.WaitGroup
	for range 4 {
		calls.Go(func() { b.wantClick(t, geom.ViewOf(b.screen.Size.Box()), "Click Search", "Journal/Search") })
	}
	calls.Wait()
	if _, err := b.model.Locate(t.Context(), b.ask("Click Search")); err == nil || errors.Is(err, focus.ErrUnparsable) {
		t.Errorf("a new reading with a broken Tesseract gave the error %v", err)
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := newModel(t).Locate(ctx, office(t, light, 1).ask("Click Search")); !errors.Is(err, context.Canceled) {
		t.Errorf("got the error %v", err)
	}
}

func TestMissingTesseract(t *testing.T) {
	for _, variable := range []string{"PATH", "TESSDATA_PREFIX"} {
		t.Run(variable, func(t *testing.T) {
			t.Setenv(variable, t.TempDir())
			if _, err := ocr.New(); err == nil ||
				!strings.Contains(err.Error(), "tesseract-ocr tesseract-ocr-eng") {
				t.Errorf("got the error %v", err)
			}
		})
	}
}
