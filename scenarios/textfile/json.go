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
	JSON []byte
	// Err is set if the row is too long or, in an array, if the file breaks off here.
	Err error
}

// JSONRows returns the elements of text if it is a JSON array, or else its lines that are not blank.
func JSONRows(text []byte) []Row {
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("[")) {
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

// JSONRowsAt returns the elements of the array under key in the object that
// text is, or false if text does not begin with such an object.
func JSONRowsAt(text []byte, key string) ([]Row, bool) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return nil, false
	}
	for decoder.More() {
		if name, err := decoder.Token(); name == key {
			value := bytes.TrimLeft(text[decoder.InputOffset():], ": \t\n")
			if !bytes.HasPrefix(value, []byte("[")) {
				break
			}
			rows, _ := elements(text, len(text)-len(value))
			return rows, true
		} else if err != nil || decoder.Decode(new(json.RawMessage)) != nil {
			break
		}
	}
	return nil, false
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
