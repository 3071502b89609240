package datasets

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// An editor works out how a dataset's files change. It writes nothing.
type editor struct {
	// sources ends with one that takes new rows, if none before it does.
	sources []source
	rows    []row
	images  folder
}

// A change is a file's new content.
type change struct {
	path string
	data []byte
}

func openEditor(path string) (editor, error) {
	sources, err := readSources(path)
	// Other programs' files in a folder are no dataset, so a new index hides nothing.
	_, indexErr := os.Lstat(filepath.Join(path, Index))
	if errors.Is(err, errUnknownFormat) && errors.Is(indexErr, fs.ErrNotExist) && folderOf(path) == path {
		return editor{sources: []source{newSource(filepath.Join(path, Index))}, images: folder{path, "."}}, nil
	}
	if err != nil {
		return editor{}, err
	}
	e := editor{sources: sources, rows: rowsOf(sources)}
	e.images = findImages(folderOf(path), true, e.rows)
	// A public benchmark's files stay as they were published. An index would hide them.
	first := sources[0].path
	beside := filepath.Join(filepath.Dir(first), "recorded"+filepath.Ext(first))
	taken := slices.ContainsFunc(sources, func(s source) bool { return !s.public() || s.path == beside })
	if !taken && first != path && filepath.Base(first) != Index {
		e.sources = append(e.sources, newSource(beside))
	}
	return e, nil
}

func newSource(path string) source {
	if filepath.Ext(path) == ".json" {
		return source{path: path, text: fmt.Appendf(nil, "[\n%s\n]\n", jsonLine(header{Version}))}
	}
	return source{path: path, text: jsonLine(header{Version})}
}

// replace returns the changes that put added in place of the rows about image.
func (e editor) replace(image string, added []scenarios.Scenario) ([]change, error) {
	if err := e.checkClashes(image, added); err != nil {
		return nil, err
	}
	aboutImage := func(row []byte) bool {
		var s struct{ Image string }
		return json.Unmarshal(row, &s) == nil && tidyPath(s.Image) == image
	}
	hasImage := func(s source) bool {
		return slices.ContainsFunc(textfile.JSONRows(s.text), func(r textfile.Row) bool { return aboutImage(r.JSON) })
	}
	home := slices.IndexFunc(e.sources, hasImage)
	if home < 0 {
		home = slices.IndexFunc(e.sources, func(s source) bool { return !s.public() })
	}
	if home < 0 {
		home = len(e.sources) - 1
	}
	var changes []change
	for i, s := range e.sources {
		if i != home && !hasImage(s) {
			continue
		}
		var rows [][]byte
		if i == home {
			for _, scenario := range added {
				rows = append(rows, jsonLine(scenario))
			}
		}
		text, err := textfile.ReplaceJSONRows(s.text, aboutImage, rows)
		if err != nil {
			return nil, fmt.Errorf("%s:%w; mend the list before adding to it", s.path, err)
		}
		c, err := rewritten(s.path, text)
		if err != nil {
			return nil, err
		}
		changes = append(changes, c)
	}
	return changes, nil
}

// checkClashes returns an error if the new screen would spoil a row that stays.
func (e editor) checkClashes(image string, added []scenarios.Scenario) error {
	for _, r := range e.rows {
		replaced := tidyPath(r.Image) == image
		if replaced && r.public != nil {
			return Problems{r.problem(fmt.Errorf("this row labels %s already; give the new screen another name", image))}
		}
		if !replaced && r.ID != "" && slices.ContainsFunc(added, func(s scenarios.Scenario) bool { return s.ID == r.ID }) {
			return Problems{r.problem(fmt.Errorf("the id %q is taken by a scenario on another screen", r.ID))}
		}
	}
	return nil
}

// rewritten returns text as the file at path is saved, and for the file behind any link.
func rewritten(path string, text []byte) (change, error) {
	original, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return change{path, text}, nil
	}
	if err != nil {
		return change{}, err
	}
	data, err := textfile.EncodeLike(original, text)
	if err != nil {
		return change{}, fmt.Errorf("%s: %w", path, err)
	}
	path, err = filepath.EvalSymlinks(path)
	return change{path, data}, err
}
