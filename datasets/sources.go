package datasets

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A source is one file of scenarios or annotations.
type source struct {
	path string
	text []byte
	rows []row
}

// public reports whether s has rows of a public benchmark.
func (s source) public() bool {
	return slices.ContainsFunc(s.rows, func(r row) bool { return r.public != nil })
}

func rowsOf(sources []source) []row {
	var rows []row
	for _, s := range sources {
		rows = append(rows, s.rows...)
	}
	return rows
}

// folderOf returns the folder of the dataset at path, which is path unless that is a file.
func folderOf(path string) string {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		return filepath.Dir(path)
	}
	return path
}

// readSources reads the file at path, or the files of the folder at path. It returns at least one.
func readSources(path string) ([]source, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the dataset: %w", err)
	}
	if !info.IsDir() {
		text, err := textfile.Read(path)
		if errors.Is(err, textfile.ErrNotText) && !strings.HasPrefix(strings.ToLower(filepath.Ext(path)), ".json") {
			return nil, unknownFormat(path, "it is not UTF-8 text")
		}
		if err != nil {
			return nil, err
		}
		rows, err := parseRows(path, text)
		return []source{{path, text, rows}}, err
	}
	names, err := scenarioFiles(path)
	if err != nil {
		return nil, err
	}
	var sources []source
	for _, name := range names {
		s := source{path: filepath.Join(path, name)}
		if s.text, err = textfile.ReadFS(folder{path, "."}, name); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if s.rows, err = parseRows(s.path, s.text); err != nil {
			return nil, err
		}
		sources = append(sources, s)
	}
	return sources, nil
}
