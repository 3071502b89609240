package cli

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A feature is something that focusbench does with other programs.
type feature struct {
	name, purpose string
	parts         []part
}

// A part is a Debian package, and a way to tell that what it provides is here.
type part struct {
	name    string
	present func() bool
}

var ocrFeature = feature{"ocr", "the offline model", []part{
	program("tesseract-ocr", "tesseract"),
	{"tesseract-ocr-eng", func() bool {
		languages, _ := exec.Command("tesseract", "--list-langs").CombinedOutput()
		return slices.Contains(strings.Fields(string(languages)), "eng")
	}},
}}

var features = []feature{
	ocrFeature,
	{"desktop", "private desktops", []part{
		program("xvfb", "Xvfb"),
		program("openbox", "openbox"),
		program("dbus-daemon", "dbus-daemon"),
		program("x11-xserver-utils", "xrandr"),
		file("at-spi2-core", "/usr/share/dbus-1/services/org.a11y.Bus.service"),
		file("fonts-dejavu-core", "/usr/share/fonts/*/dejavu"),
		file("adwaita-icon-theme", "/usr/share/icons/Adwaita/index.theme"),
		file("librsvg2-common", "/usr/lib/*/gdk-pixbuf-2.0/*/loaders/libpixbufloader?svg.so"),
	}},
	{"scenes", "the built-in scenes", append(
		programs("abiword", "featherpad", "galculator", "geany", "gnumeric", "mousepad", "pcmanfm-qt", "qalculate-gtk",
			"qpdfview", "qterminal", "ristretto", "speedcrunch", "thunar", "xfce4-panel", "xfce4-terminal"),
		file("adwaita-qt", "/usr/lib/*/qt5/plugins/styles/adwaita.so"),
		file("libqt5svg5", "/usr/lib/*/qt5/plugins/iconengines/libqsvgicon.so"),
		file("qpdfview-pdf-poppler-plugin", "/usr/lib/qpdfview/libqpdfview_pdf.so"),
		file("fonts-urw-base35", "/usr/share/fonts/*/urw-base35"),
		file("fonts-cantarell", "/usr/share/fonts/*/cantarell"),
		file("fonts-liberation2", "/usr/share/fonts/*/liberation*"),
	)},
	{"browser", "scenes with web pages", programs("chromium")},
	{"python", "the example agent, and its tests", programs("python3")},
}

// testFeatures are for make to install. Users have no need of them, so doctor does not list them.
var testFeatures = []feature{
	{"window-tests", "tests under a compositing window manager", append(
		programs("mutter", "wmctrl", "xdotool"),
		program("x11-utils", "xprop"),
	)},
}

func (f feature) missing() []string {
	var names []string
	for _, p := range f.parts {
		if !p.present() {
			names = append(names, p.name)
		}
	}
	return names
}

func program(name, executable string) part {
	return part{name, func() bool {
		_, err := exec.LookPath(executable)
		return err == nil
	}}
}

// programs returns the parts whose packages are named after their programs.
func programs(names ...string) []part {
	var parts []part
	for _, name := range names {
		parts = append(parts, program(name, name))
	}
	return parts
}

func file(name, pattern string) part {
	return part{name, func() bool {
		matches, _ := filepath.Glob(pattern)
		return len(matches) > 0
	}}
}
