package textfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// A listReader reads the elements of one JSON array, and tracks the line that it has reached.
type listReader struct {
	source  io.Reader
	decoder *json.Decoder
	// ahead is what the decoder has read beyond offset, which is on line.
	ahead  bytes.Buffer
	offset int64
	line   int
}

func newListReader(text io.Reader, firstLine int) *listReader {
	l := &listReader{source: text, line: firstLine}
	l.decoder = json.NewDecoder(io.TeeReader(text, &l.ahead))
	return l
}

// each calls visit with each element. If the array is not valid JSON, the last row
// holds the fault and closed is false. The error is that of the source or of visit.
func (l *listReader) each(visit func(Row) error) (closed bool, err error) {
	if _, err := l.decoder.Token(); err != nil {
		return false, l.breakOff(err, visit)
	}
	row, more, fault := l.next()
	// A row is visited once the next one is read, since rows that share a line are both numbered.
	for number := 1; more; number++ {
		previous := row
		row, more, fault = l.next()
		if more && row.Line == previous.Line {
			previous.Number = number
			row.Number = number + 1
		}
		if err := visit(previous); err != nil {
			return false, err
		}
	}
	if fault != nil {
		return false, l.breakOff(fault, visit)
	}
	return true, nil
}

// next returns the next element. If there is none, it reads the closing bracket.
func (l *listReader) next() (row Row, ok bool, err error) {
	if !l.decoder.More() {
		_, err := l.decoder.Token()
		l.advance(l.decoder.InputOffset())
		return Row{}, false, err
	}
	var element json.RawMessage
	if err := l.decoder.Decode(&element); err != nil {
		return Row{}, false, err
	}
	l.advance(l.decoder.InputOffset() - int64(len(element)))
	return newRow(l.line, element), true, nil
}

// breakOff visits a row that says where the JSON goes wrong, or returns err if the source failed.
func (l *listReader) breakOff(err error, visit func(Row) error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("the file is cut off")
	} else if _, ok := errors.AsType[*json.SyntaxError](err); !ok {
		return err
	}
	l.advance(l.decoder.InputOffset())
	separators := l.ahead.Len() - len(bytes.TrimLeft(l.ahead.Bytes(), ", \t\n"))
	l.advance(l.offset + int64(separators))
	return visit(Row{Line: l.line, Err: fmt.Errorf("not valid JSON: %w", err)})
}

func (l *listReader) advance(offset int64) {
	l.line += countLines(l.ahead.Next(int(offset - l.offset)))
	l.offset = offset
}

// rest returns the text after the closing bracket.
func (l *listReader) rest() io.Reader { return io.MultiReader(&l.ahead, l.source) }
