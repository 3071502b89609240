// Package hard is the embedded dataset that separates capable models: large, cluttered
// desktops, and commands that take reading. docs/hard.md says how it was made.
package hard

import (
	"embed"
	"io/fs"

	"github.com/focusbench/focusbench/datasets"
)

// Name is what commands and reports call the dataset.
const Name = "hard"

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
