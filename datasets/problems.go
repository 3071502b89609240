package datasets

import (
	"fmt"
	"strings"
)

// A Problem is something wrong at one place in a dataset.
type Problem struct {
	File string
	// Line counts from 1. It is 0 for a problem with the whole file.
	Line    int
	Message string
}

func (p Problem) String() string {
	if p.Line == 0 {
		return p.File + ": " + p.Message
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
}

// Problems lists everything wrong with a dataset, in the order of its lines.
type Problems []Problem

// Error gives the first few problems, one to a line.
func (ps Problems) Error() string {
	const shown = 10
	var lines []string
	for _, p := range ps[:min(shown, len(ps))] {
		lines = append(lines, p.String())
	}
	if len(ps) > shown {
		lines = append(lines, fmt.Sprintf("and %d more; focusbench doctor DATASET lists them all", len(ps)-shown))
	}
	return strings.Join(lines, "\n")
}
