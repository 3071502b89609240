package do

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/scenarios/screen"
)

var windowTypes = []screen.WindowType{screen.Normal, screen.Dialog, screen.Menu, screen.Panel, screen.Desktop}

// ParseWindows reads the text of a window list, as a dataset holds it. Its errors begin with name.
func ParseWindows(name string, text []byte) (screen.Windows, error) {
	var written struct {
		Windows []struct{ Frame struct{ X, Y *float64 } }
	}
	// Any other fault shows again below.
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, &written)); ok {
		return nil, fmt.Errorf("%s: not valid JSON: %w", name, syntax)
	}
	var list struct{ Windows screen.Windows }
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&list); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	seen := map[uint32]bool{}
	for i, w := range list.Windows {
		if w.ID == 0 || seen[w.ID] || w.Frame.Empty() || !slices.Contains(windowTypes, w.Type) {
			return nil, fmt.Errorf("%s: window %d needs an id of its own above 0, a frame, and a type from %v",
				name, i+1, windowTypes)
		}
		if frame := written.Windows[i].Frame; frame.X == nil || frame.Y == nil {
			return nil, fmt.Errorf(`%s: the frame of window %d lacks its "x" or "y"`, name, i+1)
		}
		seen[w.ID] = true
	}
	return list.Windows, nil
}
