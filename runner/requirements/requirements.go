// Package requirements lists the Debian packages that focusbench's features need,
// and checks which of them this machine has.
package requirements

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A Feature is something that focusbench does with other programs.
type Feature struct {
	Name, Purpose string
	Packages      []Package
}

// A Package is a Debian package.
type Package struct {
	Name string
	// executable is the program that the package puts on the PATH, if that is how it is found.
	executable string
	installed  func() bool
}

// OCR is the feature that the default run needs.
var OCR = Feature{Name: "ocr", Purpose: "the offline model", Packages: []Package{
	program("tesseract-ocr", "tesseract"),
	{Name: "tesseract-ocr-eng", installed: tesseractReadsEnglish},
}}

// desktopServers are the packages without which no private desktop starts.
var desktopServers = []Package{
	program("xvfb", "Xvfb"),
	program("openbox", "openbox"),
	program("dbus-daemon", "dbus-daemon"),
}

// Features lists the features that users may want.
var Features = []Feature{
	OCR,
	{Name: "desktop", Purpose: "private desktops", Packages: append(slices.Clone(desktopServers),
		program("x11-xserver-utils", "xrandr"),
		file("at-spi2-core", "/usr/share/dbus-1/services/org.a11y.Bus.service"),
		file("fonts-dejavu-core", "/usr/share/fonts/*/dejavu"),
		file("adwaita-icon-theme", "/usr/share/icons/Adwaita/index.theme"),
		file("librsvg2-common", "/usr/lib/*/gdk-pixbuf-2.0/*/loaders/libpixbufloader?svg.so"),
	)},
	{Name: "sandbox", Purpose: "run --live --goals", Packages: []Package{program("bubblewrap", "bwrap"), program("util-linux", "prlimit")}},
	{Name: "scenes", Purpose: "the built-in scenes", Packages: append(
		programs("abiword", "featherpad", "galculator", "geany", "gnumeric", "mousepad", "pcmanfm-qt", "qalculate-gtk",
			"qpdfview", "qterminal", "ristretto", "speedcrunch", "thunar", "xfce4-panel", "xfce4-terminal"),
		file("adwaita-qt", "/usr/lib/*/qt5/plugins/styles/adwaita.so"),
		file("libqt5svg5", "/usr/lib/*/qt5/plugins/iconengines/libqsvgicon.so"),
		file("qpdfview-pdf-poppler-plugin", "/usr/lib/qpdfview/libqpdfview_pdf.so"),
		file("fonts-urw-base35", "/usr/share/fonts/*/urw-base35"),
		file("fonts-cantarell", "/usr/share/fonts/*/cantarell"),
		file("fonts-liberation2", "/usr/share/fonts/*/liberation*"),
	)},
	{Name: "webp", Purpose: "record --webp", Packages: []Package{program("webp", "cwebp")}},
	{Name: "browser", Purpose: "scenes with web pages", Packages: programs("chromium")},
	{Name: "hard-scenes", Purpose: "recording the hard dataset", Packages: slices.Concat(
		programs("dolphin", "engrampa", "evince", "inkscape", "kate", "kcalc", "kolourpaint", "meld",
			"okular", "pluma", "sqlitebrowser", "zim"),
		officeLanguages("ar", "de", "fr", "ja", "ru", "zh-CN"),
		[]Package{
			program("libreoffice-calc", "localc"),
			program("libreoffice-draw", "lodraw"),
			program("libreoffice-impress", "loimpress"),
			program("libreoffice-writer", "lowriter"),
			file("libreoffice-gtk3", "/usr/lib/libreoffice/program/libvclplug_gtk3lo.so"),
			file("libreoffice-style-colibre", "/usr/share/libreoffice/share/config/images_colibre.zip"),
			file("libreoffice-style-elementary", "/usr/share/libreoffice/share/config/images_elementary.zip"),
			file("breeze-icon-theme", "/usr/share/icons/breeze/index.theme"),
			file("chromium-l10n", "/usr/lib/chromium/locales/de.pak"),
			file("qttranslations5-l10n", "/usr/share/qt5/translations/qtbase_de.qm"),
			file("locales-all", "/usr/lib/locale/ar_EG.utf8"),
			file("fonts-noto-cjk", "/usr/share/fonts/*/noto/NotoSansCJK-Regular.ttc"),
			file("fonts-noto-core", "/usr/share/fonts/*/noto/NotoSansArabic-Regular.ttf"),
		},
	)},
	{Name: "python", Purpose: "the example agent, and its tests", Packages: programs("python3")},
}

// testFeatures are for make to install. Users have no need of them, so doctor does not list them.
var testFeatures = []Feature{
	{Name: "window-tests", Purpose: "tests under a compositing window manager", Packages: append(
		programs("mutter", "wmctrl", "xdotool"),
		program("x11-utils", "xprop"),
	)},
	{Name: "platform-tests", Purpose: "tests under Wine and GNOME", Packages: append(
		programs("wine", "gnome-shell", "pipewire", "wireplumber"),
		file("wine64", "/usr/lib/wine/wine64"),
		program("binutils-mingw-w64-x86-64", "x86_64-w64-mingw32-ld"),
		file("xdg-desktop-portal", "/usr/libexec/xdg-desktop-portal"),
		file("xdg-desktop-portal-gnome", "/usr/libexec/xdg-desktop-portal-gnome"),
		program("libglib2.0-bin", "gdbus"),
	)},
}

// Named returns the feature with the given name.
func Named(name string) (Feature, error) {
	for _, f := range slices.Concat(Features, testFeatures) {
		if f.Name == name {
			return f, nil
		}
	}
	return Feature{}, fmt.Errorf("unknown feature %q; focusbench doctor lists them", name)
}

// Missing returns the names of the feature's packages that are not installed.
func (f Feature) Missing() []string {
	var names []string
	for _, p := range f.Packages {
		if !p.installed() {
			names = append(names, p.Name)
		}
	}
	return names
}

// CheckPrograms returns an error that names each of some programs that is missing.
func CheckPrograms(names ...string) error { return check(programs(names...)) }

// CheckDesktop returns an error that names each missing program, of those that
// start a private desktop and those given.
func CheckDesktop(others ...string) error {
	return check(slices.Concat(desktopServers, programs(others...)))
}

func check(packages []Package) error {
	var missing []string
	for _, p := range packages {
		if !p.installed() {
			missing = append(missing, p.executable)
		}
	}
	if len(missing) > 0 {
		return fmt.Errorf("not installed: %s; focusbench doctor shows how to get the programs it uses",
			strings.Join(missing, ", "))
	}
	return nil
}

func program(name, executable string) Package {
	return Package{Name: name, executable: executable, installed: func() bool {
		_, err := exec.LookPath(executable)
		return err == nil
	}}
}

// programs returns the packages that are named after their programs.
func programs(names ...string) []Package {
	var packages []Package
	for _, name := range names {
		packages = append(packages, program(name, name))
	}
	return packages
}

// officeLanguages returns the packages that translate LibreOffice.
func officeLanguages(tags ...string) []Package {
	var packages []Package
	for _, tag := range tags {
		registry := "/usr/lib/libreoffice/share/.registry/Langpack-" + tag + ".xcd"
		packages = append(packages, file("libreoffice-l10n-"+strings.ToLower(tag), registry))
	}
	return packages
}

// file returns a package that is installed if some file matches pattern.
func file(name, pattern string) Package {
	return Package{Name: name, installed: func() bool {
		matches, _ := filepath.Glob(pattern)
		return len(matches) > 0
	}}
}

func tesseractReadsEnglish() bool {
	languages, _ := exec.Command("tesseract", "--list-langs").CombinedOutput()
	return slices.Contains(strings.Fields(string(languages)), "eng")
}
