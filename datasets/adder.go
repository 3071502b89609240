package datasets

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/focusbench/focusbench/datasets/internal/formats"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// An adder works out how a dataset's files change when a screen is added. It writes nothing.
type adder struct {
	// files ends with one that takes new rows, if none before it does.
	files  []editedFile
	images *images
}

// An editedFile is a source with its text. It may not exist yet.
type editedFile struct {
	source
	text []byte
}

// A change is a file's new content.
type change struct {
	path string
	data []byte
}

func openAdder(path string) (adder, error) {
	sources, err := readSources(path, newPool())
	noJSON := len(filesLike(path, "*.json*"))+len(filesLike(path, "annotations/*.json")) == 0
	if lacksIndex(path) && (errors.Is(err, formats.ErrUnknown) || err != nil && noJSON) {
		// Other programs' files in a folder are no dataset, so a new index hides nothing.
		return adder{files: []editedFile{newFile(filepath.Join(path, Index))}, images: &images{folder: folderAt(path)}}, nil
	}
	if err != nil {
		return adder{}, err
	}
	e := adder{images: findImages(imageFoldersNear(folderOf(path)), sources)}
	for _, s := range sources {
		if !s.isJSON() {
			return adder{}, fmt.Errorf("scenarios cannot be added to %s; choose another folder, "+
				"or first change a label with focusbench label, which makes a %s of it", s.Path, Index)
		}
		text, err := s.Text()
		if err != nil {
			return adder{}, err
		}
		e.files = append(e.files, editedFile{s, text})
	}
	if beside, needed := recordedFile(path, sources); needed {
		e.files = append(e.files, newFile(beside))
	}
	return e, nil
}

// recordedFile returns the file to make for new rows if the dataset at path is a folder of a
// public benchmark's files. Those stay as they were published, and an index would hide them.
func recordedFile(path string, sources []source) (string, bool) {
	first := sources[0].Path
	beside := filepath.Join(filepath.Dir(first), "recorded"+filepath.Ext(first))
	singleFile := first == path || filepath.Base(first) == Index
	takesRows := func(s source) bool { return !s.public() || s.Path == beside }
	return beside, !singleFile && !slices.ContainsFunc(sources, takesRows)
}

func newFile(path string) editedFile {
	f := editedFile{text: jsonLine(header{Version})}
	f.Path = path
	if filepath.Ext(path) == ".json" {
		f.text = fmt.Appendf(nil, "[\n%s\n]\n", f.text)
	}
	return f
}

// replace returns the changes that put added in place of the rows about image.
func (e adder) replace(image string, added []scenarios.Scenario) ([]change, error) {
	if err := e.checkClashes(image, added); err != nil {
		return nil, err
	}
	destination := e.destination(image)
	var changes []change
	for i, f := range e.files {
		if i != destination && !f.hasImage(image) {
			continue
		}
		var rows [][]byte
		if i == destination {
			for _, scenario := range added {
				rows = append(rows, jsonLine(scenario))
			}
		}
		text, err := textfile.ReplaceJSONRows(f.text, func(row []byte) bool { return isAbout(row, image) }, rows)
		if err != nil {
			return nil, fmt.Errorf("%s:%w; mend the list before adding to it", f.Path, err)
		}
		c, err := rewritten(f.Path, text)
		if err != nil {
			return nil, err
		}
		changes = append(changes, c)
	}
	return changes, nil
}

// destination returns the index of the file that takes the rows about image.
func (e adder) destination(image string) int {
	if i := slices.IndexFunc(e.files, func(f editedFile) bool { return f.hasImage(image) }); i >= 0 {
		return i
	}
	if i := slices.IndexFunc(e.files, func(f editedFile) bool { return !f.public() }); i >= 0 {
		return i
	}
	return len(e.files) - 1
}

func (f editedFile) hasImage(image string) bool {
	return slices.ContainsFunc(textfile.JSONRows(f.text), func(r textfile.Row) bool { return isAbout(r.JSON, image) })
}

// isAbout reports whether a row in focusbench's own format names image.
func isAbout(row []byte, image string) bool {
	var s struct{ Image string }
	return json.Unmarshal(row, &s) == nil && tidyPath(s.Image) == image
}

// checkClashes returns an error if the new screen would spoil a row that stays.
func (e adder) checkClashes(image string, added []scenarios.Scenario) error {
	for _, f := range e.files {
		for _, r := range f.rows {
			if err := e.clash(r, image, added); err != nil {
				return Problems{r.problem(err)}
			}
		}
	}
	return nil
}

func (e adder) clash(r row, image string, added []scenarios.Scenario) error {
	if r.public != nil && e.images.imageOf(r) == image {
		return fmt.Errorf("this row labels %s already; give the new screen another name", image)
	}
	var id string
	switch {
	case r.public != nil:
		id = string(r.public.ID)
	case r.own != nil && tidyPath(r.own.Image) != image:
		id = r.own.ID
	}
	if id != "" && slices.ContainsFunc(added, func(s scenarios.Scenario) bool { return s.ID == id }) {
		return fmt.Errorf("the id %q is taken by a scenario on another screen", id)
	}
	return nil
}

// rewritten returns the change that stores text at path, in the file's own
// encoding. If path is a link, the change is to the file that it leads to.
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
