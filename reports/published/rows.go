package published

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/scenarios/textfile"
)

var errUnknownFormat = errors.New(`the format is not known; results are rows with "pred" and "bbox", as JSON Lines, ` +
	`a JSON list, or a list in an object such as {"details": […]}; for a run of focusbench, name its folder`)

// findRows returns the rows of a results file: its lines, its elements, or those of the list that it wraps.
func findRows(text []byte) ([]textfile.Row, error) {
	rows := textfile.JSONRows(text)
	if len(rows) == 0 || textfile.IsJSONList(text) || hasPrediction(rows[0]) {
		return rows, nil
	}
	lists, more := textfile.JSONLists(text)
	keys := resultKeys(lists)
	switch {
	case len(keys) > 1:
		return nil, fmt.Errorf("it holds several lists of results, %q; put each in a file of its own", keys)
	case len(keys) == 1 && more:
		return nil, errors.New("there is more text after the object's closing brace; " +
			"put each set of results in a file of its own")
	case len(keys) == 1:
		return lists[keys[0]], nil
	case slices.ContainsFunc(rows, hasPrediction):
		return rows, nil // JSON Lines with a bad first row, which is reported at its line
	}
	return nil, errUnknownFormat
}

// resultKeys returns the keys of the lists that hold results. ScreenSpot-Pro's own key settles it.
func resultKeys(lists map[string][]textfile.Row) []string {
	if _, ok := lists["details"]; ok {
		return []string{"details"}
	}
	var keys []string
	for key, rows := range lists {
		if slices.ContainsFunc(rows, hasPrediction) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

func hasPrediction(row textfile.Row) bool {
	var r struct{ Pred json.RawMessage }
	return json.Unmarshal(row.JSON, &r) == nil && r.Pred != nil
}
