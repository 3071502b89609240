package datasets

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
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

// particulars are the parts of a message in which problems of one kind differ.
var particulars = regexp.MustCompile(`"[^"]*[./ ][^"]*"|-?\d[\d.]*|\S+\.[a-zA-Z]{3,4}\b`)

var rowNumber = regexp.MustCompile(`^row \d+: `)

// Error gives the first few kinds of problem, one to a line.
func (ps Problems) Error() string {
	const shown = 10
	kinds := ps.grouped(kindOf)
	var lines []string
	listed := 0
	for _, alike := range kinds[:min(shown, len(kinds))] {
		lines = append(lines, alike.summary("like it"))
		listed += len(alike)
	}
	if len(ps) > listed {
		lines = append(lines, fmt.Sprintf("and %d more", len(ps)-listed))
	}
	if len(ps) > len(kinds) || len(ps) > listed {
		lines = append(lines, "focusbench doctor DATASET lists more")
	}
	return strings.Join(lines, "\n")
}

// Lines gives every kind of problem, and the first 20 of each that differ in more than their place.
func (ps Problems) Lines() []string {
	const shown = 20
	var lines []string
	for _, alike := range ps.grouped(kindOf) {
		distinct := alike.grouped(func(message string) string { return rowNumber.ReplaceAllString(message, "") })
		for _, same := range distinct[:min(shown, len(distinct))] {
			lines = append(lines, same.summary("the same"))
		}
		if len(distinct) > shown {
			lines = append(lines, slices.Concat(distinct[shown:]...).summary("like it"))
		}
	}
	return lines
}

func kindOf(message string) string { return particulars.ReplaceAllString(message, "") }

// grouped returns the problems of each file by the key of their message, in the order of each group's first.
func (ps Problems) grouped(keyOf func(message string) string) []Problems {
	var groups []Problems
	places := map[[2]string]int{}
	for _, p := range ps {
		key := [2]string{p.File, keyOf(p.Err.Error())}
		if _, seen := places[key]; !seen {
			places[key] = len(groups)
			groups = append(groups, nil)
		}
		groups[places[key]] = append(groups[places[key]], p)
	}
	return groups
}

// summary gives the first problem, and says where the others are.
func (ps Problems) summary(how string) string {
	const shown = 5
	others := ps[1:]
	if len(others) == 0 {
		return ps[0].String()
	}
	var lines []string
	for _, p := range others[:min(shown, len(others))] {
		lines = append(lines, strconv.Itoa(p.Line))
	}
	if len(others) > shown {
		lines = append(lines, "…")
	}
	where := ", at line " + strings.Join(lines, ", ")
	if others[0].Line == ps[0].Line {
		where = ""
	}
	return fmt.Sprintf("%v (and %d more %s%s)", ps[0], len(others), how, where)
}
