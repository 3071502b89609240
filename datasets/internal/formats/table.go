package formats

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/scenarios/textfile"
)

// Table is CSV or TSV with a line of column names, as spreadsheets save it.
type Table struct{}

// Holds implements [Format]. Excel gives its tab-separated files the extension .txt.
func (Table) Holds(f File) bool {
	if f.extension() != ".txt" {
		return f.extension() == ".csv" || f.extension() == ".tsv"
	}
	text, _ := f.Text() // the format that is tried instead reports it
	return !slices.Contains([]string{"{", "["}, fmt.Sprintf("%.1s", strings.TrimSpace(string(text))))
}

// EachRow implements [Format]. It leaves out empty cells, and rows that have no others.
func (Table) EachRow(f File, visit func(textfile.Row) error) error {
	return f.read(func(text io.Reader) error {
		t, err := openTable(f.Path, bufio.NewReaderSize(text, longestHeader))
		if err != nil {
			return err
		}
		for {
			cells, line, err := t.next()
			if errors.Is(err, io.EOF) {
				return nil
			}
			if err != nil {
				return err
			}
			if err := visit(t.row(cells, line)); err != nil {
				return err
			}
		}
	})
}

const longestHeader = 64 << 10

type table struct {
	path    string
	cells   *csv.Reader
	columns []string
	// above counts the lines before the columns' names, such as a title.
	above int
}

func separatorOf(line string) rune {
	return slices.MaxFunc([]rune{',', ';', '\t'}, func(a, b rune) int {
		return strings.Count(line, string(a)) - strings.Count(line, string(b))
	})
}

// headerIn returns the index of the line that names the columns, or else of the first with any text.
func headerIn(lines []string) int {
	const lowest = 10
	namesColumns := func(line string) bool {
		return hasLabels(strings.Split(strings.ReplaceAll(line, `"`, ""), string(separatorOf(line))))
	}
	if i := slices.IndexFunc(lines[:min(lowest, len(lines))], namesColumns); i >= 0 {
		return i
	}
	return max(0, slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" }))
}

func openTable(path string, text *bufio.Reader) (*table, error) {
	start, err := text.Peek(longestHeader)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	lines := strings.SplitAfter(string(start), "\n")
	t := &table{path: path, cells: csv.NewReader(text), above: headerIn(lines)}
	_, _ = text.Discard(len(strings.Join(lines[:t.above], ""))) // it has been peeked at
	t.cells.Comma = separatorOf(lines[t.above])
	t.cells.FieldsPerRecord = -1
	t.cells.TrimLeadingSpace = t.cells.Comma != '\t'
	t.columns, _, err = t.next()
	switch {
	case errors.Is(err, io.EOF):
		return nil, Unknown(path, "it is empty")
	case err != nil:
		return nil, err
	case !hasLabels(t.columns):
		return nil, unknownColumns(path, t.columns)
	}
	for i, name := range t.columns {
		if name != "" && slices.ContainsFunc(t.columns[:i], func(other string) bool { return Plain(other) == Plain(name) }) {
			return nil, fmt.Errorf("%s: two columns are named %.40q", path, name)
		}
	}
	return t, nil
}

// next returns the trimmed cells of the next row that has any text, and its line.
func (t *table) next() ([]string, int, error) {
	for {
		cells, err := t.cells.Read()
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, 0, fmt.Errorf(`%s:%d: %w; put quotes round a cell that holds one, and write it twice: "Press ""OK"""`,
				t.path, t.above+broken.StartLine, broken.Err)
		}
		if err != nil {
			return nil, 0, err
		}
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		if strings.Join(cells, "") != "" {
			line, _ := t.cells.FieldPos(0)
			return cells, t.above + line, nil
		}
	}
}

// groupedByDot could be a thousand and more, where semicolons show that the decimal mark may be a comma.
var groupedByDot = regexp.MustCompile(`^[1-9]\.\d{3}$`)

func (t *table) row(cells []string, line int) textfile.Row {
	at := textfile.Row{Line: line}
	fields := map[string]any{}
	for i, cell := range cells {
		switch {
		case cell == "":
		case i >= len(t.columns):
			at.Err = fmt.Errorf("the row has more cells than there are columns; put quotes round a cell that holds %q",
				t.cells.Comma)
		case t.cells.Comma == ';' && groupedByDot.MatchString(cell) && slices.Contains(Coordinates, Meaning(t.columns[i])):
			at.Err = Grouped(cell)
		case t.columns[i] != "": // a column without a name is a row number, or a scribble
			fields[Plain(t.columns[i])] = cell
		}
	}
	if at.Err != nil {
		return at
	}
	return filled(at, fields)
}

// Grouped returns the error for a number whose separator could mark thousands or a fraction.
func Grouped(number string) error {
	return fmt.Errorf("%q could be thousands or a fraction; save numbers without a thousands separator", number)
}
