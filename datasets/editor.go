package datasets

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/focusbench/focusbench/datasets/internal/formats"
	"github.com/focusbench/focusbench/scenarios/atomicfile"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// An Editor changes the scenarios of a folder one at a time. Each change is on disk when it returns, and
// leaves every other row as it was written. It is safe across goroutines and processes.
type Editor struct {
	// Notice says what the user should know before the first change, if anything.
	Notice string

	dir, file string
	images    *images

	mu sync.Mutex
	// first is the file's text until it exists. copies names the unpacked pictures that must be saved with it.
	first  []byte
	copies map[string]string
	sheet  *sheet
	files  *fileCache
}

// A State is a dataset as it stands.
type State struct {
	// Version changes when the scenario file does.
	Version string `json:"version"`
	// Screens lists the screenshots in the folder, with scenarios or without.
	Screens []string `json:"screens"`
	Entries []Entry  `json:"entries"`
	// Unreadable lists the faults of the rows that are no entry. They are kept as they are.
	Unreadable []string `json:"unreadable"`
}

// Edit opens a folder of screenshots, which need not have scenarios yet. Labels in another
// format are left alone: they are copied into a new [Index] with the first change.
func Edit(dir string, options Options) (*Editor, error) {
	if info, err := os.Stat(dir); err != nil {
		return nil, err
	} else if !info.IsDir() {
		return nil, fmt.Errorf("%s is a file; name its folder", dir)
	}
	e := &Editor{dir: dir, file: Index, images: &images{folder: folderAt(dir)}, first: append(jsonLine(header{Version}), '\n')}
	shared := newPool()
	sources, err := readSources(dir, shared)
	switch {
	case errors.Is(err, formats.ErrUnknown) && lacksIndex(dir):
		if _, empty := errors.AsType[noLabels](err); !empty {
			e.Notice = fmt.Sprintf("Labels will go in a new %s. %v", Index, err)
		}
	case err != nil:
		return nil, err
	case len(sources) == 1 && sources[0].isJSON() && !sources[0].public():
		if options != (Options{}) {
			return nil, fmt.Errorf("%s is edited as it is, in pixels, so it takes no options for reading it", sources[0].Path)
		}
		e.file, _ = filepath.Rel(dir, sources[0].Path) // it was joined to dir
		e.images = findImages(imageFoldersIn(dir), sources)
	default:
		if err := e.convert(sources, shared, options); err != nil {
			return nil, err
		}
	}
	e.forget()
	if _, err := e.load(); err != nil {
		return nil, err
	}
	return e, nil
}

// convert makes the first text of the index from labels in other formats.
func (e *Editor) convert(sources []source, shared *pool, options Options) error {
	d, err := check(e.dir, sources, shared, options)
	if err != nil {
		return fmt.Errorf("mend the labels first, so that none is lost:\n%w", err)
	}
	if d.images.dir != e.dir {
		return fmt.Errorf("the screenshots are in %s; name a folder that holds them too", d.images.path("."))
	}
	e.images = d.images
	e.copies = map[string]string{}
	for _, s := range d.Scenarios {
		if d.images.isUnpacked(s.Image) {
			e.copies["screens/"+s.Image] = s.Image
			s.Image = "screens/" + s.Image
		}
		e.first = append(append(e.first, jsonLine(s)...), '\n')
	}
	e.Notice = fmt.Sprintf("%s stays as it is. The first change copies its labels to %s, which is then read in its place.",
		filepath.Base(sources[0].Path), Index)
	return nil
}

// pictureFS opens an editor's screenshots, even those that it has not copied yet.
type pictureFS struct{ e *Editor }

func (p pictureFS) Open(name string) (fs.File, error) {
	if unpacked, ok := p.e.copies[name]; ok {
		return p.e.images.unpacked.Open(unpacked)
	}
	return p.e.images.folder.Open(name)
}

// forget drops what is known of the folder's files.
func (e *Editor) forget() {
	e.files = newFileCache(pictureFS{e}, false)
	e.images.found, e.images.listings = nil, nil
	e.sheet = &sheet{}
}

// load returns the scenario file as it now stands. e.mu must be held.
func (e *Editor) load() (*sheet, error) {
	text, err := fileIn(e.dir, filepath.ToSlash(e.file)).Text()
	if errors.Is(err, fs.ErrNotExist) {
		text, err = e.first, nil
	}
	if err != nil {
		return nil, err
	}
	if e.sheet.entries != nil && bytes.Equal(text, e.sheet.text) {
		return e.sheet, nil
	}
	s, err := e.parse(text)
	if err != nil {
		return nil, err
	}
	e.sheet = s
	return s, nil
}

func versionOf(text []byte) string { return fmt.Sprintf("%.12x", sha256.Sum256(text)) }

// Version returns the [State]'s, and is quicker.
func (e *Editor) Version() (string, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	s, err := e.load()
	if err != nil {
		return "", err
	}
	return versionOf(s.text), nil
}

// State reads the folder.
func (e *Editor) State() (State, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if slices.ContainsFunc(e.sheet.entries, func(entry Entry) bool { return entry.Problem != "" }) {
		e.forget() // a screenshot may have been put back
	}
	s, err := e.load()
	if err != nil {
		return State{}, err
	}
	screens := e.screens()
	for _, entry := range s.entries {
		screens = append(screens, entry.Scenario.Image)
	}
	slices.Sort(screens)
	return State{Version: versionOf(s.text), Screens: slices.Compact(screens), Entries: s.entries, Unreadable: s.unreadable}, nil
}

var pictureExtensions = []string{".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff"}

// screens lists the pictures in the folder, but for hidden ones and those of runs and reports.
func (e *Editor) screens() []string {
	var names []string
	_ = fs.WalkDir(os.DirFS(e.images.path(".")), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return nil //nolint:nilerr // what cannot be read is not offered
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		switch {
		case entry.IsDir() && (hidden || e.isOutput(name)):
			return fs.SkipDir
		case !entry.IsDir() && !hidden && slices.Contains(pictureExtensions, strings.ToLower(path.Ext(name))):
			names = append(names, name)
		}
		return nil
	})
	return names
}

func (e *Editor) isOutput(dir string) bool {
	return slices.ContainsFunc([]string{"run.json", "focusbench.css"}, func(sign string) bool {
		_, err := os.Stat(e.images.path(path.Join(dir, sign)))
		return err == nil
	})
}

// Screen loads a screenshot. It opens nothing outside the folder, and nothing that is not a picture.
func (e *Editor) Screen(name string) (*screen.Screen, error) {
	data, err := fs.ReadFile(pictureFS{e}, name)
	if err != nil {
		return nil, err
	}
	return screen.FromFile(data, nil)
}

// Apply makes a change. Its error is a [*Conflict] if the scenario has been changed in the same place since it was read.
func (e *Editor) Apply(c Change) (Result, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	unlock, err := lock(e.dir)
	if err != nil {
		return Result{}, err
	}
	defer unlock()
	before, err := e.load()
	if err != nil {
		return Result{}, err
	}
	after, err := e.changed(before, c)
	if err != nil {
		return Result{}, err
	}
	if err := e.save(after.text); err != nil {
		return Result{}, err
	}
	e.sheet = after
	return Result{Entry: after.entry(c.ID), From: versionOf(before.text), Version: versionOf(after.text)}, nil
}

// A Result is a change that was made.
type Result struct {
	// Entry is nil if the scenario is gone.
	Entry *Entry `json:"entry"`
	// From and Version are the [State]'s version before the change and after it.
	From    string `json:"from"`
	Version string `json:"version"`
}

func (e *Editor) save(text []byte) error {
	file := filepath.Join(e.dir, e.file)
	if _, err := os.Lstat(file); errors.Is(err, fs.ErrNotExist) {
		if err := e.saveCopies(); err != nil {
			return err
		}
	}
	c, err := rewritten(file, text)
	if err != nil {
		return err
	}
	return atomicfile.Write(c.path, c.data, 0o644)
}

func (e *Editor) saveCopies() error {
	for name, unpacked := range e.copies {
		data, err := fs.ReadFile(e.images.unpacked, unpacked)
		if err != nil {
			return err
		}
		file := e.images.path(name)
		if there, err := os.ReadFile(file); err == nil && !bytes.Equal(there, data) {
			return fmt.Errorf("%s is another picture; move it out of the way", file)
		}
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := atomicfile.Write(file, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
