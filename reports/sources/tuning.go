package sources

import (
	"path/filepath"
	"slices"

	"github.com/focusbench/focusbench/runner/runs"
)

// The runs in a tuning's folder.
const (
	SearchDir       = "search"
	ConfirmationDir = "confirmation"
)

// isTuning reports whether a folder holds a search, and no other run but its confirmation.
func isTuning(path string) bool {
	search := filepath.Join(path, SearchDir)
	confirmation := filepath.Join(path, ConfirmationDir)
	found := runs.Find(path)
	return slices.Equal(found, []string{search}) || slices.Equal(found, []string{confirmation, search})
}

// runsIn is [runs.Find], but a tuning stands for its confirmation, or for itself if it has none.
// Its search drops variants as it goes, so that is no run to report.
func runsIn(path string) []string {
	found := runs.Find(path)
	if !isTuning(path) {
		return found
	}
	if confirmation := filepath.Join(path, ConfirmationDir); slices.Contains(found, confirmation) {
		return []string{confirmation}
	}
	return []string{path}
}
