package experiment

import (
	"path/filepath"

	"github.com/focusbench/focusbench/scenarios/yamlfile"
)

// Load reads an experiment file. Paths in it are relative to its folder.
func Load(path string) (Experiment, error) {
	var e Experiment
	file, err := yamlfile.Read(path)
	if err != nil {
		return e, err
	}
	if err := file.Decode(&e); err != nil {
		return e, err
	}
	e.resolve(filepath.Dir(path))
	if wrong := e.validate(); wrong != nil {
		return e, file.Errorf(wrong.key, "%w", wrong)
	}
	var written map[string]any
	if err := file.Decode(&written); err != nil {
		return e, err
	}
	if _, limited := written["max-cost"]; limited && e.MaxCost == 0 {
		return e, file.Errorf("max-cost", "max-cost must be above 0; for no limit, leave it out")
	}
	return e, nil
}
