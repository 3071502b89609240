package portal

import (
	"cmp"
	"context"
	_ "embed" // the extension
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/godbus/dbus/v5"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// ExtensionID is the name under which GNOME knows the extension.
const ExtensionID = "windows@focusbench"

//go:embed extension.js
var extensionBody string

// What GNOME Shell wants round the extension's body, up to version 44 and from 45 on.
const (
	firstWithModules = 45
	asScript         = "const { Gio, Meta } = imports.gi;\nconst Main = imports.ui.main;\n%s\nfunction init() { return new WindowList(); }\n"
	asModule         = "import Gio from \"gi://Gio\";\nimport Meta from \"gi://Meta\";\n" +
		"import * as Main from \"resource:///org/gnome/shell/ui/main.js\";\n%s\nexport default WindowList;\n"
)

// InstallExtension writes the extension for a version of GNOME Shell, such as "43.9", among the user's own. It returns its folder.
func InstallExtension(version string) (string, error) {
	major, _, _ := strings.Cut(version, ".")
	number, err := strconv.Atoi(major)
	if err != nil {
		return "", fmt.Errorf("%q is no version of GNOME Shell", version)
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(home, ".local", "share")), "gnome-shell", "extensions", ExtensionID)
	wrapping := asScript
	if number >= firstWithModules {
		wrapping = asModule
	}
	metadata, _ := json.Marshal(map[string]any{ // it holds only strings
		"uuid": ExtensionID, "name": "focusbench", "shell-version": []string{major},
		"description": "Tells the programs of your session the titles and places of its windows.",
	})
	return dir, errors.Join(
		os.MkdirAll(dir, 0o755),
		os.WriteFile(filepath.Join(dir, "metadata.json"), metadata, 0o644),
		os.WriteFile(filepath.Join(dir, "extension.js"), fmt.Appendf(nil, wrapping, extensionBody), 0o644),
	)
}

// A listingDisplay is a display whose shell has the extension.
type listingDisplay struct {
	*Display
	monitors []image.Rectangle
}

func withExtension(d *Display) desktop.Display {
	listing := &listingDisplay{Display: d}
	now, err := listing.ask()
	if err != nil {
		return d
	}
	for _, m := range now.Monitors {
		listing.monitors = append(listing.monitors, m.Rect())
	}
	return listing
}

// A listing is the extension's answer, in the pixels of a screenshot. Its windows begin with the lowest.
type listing struct {
	Monitors []geom.ScreenBox
	Windows  []struct {
		screen.Window
		PID             int
		Shown, Unlisted bool
	}
}

func (d *listingDisplay) ask() (now listing, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), desktop.Patience)
	defer cancel()
	var text string
	shell := d.bus.Object("org.gnome.Shell", "/org/focusbench/Windows")
	if err := shell.CallWithContext(ctx, "org.focusbench.Windows.List", dbus.FlagNoAutoStart).Store(&text); err != nil {
		return now, fmt.Errorf("listing the windows: %w", err)
	}
	return now, json.Unmarshal([]byte(text), &now)
}

// Monitors implements [desktop.MonitorLister].
func (d *listingDisplay) Monitors() []image.Rectangle { return slices.Clone(d.monitors) }

// Windows implements [desktop.WindowLister].
func (d *listingDisplay) Windows() (desktop.Windows, error) { return d.list(true) }

// ManagedWindows implements [desktop.WindowLister].
func (d *listingDisplay) ManagedWindows() (desktop.Windows, error) { return d.list(false) }

func (d *listingDisplay) list(shownOnly bool) (desktop.Windows, error) {
	now, err := d.ask()
	list := desktop.Windows{}
	for _, w := range now.Windows {
		if w.Shown || !shownOnly {
			list = append(list, desktop.Window{Window: w.Window, Client: w.Frame, PID: w.PID, Unlisted: w.Unlisted})
		}
	}
	return list, err
}
