package html

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path"
	"path/filepath"
	"regexp"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/runs"
)

const (
	draftDir = ".report.partial"
	// partsDir holds the files that a page loads when they are wanted.
	partsDir = "report-parts"

	publicFile = 0o644
	publicDir  = 0o755
)

// signature tells a report's page from another file of its name.
const signature = `<meta name="generator" content="focusbench">`

// How a report names the files that are its own.
var (
	plotNames = regexp.MustCompile(`<img src="[a-z-]+/([^"/\\]+\.png)"`)
	runPages  = regexp.MustCompile(`href="(` + partsDir + `/run-\d+\.html)"`)
	partNames = regexp.MustCompile(partsDir + `/trials-\d+\.js`)
)

// A layout names a report's folders.
type layout struct{ screens, plots string }

// layoutIn keeps a report out of the folders of a run or a dataset that is in root too.
func layoutIn(root *os.Root) layout {
	if _, err := root.Lstat(datasets.Index); err == nil { // a run's labels have the same name
		return layout{screens: "report-screens", plots: "report-plots"}
	}
	return layout{screens: runs.ScreensDir, plots: "plots"}
}

// A draft is a report that is being written, in a folder of its own.
type draft struct {
	dir string
	layout
}

func (d draft) create(name string, perm fs.FileMode) (*os.File, error) {
	file := filepath.Join(d.dir, name)
	if err := os.MkdirAll(filepath.Dir(file), runs.PrivateDir); err != nil {
		return nil, err
	}
	return os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, perm)
}

func (d draft) add(name string, data []byte, perm fs.FileMode) error {
	file, err := d.create(name, perm)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

// replace has write fill a draft, and puts that in dir in place of any older
// report. If write fails, the older report stays as it was.
func replace(dir string, write func(draft) error) error {
	if err := os.MkdirAll(dir, publicDir); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir) // so that no link leads a deletion elsewhere
	if err != nil {
		return err
	}
	defer root.Close()
	d := draft{dir: filepath.Join(dir, draftDir), layout: layoutIn(root)}
	older, err := filesOfReport(root, d.layout)
	if err != nil {
		return err
	}
	if err := root.RemoveAll(draftDir); err != nil { // a crash may have left it
		return err
	}
	defer os.RemoveAll(d.dir)
	if err := write(d); err != nil {
		return err
	}
	for _, name := range older {
		if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	for _, folder := range []string{d.screens, partsDir} {
		if left, err := fs.ReadDir(root.FS(), folder); err == nil && len(left) == 0 {
			_ = root.Remove(folder) // an empty folder does no harm
		}
	}
	return moveIn(root, ".")
}

// filesOfReport returns the screenshots, plots, pages and scripts that the report in root
// names as its own. It refuses a folder whose page or script is not a report's.
func filesOfReport(root *os.Root, l layout) ([]string, error) {
	index, err := root.ReadFile(Index)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if err == nil && !bytes.Contains(index, []byte(signature)) {
		return nil, notAReport(root, Index)
	}
	files, err := filesOfScript(root, l)
	if err != nil {
		return nil, err
	}
	for _, match := range runPages.FindAllSubmatch(index, -1) {
		files = append(files, string(match[1]))
	}
	for _, match := range plotNames.FindAllSubmatch(index, -1) {
		files = append(files, path.Join(l.plots, string(match[1])))
	}
	return append(files, trialsScript), nil
}

// filesOfScript returns the screenshots and parts that the script in root names, if there is one.
func filesOfScript(root *os.Root, l layout) (files []string, err error) {
	script, err := root.Open(trialsScript)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer script.Close()
	lines := bufio.NewScanner(script)
	lines.Buffer(nil, math.MaxInt)
	if !lines.Scan() || !bytes.HasPrefix(lines.Bytes(), []byte(trialsPrefix)) {
		return nil, cmp.Or(lines.Err(), notAReport(root, trialsScript))
	}
	note := func() {
		for _, name := range runs.ScreenNames.FindAllString(lines.Text(), -1) {
			files = append(files, path.Join(l.screens, name))
		}
		files = append(files, partNames.FindAllString(lines.Text(), -1)...)
	}
	note()
	for lines.Scan() {
		if bytes.HasPrefix(lines.Bytes(), []byte(picturesPrefix)) {
			note()
		}
	}
	return files, lines.Err()
}

func notAReport(root *os.Root, name string) error {
	return fmt.Errorf("%s holds another %s; choose another --out", root.Name(), name)
}

// moveIn moves what the draft has in a folder to that folder of root. The files go
// before the folders, so that after a crash the report names all that it has.
func moveIn(root *os.Root, folder string) error {
	entries, err := fs.ReadDir(root.FS(), path.Join(draftDir, folder))
	if err != nil {
		return err
	}
	var below []string
	for _, e := range entries {
		name := path.Join(folder, e.Name())
		if e.IsDir() {
			below = append(below, name)
		} else if err := root.Rename(path.Join(draftDir, name), name); err != nil {
			return err
		}
	}
	for _, name := range below {
		if err := root.MkdirAll(name, publicDir); err != nil {
			return err
		}
		if err := moveIn(root, name); err != nil {
			return err
		}
	}
	return nil
}
