package datasets

import (
	"fmt"
	"strings"

	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A Problem is something wrong at one place in a dataset.
type Problem struct {
	File string
	// Line counts from 1. It is 0 for a problem with the whole file.
	Line int
	Err  error
}

func (p Problem) String() string {
	if p.Line == 0 {
		return fmt.Sprintf("%s: %v", p.File, p.Err)
	}
	return fmt.Sprintf("%s:%d: %v", p.File, p.Line, p.Err)
}

// A position is where a row is written. line and number are those of a [textfile.Row].
type position struct {
	file         string
	line, number int
}

func (p position) problem(err error) Problem {
	return Problem{File: p.file, Line: p.line, Err: textfile.Row{Number: p.number}.Locate(err)}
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
