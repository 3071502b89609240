package datasets

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/focusbench/focusbench/scenarios/screen"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A windowList is the file that holds one screen's windows.
type windowList struct {
	Windows screen.Windows `json:"windows"`
}

var windowTypes = []screen.WindowType{screen.Normal, screen.Dialog, screen.Menu, screen.Panel, screen.Desktop}

func isWindowList(files fs.FS, name string) bool {
	text, _ := textfile.ReadFS(files, name) // one that cannot be read is reported as a dataset
	f := fieldsOf(text)
	return f.hasAny("windows") && !f.known()
}

// readWindows returns nil, meaning unknown, if name is empty.
func readWindows(files fs.FS, name string) (screen.Windows, error) {
	if name == "" {
		return nil, nil
	}
	text, err := textfile.ReadFS(files, name)
	if err != nil {
		return nil, err
	}
	return ParseWindows(name, text)
}

// ParseWindows reads the text of a window list. Its errors begin with name.
func ParseWindows(name string, text []byte) (screen.Windows, error) {
	var written struct {
		Windows []struct{ Frame *writtenBox }
	}
	// Any other fault shows again below, in better words.
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, &written)); ok {
		line := 1 + bytes.Count(text[:syntax.Offset], []byte("\n"))
		return nil, fmt.Errorf("%s:%d: not valid JSON: %w", name, line, syntax)
	}
	var list windowList
	if err := decodeStrictly(text, &list); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	seen := map[uint32]bool{}
	for i, w := range list.Windows {
		if w.ID == 0 || seen[w.ID] || w.Frame.Empty() || !slices.Contains(windowTypes, w.Type) {
			return nil, fmt.Errorf("%s: window %d needs an id of its own above 0, a frame, and a type from %v",
				name, i+1, windowTypes)
		}
		if written.Windows[i].Frame.incomplete() {
			return nil, fmt.Errorf(`%s: the frame of window %d lacks its "x" or "y"`, name, i+1)
		}
		seen[w.ID] = true
	}
	return list.Windows, nil
}

// encodeWindows writes a [windowList] with one window to a line.
func encodeWindows(windows screen.Windows) []byte {
	var lines [][]byte
	for _, w := range windows {
		lines = append(lines, jsonLine(w))
	}
	return fmt.Appendf(nil, "{\"windows\":[\n%s\n]}\n", bytes.Join(lines, []byte(",\n")))
}
