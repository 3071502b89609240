// Package record adds labelled screens to datasets.
//
// [Scene] stages a scene, and labels it from the applications' accessibility
// trees; call [CheckScenes] first. [Here] has the user label their own display;
// call [CheckHere] and [PrepareHere] first. Both give a [Recording] to save.
package record

import (
	"bytes"
	"image/png"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A Recording is a screen and its labelled scenarios.
type Recording struct {
	// Name is the screen's name in a dataset.
	Name string
	// The snapshot has widgets only if it is of a scene.
	staging.Snapshot
	Scenarios []scenarios.Scenario
	// Checks says how each target and near miss of a scene was confirmed.
	Checks []Check

	// WebP has Save write lossless WebP, which for a dense screen is a fraction of the PNG. See [CheckWebP].
	WebP bool

	// compress makes the file small, at a cost of seconds that a user at the keyboard would notice.
	compress bool
}

// Save adds the recording to the dataset in dir, in place of any earlier one of its name.
func (r Recording) Save(dir string) error {
	file, err := r.encode()
	if err != nil {
		return err
	}
	return datasets.Add(dir, r.Name, file, r.Screen().Windows, r.Scenarios)
}

func (r Recording) encode() (screen.File, error) {
	if r.WebP {
		return encodeWebP(r.Pixels)
	}
	if !r.compress {
		return screen.Encode(r.Pixels)
	}
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	err := encoder.Encode(&data, r.Pixels)
	return screen.File{Data: data.Bytes(), Format: "png"}, err
}
