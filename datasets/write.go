package datasets

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"

	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/atomicfile"
	"github.com/focusbench/focusbench/scenarios/screen"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// Add stores a screen under name in the dataset folder dir, with the scenarios
// in list, whose Image and Windows it sets. They replace any that the screen
// had; every other line stays as it was written. Add makes the dataset if need
// be, and is safe across goroutines and processes.
func Add(dir, name string, file screen.File, windows screen.Windows, list []scenarios.Scenario) error {
	if !filepath.IsLocal(name) || name != filepath.Base(name) {
		return fmt.Errorf("%q cannot name a screen; leave out slashes", name)
	}
	if err := os.MkdirAll(filepath.Join(dir, "screens"), 0o755); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(dir, ".lock"))
	if err := lock.Lock(); err != nil {
		return fmt.Errorf("locking %s: %w", dir, err)
	}
	defer lock.Close()

	image, windowFile := "screens/"+name+"."+file.Format, ""
	if windows != nil {
		windowFile = "screens/" + name + ".json"
		if err := atomicfile.Write(filepath.Join(dir, windowFile), encodeWindows(windows), 0o644); err != nil {
			return err
		}
	}
	var added [][]byte
	for _, s := range list {
		s.Image, s.Windows = image, windowFile
		added = append(added, jsonLine(s))
	}
	index, err := replaceLines(filepath.Join(dir, Index), image, added)
	if err != nil {
		return err
	}
	if err := atomicfile.Write(filepath.Join(dir, image), file.Data, 0o644); err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(dir, Index), index, 0o644)
}

// replaceLines returns the index at path with added in place of the lines
// about image, or at the end if there were none.
func replaceLines(path, image string, added [][]byte) ([]byte, error) {
	text, err := textfile.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		text = jsonLine(header{Version})
	} else if err != nil {
		return nil, err
	}
	if !bytes.HasSuffix(text, []byte("\n")) {
		text = append(text, '\n')
	}
	aboutImage := func(line []byte) bool {
		var s struct{ Image string }
		return json.Unmarshal(line, &s) == nil && tidyPath(s.Image) == image
	}
	lines := slices.Collect(bytes.Lines(text))
	at := slices.IndexFunc(lines, aboutImage)
	if at < 0 {
		at = len(lines)
	}
	return slices.Concat(slices.Insert(slices.DeleteFunc(lines, aboutImage), at, added...)...), nil
}

// encodeWindows writes a [windowList] with one window to a line.
func encodeWindows(windows screen.Windows) []byte {
	var lines [][]byte
	for _, w := range windows {
		lines = append(lines, bytes.TrimSpace(jsonLine(w)))
	}
	return fmt.Appendf(nil, "{\"windows\":[\n%s\n]}\n", bytes.Join(lines, []byte(",\n")))
}

func jsonLine(v any) []byte {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(v) // strings and finite numbers always encode
	return line.Bytes()
}
