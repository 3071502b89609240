package textfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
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

func isList(text []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(text), []byte("[")) }

// JSONRows returns the elements of text if it is a JSON array, or else its lines that are not blank.
func JSONRows(text []byte) []Row {
	if isList(text) {
		rows, end := elements(text, 0)
		if len(bytes.TrimSpace(text[end:])) > 0 {
			rows = append(rows, Row{Line: lineAt(text, end), Err: errors.New("there is more text after the list's closing bracket")})
		}
		return rows
	}
	var rows []Row
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if len(bytes.TrimSpace(line)) > 0 {
			rows = append(rows, newRow(number, line))
		}
	}
	return rows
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
		if value := bytes.TrimLeft(text[decoder.InputOffset():], ": \t\n"); bytes.HasPrefix(value, []byte("[")) {
			lists[key], _ = elements(text, len(text)-len(value))
		}
		if decoder.Decode(new(json.RawMessage)) != nil {
			return lists, false
		}
	}
	_, err := decoder.Token()
	return lists, err == nil && len(bytes.TrimSpace(text[decoder.InputOffset():])) > 0
}

// elements reads the array that starts at an offset in text, and returns where it ends.
func elements(text []byte, start int) (rows []Row, end int) {
	decoder := json.NewDecoder(bytes.NewReader(text[start:]))
	_, err := decoder.Token()
	line, counted := 1, 0
	for err == nil && decoder.More() {
		var element json.RawMessage
		if err = decoder.Decode(&element); err == nil {
			at := start + int(decoder.InputOffset()) - len(element)
			line, counted = line+bytes.Count(text[counted:at], []byte("\n")), at
			rows = append(rows, newRow(line, element))
			if n := len(rows); n > 1 && rows[n-2].Line == line {
				rows[n-2].Number = n - 1
				rows[n-1].Number = n
			}
		}
	}
	if err == nil {
		_, err = decoder.Token()
	}
	end = start + int(decoder.InputOffset())
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("the file is cut off")
	}
	if err != nil {
		rest := bytes.TrimLeft(text[end:], ", \t\n")
		return append(rows, Row{Line: lineAt(text, len(text)-len(rest)), Err: fmt.Errorf("not valid JSON: %w", err)}), len(text)
	}
	return rows, end
}

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }

func newRow(line int, text []byte) Row {
	if len(text) > MaxRowBytes {
		return Row{Line: line, Err: fmt.Errorf("the row is longer than the limit of %d MB", MaxRowBytes>>20)}
	}
	return Row{Line: line, JSON: text}
}
