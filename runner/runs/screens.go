package runs

import (
	"os"
	"path/filepath"
	"regexp"

	"github.com/focusbench/focusbench/scenarios/atomicfile"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// ScreenName returns the name under which a run keeps a screenshot.
func ScreenName(file screen.File) string { return Digest(file.Data) + "." + file.Format }

var screenName = regexp.MustCompile(`^[0-9a-f]{24}\.(png|jpeg|webp)$`)

// CopyScreen puts one of the run's screenshots in the [ScreensDir] of dir, as a
// hard link if it can. It refuses a file that is not what its name says, so a
// run from elsewhere cannot have other files published in a report.
func (r *Run) CopyScreen(name, dir string) error {
	source, target := filepath.Join(r.Dir, ScreensDir, name), filepath.Join(dir, ScreensDir, name)
	if !screenName.MatchString(name) {
		return damaged(r.Dir, 0, "%q is not the name of a screenshot", name)
	}
	info, err := os.Lstat(source)
	for i := 0; err != nil && i < len(r.screenDirs); i++ {
		source = filepath.Join(r.screenDirs[i], ScreensDir, name)
		info, err = os.Lstat(source)
	}
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return damaged(source, 0, "it is not a regular file")
	}
	data, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	if Digest(data)+filepath.Ext(name) != name {
		return damaged(source, 0, "the screenshot has been changed since the run; delete it to report without it")
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	return keep(target, source, func() ([]byte, error) { return data, nil })
}

// KeepScreen stores a screenshot under its [Screen.File] name, unless the run
// has it. It links to the file at source if it can, and otherwise writes data.
func (w *Writer) KeepScreen(name, source string, data func() ([]byte, error)) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return keep(filepath.Join(w.dir, ScreensDir, name), source, data)
}

func keep(path, source string, data func() ([]byte, error)) error {
	if _, err := os.Stat(path); err == nil || source != "" && os.Link(source, path) == nil {
		return nil
	}
	content, err := data()
	if err != nil {
		return err
	}
	return atomicfile.Write(path, content, 0o644)
}

// ShareScreens replaces the run's screenshots with hard links to those that an
// earlier run has too, where the file system allows it.
func (r *Run) ShareScreens(earlier *Run) {
	own, _ := filepath.Glob(filepath.Join(r.Dir, ScreensDir, "*"))
	for _, path := range own {
		if link := path + ".link"; os.Link(filepath.Join(earlier.Dir, ScreensDir, filepath.Base(path)), link) == nil {
			_ = os.Rename(link, path) // does nothing if they are one file already
			_ = os.Remove(link)
		}
	}
}
