package tune

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/search"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/atomicfile"
)

// claim refuses a folder that holds something other than a tuning, whose files it could overwrite.
func claim(dir string) error {
	if _, err := os.Stat(filepath.Join(dir, SearchDir)); err == nil {
		return nil
	}
	entries, _ := os.ReadDir(dir) // a folder that cannot be made shows when the search begins
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			return fmt.Errorf("%s holds %s and is not a tuning's folder; choose a new or empty --out", dir, entry.Name())
		}
	}
	return nil
}

// keptSearch is the content of the finalists' file.
type keptSearch struct {
	Version  int              `json:"focusbench_tune"`
	Margin   float64          `json:"margin"`
	Settings []search.Setting `json:"settings"`
}

// readFinalists returns nil if the search has not ended.
func (t *tuning) readFinalists() ([]search.Setting, error) {
	path := filepath.Join(t.Out, finalistsFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var kept keptSearch
	if err := json.Unmarshal(data, &kept); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if kept.Margin != t.Margin {
		const format = "%s was tuned to a margin of %g points; repeat its command to resume it, or choose another --out"
		return nil, fmt.Errorf(format, t.Out, points(kept.Margin))
	}
	return kept.Settings, nil
}

func (t *tuning) writeFinalists(settings []search.Setting) error {
	data, err := json.MarshalIndent(keptSearch{Version: Version, Margin: t.Margin, Settings: settings}, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(t.Out, finalistsFile), data, runs.PrivateFile)
}

// save writes the user's experiment, narrowed to the choice. A file that is there already may have been edited, so it stays.
func (t *tuning) save(e experiment.Experiment, result Result) error {
	text, err := result.Choice.applyTo(e).Text(t.Out)
	if err != nil {
		return err
	}
	if bytes.Contains(text, []byte("[key]")) {
		t.Notify("Warning: " + result.Experiment + " has [key] in place of a secret; pass that in a variable.")
	}
	text = append([]byte("# "+document.Plain(result.Sentence())+"\n"), text...)
	existing, err := os.ReadFile(result.Experiment)
	if err != nil {
		return atomicfile.Write(result.Experiment, text, runs.PrivateFile)
	}
	if !bytes.Equal(existing, text) {
		t.Notify("Warning: " + result.Experiment + " differs from what this tuning would write, and is kept; delete it for a new one.")
	}
	return nil
}
