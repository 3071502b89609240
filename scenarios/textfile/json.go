package textfile

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode"
)

// MaxRowBytes is the length of the longest row of a JSON file. encoding/json
// limits nesting, to 10,000 levels.
const MaxRowBytes = 1 << 20

// A Row is one record of a file, not yet decoded.
type Row struct {
	// Line is where it starts, counting from 1.
	Line int
	// Number is its place in its list, counting from 1, if Line does not tell it from other rows.
	Number int
	JSON   []byte
	// Err is set if the row is too long or, in an array, if the file breaks off here.
	Err error
}

// Locate returns err with the row's Number, if it has one.
func (r Row) Locate(err error) error {
	if r.Number == 0 {
		return err
	}
	return fmt.Errorf("row %d: %w", r.Number, err)
}

func newRow(line int, text []byte) Row {
	if len(text) > MaxRowBytes {
		return Row{Line: line, Err: fmt.Errorf("the row is longer than the limit of %d MB", MaxRowBytes>>20)}
	}
	return Row{Line: line, JSON: text}
}

// IsJSONList reports whether text begins as a JSON array does.
func IsJSONList(text []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(text), []byte("[")) }

// EachJSONRow calls visit with each element of text if that is a JSON array, or else with each
// line that is not blank. It stops at the first error of text or of visit, and returns it.
func EachJSONRow(text io.Reader, visit func(Row) error) error {
	rest := bufio.NewReader(text)
	start, err := throughSpace(rest)
	if err != nil {
		return err
	}
	whole := io.MultiReader(bytes.NewReader(start), rest)
	if !IsJSONList(start) {
		return eachLine(whole, visit)
	}
	list := newListReader(whole, 1)
	closed, err := list.each(visit)
	if err != nil || !closed {
		return err
	}
	after, err := throughSpace(bufio.NewReader(list.rest()))
	if err != nil || isBlank(after) {
		return err
	}
	return visit(Row{Line: list.line, Err: errors.New("there is more text after the list's closing bracket")})
}

// throughSpace reads up to and including the first character that is not a space.
func throughSpace(text *bufio.Reader) ([]byte, error) {
	var read []byte
	for {
		r, _, err := text.ReadRune()
		if errors.Is(err, io.EOF) {
			return read, nil
		}
		if err != nil {
			return nil, err
		}
		read = append(read, string(r)...)
		if !unicode.IsSpace(r) {
			return read, nil
		}
	}
}

func isBlank(text []byte) bool { return len(bytes.TrimSpace(text)) == 0 }

func eachLine(text io.Reader, visit func(Row) error) error {
	lines := bufio.NewReader(text)
	for number := 1; ; number++ {
		line, err := lines.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if len(line) == 0 {
			return nil
		}
		if isBlank(line) {
			continue
		}
		if err := visit(newRow(number, line)); err != nil {
			return err
		}
	}
}

// JSONRows returns the rows that [EachJSONRow] finds in text.
func JSONRows(text []byte) []Row {
	var rows []Row
	_ = EachJSONRow(bytes.NewReader(text), appendTo(&rows)) // neither the reader nor appendTo can fail
	return rows
}

func appendTo(rows *[]Row) func(Row) error {
	return func(row Row) error {
		*rows = append(*rows, row)
		return nil
	}
}

// JSONLists returns the elements of each array in the object that text begins
// with, by key, as far as the object can be read. more is set if the object is
// whole and something follows it.
func JSONLists(text []byte) (lists map[string][]Row, more bool) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return nil, false
	}
	lists = map[string][]Row{}
	for decoder.More() {
		token, _ := decoder.Token()
		key, ok := token.(string)
		if !ok {
			return lists, false
		}
		value := bytes.TrimLeft(text[decoder.InputOffset():], ": \t\n")
		if bytes.HasPrefix(value, []byte("[")) {
			line := 1 + countLines(text[:len(text)-len(value)])
			var rows []Row
			_, _ = newListReader(bytes.NewReader(value), line).each(appendTo(&rows)) // a fault becomes a row
			lists[key] = rows
		}
		if decoder.Decode(new(json.RawMessage)) != nil {
			return lists, false
		}
	}
	_, err := decoder.Token()
	return lists, err == nil && !isBlank(text[decoder.InputOffset():])
}

func countLines(text []byte) int { return bytes.Count(text, []byte("\n")) }
