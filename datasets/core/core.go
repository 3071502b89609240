// Package core is the default embedded dataset: real applications, labelled from their
// own accessibility trees. docs/core.md says how it was made.
package core

import (
	"embed"
	"io/fs"

	"github.com/focusbench/focusbench/datasets"
)

// Name is what commands and reports call the dataset.
const Name = "core"

//go:embed data/scenarios.jsonl data/screens
var files embed.FS

// Open returns the dataset.
func Open() (*datasets.Dataset, error) {
	data, err := fs.Sub(files, "data")
	if err != nil {
		return nil, err
	}
	return datasets.OpenFS(Name, data)
}
