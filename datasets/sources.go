package datasets

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A textFile is a file that can be read more than once.
type textFile struct {
	// path is what messages call it.
	path string
	open func() (fs.File, error)
}

// read calls use with the file's text.
func (t textFile) read(use func(io.Reader) error) error {
	f, err := t.open()
	if err != nil {
		return err
	}
	defer f.Close()
	text, err := textfile.NewReader(f, t.path)
	if err != nil {
		return err
	}
	return use(text)
}

func (t textFile) eachRow(visit func(textfile.Row) error) error {
	return t.read(func(text io.Reader) error { return textfile.EachJSONRow(text, visit) })
}

func (t textFile) readAll() ([]byte, error) {
	var all []byte
	err := t.read(func(text io.Reader) (err error) {
		all, err = io.ReadAll(text)
		return err
	})
	return all, err
}

// A source is one file of scenarios or annotations, and its rows.
type source struct {
	textFile
	rows []row
}

// public reports whether s has rows of a public benchmark.
func (s source) public() bool {
	return slices.ContainsFunc(s.rows, func(r row) bool { return r.public != nil })
}

// readSources reads the file at path, or the files of the folder at path. It returns at least one.
func readSources(path string, shared *pool) ([]source, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the dataset: %w", err)
	}
	if info.IsDir() {
		return readFolder(path, shared)
	}
	file := textFile{path: path, open: func() (fs.File, error) { return os.Open(path) }}
	rows, err := readRows(file, shared)
	namedAsJSON := strings.HasPrefix(strings.ToLower(filepath.Ext(path)), ".json")
	if errors.Is(err, textfile.ErrNotText) && !namedAsJSON {
		return nil, unknownFormat(path, "it is not UTF-8 text")
	}
	if err != nil {
		return nil, err
	}
	return []source{{file, rows}}, nil
}

func readFolder(dir string, shared *pool) ([]source, error) {
	names, err := scenarioFiles(dir)
	if err != nil {
		return nil, err
	}
	var sources []source
	for _, name := range names {
		file := fileIn(dir, name)
		rows, err := readRows(file, shared)
		if err != nil {
			return nil, err
		}
		sources = append(sources, source{file, rows})
	}
	return sources, nil
}

// fileIn returns a file that is opened only if it is inside dir.
func fileIn(dir, name string) textFile {
	open := func() (fs.File, error) {
		f, err := folderAt(dir).Open(name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", dir, err)
		}
		return f, nil
	}
	return textFile{path: filepath.Join(dir, name), open: open}
}

// scenarioFiles returns the files that make up the dataset in a folder: its
// [Index], or else a public benchmark's annotation files.
func scenarioFiles(dir string) ([]string, error) {
	if _, err := os.Stat(filepath.Join(dir, Index)); !errors.Is(err, fs.ErrNotExist) {
		return []string{Index}, nil
	}
	for _, pattern := range []string{"annotations/*.json", "*.json", "*.jsonl"} {
		names, _ := fs.Glob(os.DirFS(dir), pattern) // the patterns are well formed
		names = slices.DeleteFunc(names, func(name string) bool {
			hidden := strings.HasPrefix(path.Base(name), ".")
			return hidden || isWindowList(folderAt(dir), name)
		})
		if len(names) > 0 {
			return names, nil
		}
	}
	return nil, unknownFormat(dir, "the folder holds no "+Index+" and no annotation files")
}

// folderOf returns the folder of the dataset at path, which is path unless that is a file.
func folderOf(path string) string {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		return filepath.Dir(path)
	}
	return path
}
