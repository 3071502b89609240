package datasets

import (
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
	var list windowList
	if err := decodeStrictly(text, &list); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	seen := map[uint32]bool{0: true}
	for i, w := range list.Windows {
		if seen[w.ID] || w.Frame.Empty() || !slices.Contains(windowTypes, w.Type) {
			return nil, fmt.Errorf("%s: window %d needs an id of its own above 0, a frame, and a type from %v", name, i+1, windowTypes)
		}
		seen[w.ID] = true
	}
	return list.Windows, nil
}
