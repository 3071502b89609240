package datasets

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/focusbench/focusbench/datasets/internal/formats"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A source is one file of scenarios or annotations, and its rows.
type source struct {
	formats.File
	format formats.Format
	rows   []row
}

func (s source) isJSON() bool  { return s.format == formats.JSON{} }
func (s source) isTable() bool { return s.format == formats.Table{} }

// standsAlone reports whether a folder's other files of its kind would be other copies of the labels, and not more of them.
func (s source) standsAlone() bool {
	return s.isTable() || s.format == formats.LabelStudio{}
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
	s, err := readSource(formats.File{Path: path, Open: func() (fs.File, error) { return os.Open(path) }}, shared)
	namedAsText := slices.Contains([]string{".json", ".jsonl", ".csv", ".tsv"}, strings.ToLower(filepath.Ext(path)))
	if errors.Is(err, textfile.ErrNotText) && !namedAsText {
		return nil, formats.Unknown(path, "it is not UTF-8 text")
	}
	if err != nil {
		return nil, err
	}
	return []source{s}, nil
}

// patterns say where a folder without an [Index] may keep its labels. The first that finds any is used.
var patterns = []string{"annotations/*.json", "*.json", "*.jsonl", tablePattern, "*.parquet", "data/*.parquet"}

const tablePattern = "*.[cCtT][sS][vV]"

func readFolder(dir string, shared *pool) ([]source, error) {
	if !lacksIndex(dir) {
		return readFiles(dir, []string{Index}, shared)
	}
	var unknown error
	for _, pattern := range patterns {
		sources, err := readFiles(dir, filesLike(dir, pattern), shared)
		switch {
		case errors.Is(err, formats.ErrUnknown) && len(sources) == 0:
			unknown = cmp.Or(unknown, err)
		case err != nil:
			return nil, err
		case len(sources) > 1 && slices.ContainsFunc(sources, source.standsAlone):
			return nil, fmt.Errorf("%s and %s both hold labels; name the one to use", sources[0].Path, sources[1].Path)
		case len(sources) > 0:
			return sources, nil
		}
	}
	if sheets := slices.Concat(filesLike(dir, "*.xls*"), filesLike(dir, "*.ods"), filesLike(dir, "*.txt")); len(sheets) > 0 {
		unknown = cmp.Or(unknown, formats.Unknown(dir, "if the labels are in "+sheets[0]+", save it as CSV"))
	}
	return nil, cmp.Or[error](unknown, noLabels{formats.Unknown(dir,
		"the folder holds no "+Index+" and no annotation files; focusbench label makes labels for screenshots")})
}

// noLabels is the error for a folder with no file that could hold labels.
type noLabels struct{ error }

func (e noLabels) Unwrap() error { return e.error }

// readFiles also returns the sources that it could read. Beside a table or an export, other programs' files are no error.
func readFiles(dir string, names []string, shared *pool) ([]source, error) {
	var sources []source
	var unknown error
	for _, name := range names {
		s, err := readSource(fileIn(dir, name), shared)
		switch {
		case errors.Is(err, formats.ErrUnknown):
			unknown = cmp.Or(unknown, err)
		case err != nil:
			return sources, err
		default:
			sources = append(sources, s)
		}
	}
	if slices.ContainsFunc(sources, source.standsAlone) {
		return sources, nil
	}
	return sources, unknown
}

// newerTables warns of each table of labels that was changed after the [Index] that hides it.
func newerTables(dir string) Problems {
	changed := func(name string) time.Time {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil {
			return info.ModTime()
		}
		return time.Time{}
	}
	var warnings Problems
	for _, name := range filesLike(dir, tablePattern) {
		if !changed(name).After(changed(Index)) {
			continue
		}
		if s, err := readSource(fileIn(dir, name), newPool()); err == nil && s.rows[0].err == nil {
			warnings = append(warnings, Problem{File: s.Path,
				Err: fmt.Errorf("this table is newer than %s, which is read in its place; to use it, name it", Index)})
		}
	}
	return warnings
}

// lacksIndex reports whether path is a folder with no [Index].
func lacksIndex(path string) bool {
	_, err := os.Lstat(filepath.Join(path, Index))
	return errors.Is(err, fs.ErrNotExist) && folderOf(path) == path
}

// fileIn returns a file that is opened only if it is inside dir.
func fileIn(dir, name string) formats.File {
	open := func() (fs.File, error) {
		f, err := folderAt(dir).Open(name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", dir, err)
		}
		return f, nil
	}
	return formats.File{Path: filepath.Join(dir, name), Open: open}
}

// filesLike returns the files in dir that match pattern, but for window lists and hidden files.
func filesLike(dir, pattern string) []string {
	names, _ := fs.Glob(os.DirFS(dir), pattern) // the patterns are well formed
	return slices.DeleteFunc(names, func(name string) bool {
		hidden := strings.HasPrefix(path.Base(name), ".") || strings.HasPrefix(path.Base(name), "~$") // Excel's lock
		return hidden || strings.Contains(pattern, "json") && isWindowList(folderAt(dir), name)
	})
}

// folderOf returns the folder of the dataset at path, which is path unless that is a file.
func folderOf(path string) string {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		return filepath.Dir(path)
	}
	return path
}
