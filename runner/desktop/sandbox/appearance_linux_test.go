package sandbox_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/focusbench/focusbench/runner/desktop/sandbox"
	"github.com/focusbench/focusbench/runner/internal/desktoptest"
	"github.com/focusbench/focusbench/scenarios/geom"
)

func TestWallpaperRepeatsOverTheScreen(t *testing.T) {
	colorAt := func(x, y int) color.RGBA { return color.RGBA{R: uint8(x), G: uint8(y), B: 7, A: 0xff} }
	for _, size := range []image.Point{{X: 33, Y: 20}, {X: 700, Y: 101}} {
		tile := image.NewRGBA(image.Rectangle{Max: size})
		for y := range size.Y {
			for x := range size.X {
				tile.SetRGBA(x, y, colorAt(x, y))
			}
		}
		var file bytes.Buffer
		if err := png.Encode(&file, tile); err != nil {
			t.Fatal(err)
		}
		o := options(color.RGBA{})
		o.Home = fstest.MapFS{"tile.png": {Data: file.Bytes()}}
		o.Wallpaper = "tile.png"
		img, err := desktoptest.Start(t, o).Settle(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range []image.Point{{X: 0, Y: 0}, {X: 32, Y: 19}, {X: 639, Y: 479}} {
			if got, want := img.RGBAAt(p.X, p.Y), colorAt(p.X%size.X, p.Y%size.Y); got != want {
				t.Errorf("a tile of %v shows %v at %v, want %v", size, got, p, want)
			}
		}
	}
}

func TestWhatNoMonitorShowsIsBlack(t *testing.T) {
	blue := color.RGBA{B: 0xc0, A: 0xff}
	black := color.RGBA{A: 0xff}
	o := options(blue)
	o.Monitors = []geom.ScreenBox{{Y: 100, W: 400, H: 300}, {X: 400, W: 240, H: 480}}
	img, err := desktoptest.Start(t, o).Settle(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for p, want := range map[image.Point]color.RGBA{
		{X: 399, Y: 99}: black, {X: 399, Y: 100}: blue, {X: 400, Y: 99}: blue, {X: 0, Y: 400}: black, {X: 639, Y: 479}: blue,
	} {
		if got := img.RGBAAt(p.X, p.Y); got != want {
			t.Errorf("%v is %v, want %v", p, got, want)
		}
	}
}

func TestProgramsGetTheLanguageAndIcons(t *testing.T) {
	o := options(color.RGBA{})
	o.Language = "de_DE"
	o.Icons = "breeze"
	const script = `echo $LANG; grep -h breeze .config/gtk-3.0/settings.ini .config/kdeglobals`
	got, err := shell(desktoptest.Start(t, o), script)
	if want := "de_DE.UTF-8\ngtk-icon-theme-name=breeze\nTheme=breeze\n"; err != nil || got != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

func TestChecksNameWhatIsMissing(t *testing.T) {
	home := fstest.MapFS{"a.txt": {Data: []byte("no picture")}, ".icons/mine/index.theme": {}}
	for want, err := range map[string]error{
		"<nil>":                 sandbox.CheckIcons("mine", home),
		`no icon theme "other"`: sandbox.CheckIcons("other", home),
		"no locale xx_XX.UTF-8": sandbox.CheckLanguage("xx_XX"),
		"no home folder":        sandbox.CheckWallpaper("a.png", nil),
		"open a.png":            sandbox.CheckWallpaper("a.png", home),
		"the wallpaper a.txt":   sandbox.CheckWallpaper("a.txt", home),
	} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
