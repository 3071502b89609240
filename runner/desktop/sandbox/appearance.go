package sandbox

import (
	"fmt"
	"image"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/scenarios/screen"
)

// CheckTheme returns an error unless an Openbox theme is installed, or is
// under .themes in home, which may be nil. Openbox itself would silently use another.
func CheckTheme(name string, home fs.FS) error {
	if !hasShared(path.Join("themes", name, "openbox-3/themerc"), home) {
		return fmt.Errorf("there is no Openbox theme %q; see /usr/share/themes", name)
	}
	return nil
}

// CheckIcons is [CheckTheme] for [Options.Icons], which may be under .icons in home.
func CheckIcons(name string, home fs.FS) error {
	if name != "" && !hasShared(path.Join("icons", name, "index.theme"), home) {
		return fmt.Errorf("there is no icon theme %q; see /usr/share/icons", name)
	}
	return nil
}

// hasShared reports whether a file is under /usr/share, or in home with a dot before its path.
func hasShared(file string, home fs.FS) bool {
	_, err := os.Stat(path.Join("/usr/share", file))
	if err != nil && home != nil {
		_, err = fs.Stat(home, "."+file)
	}
	return err == nil
}

// CheckLanguage returns an error unless the locale for [Options.Language] is
// installed. Programs would silently use English.
func CheckLanguage(language string) error {
	if language == "" {
		return nil
	}
	locales, err := exec.Command("locale", "-a").Output()
	if err != nil {
		return fmt.Errorf("listing the installed locales: %w", err)
	}
	if !slices.Contains(strings.Fields(string(locales)), language+".utf8") {
		return fmt.Errorf("there is no locale %s.UTF-8; name one like de_DE, and install locales-all", language)
	}
	return nil
}

// CheckWallpaper returns an error unless [Options.Wallpaper] can be shown.
func CheckWallpaper(name string, home fs.FS) error {
	if name == "" {
		return nil
	}
	_, err := readWallpaper(name, home)
	return err
}

func readWallpaper(name string, home fs.FS) (*image.RGBA, error) {
	if home == nil {
		return nil, fmt.Errorf("there is no home folder to hold the wallpaper %s", name)
	}
	data, err := fs.ReadFile(home, name)
	if err != nil {
		return nil, fmt.Errorf("reading the wallpaper from the home folder: %w", err)
	}
	picture, err := screen.FromFile(data, nil)
	if err != nil {
		return nil, fmt.Errorf("the wallpaper %s: %w", name, err)
	}
	pixels, err := picture.Pixels()
	if err != nil {
		return nil, fmt.Errorf("the wallpaper %s: %w", name, err)
	}
	return pixels, nil
}

// paintRoot shows the wallpaper, or else the background colour.
func (d *Desktop) paintRoot() error {
	if d.options.Wallpaper == "" {
		plain := image.NewRGBA(image.Rect(0, 0, 1, 1))
		plain.SetRGBA(0, 0, d.options.Background)
		return d.x.SetWallpaper(plain)
	}
	picture, err := readWallpaper(d.options.Wallpaper, d.options.Home)
	if err != nil {
		return err
	}
	return d.x.SetWallpaper(picture)
}
