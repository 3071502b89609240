package runs

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"sync"

	fastjson "github.com/goccy/go-json"
)

// A span is where a line is in its file.
type span struct {
	offset int64
	size   int32
}

// A chunk is some hundred whole lines, and the values that they hold.
type chunk[T any] struct {
	text   bytes.Buffer
	offset int64
	// decoded is closed once the rest is filled in.
	decoded chan struct{}
	values  []T
	spans   []span
	// numbers has each value's line, counting from the chunk's first. An err is on the last of lines.
	numbers []int
	lines   int
	err     error
}

// scanLines calls visit with the value on each line of a file, in order. It
// decodes on every core, and holds only a few chunks. visit must not keep the
// pointer. A missing file has no lines, and a half-written last one is ignored.
func scanLines[T any](path string, visit func(*T, span) error) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer file.Close()
	var decoders sync.WaitGroup
	defer decoders.Wait()

	reader := bufio.NewReader(file)
	var ahead []*chunk[T]
	var offset int64
	spare := new(chunk[T])
	line := 1
	for ended := false; ; {
		for !ended && len(ahead) <= runtime.GOMAXPROCS(0) {
			c := spare
			spare = new(chunk[T])
			if ended, err = c.read(reader, offset); err != nil {
				return err
			}
			offset += int64(c.text.Len())
			ahead = append(ahead, c)
			decoders.Go(c.decode)
		}
		if len(ahead) == 0 {
			return nil
		}
		spare = ahead[0]
		ahead = ahead[1:]
		if at, err := spare.each(visit); err != nil {
			return damaged(path, line+at, "%v", err)
		}
		line += spare.lines
	}
}

// read fills c with the lines at offset, and reports whether they are the last.
func (c *chunk[T]) read(r *bufio.Reader, offset int64) (last bool, err error) {
	const size = 64 << 10
	c.offset = offset
	c.decoded = make(chan struct{})
	c.text.Reset()
	c.text.Grow(size + size/8)
	if _, err := io.CopyN(&c.text, r, size); err != nil && !errors.Is(err, io.EOF) {
		return false, err
	}
	rest, err := r.ReadBytes('\n')
	c.text.Write(rest)
	if errors.Is(err, io.EOF) {
		return true, nil
	}
	return false, err
}

func (c *chunk[T]) decode() {
	defer close(c.decoded)
	c.values = slices.Grow(c.values[:0], bytes.Count(c.text.Bytes(), []byte("\n"))+1)
	c.spans = c.spans[:0]
	c.numbers = c.numbers[:0]
	c.lines = 0
	next := c.offset
	for line := range bytes.Lines(c.text.Bytes()) {
		at := span{next, int32(len(line))}
		next += int64(len(line))
		c.lines++
		if len(bytes.TrimSpace(line)) == 0 || halfWritten(line) {
			continue
		}
		var zero T
		c.values = append(c.values, zero)
		c.spans = append(c.spans, at)
		c.numbers = append(c.numbers, c.lines-1)
		if c.err = decodeLine(line, &c.values[len(c.values)-1]); c.err != nil {
			c.values = c.values[:len(c.values)-1]
			return
		}
	}
}

// each visits c's values once they are decoded. With an error it returns the line, counting from 0.
func (c *chunk[T]) each(visit func(*T, span) error) (line int, err error) {
	<-c.decoded
	for i := range c.values {
		if err := visit(&c.values[i], c.spans[i]); err != nil {
			return c.numbers[i], err
		}
	}
	return c.lines - 1, c.err
}

// decodeLine is most of a report's work, and this package does it three times as
// fast as encoding/json. FuzzDecoding holds it to the same results.
func decodeLine(line []byte, v any) error { return fastjson.Unmarshal(line, v) }

func halfWritten(line []byte) bool { return !bytes.HasSuffix(line, []byte("\n")) && !json.Valid(line) }

// readLine decodes the line at a span that [scanLines] gave.
func readLine(path string, at span, v any) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	line := make([]byte, at.size)
	if _, err = file.ReadAt(line, at.offset); err == nil {
		err = decodeLine(line, v)
	}
	if err != nil {
		return damaged(path, 0, "it changed while it was read: %v", err)
	}
	return nil
}

// writeLines makes a private file with a line for each of values.
func writeLines[T any](path string, values []T) error {
	partial := path + ".partial"
	file, err := os.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, PrivateFile)
	if err != nil {
		return err
	}
	defer os.Remove(partial)
	defer file.Close()
	text := bufio.NewWriter(file)
	encoder := json.NewEncoder(text)
	for i := range values {
		if err := encoder.Encode(&values[i]); err != nil {
			return err
		}
	}
	if err := errors.Join(text.Flush(), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(partial, path)
}

// openLog opens a file of lines for appending, and mends a half-written last one.
func openLog(path string) (*os.File, error) {
	if err := mendLog(path); err != nil {
		return nil, err
	}
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, PrivateFile)
}

func mendLog(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, PrivateFile)
	if err != nil {
		return err
	}
	defer file.Close()
	last, start, err := unendedLine(file)
	switch {
	case err != nil || len(last) == 0:
		return err
	case halfWritten(last):
		return file.Truncate(start)
	}
	_, err = file.WriteAt([]byte("\n"), start+int64(len(last)))
	return err
}

// unendedLine returns what follows the file's last line break, and where that starts.
func unendedLine(file *os.File) (line []byte, start int64, err error) {
	end, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, 0, err
	}
	for size := int64(4096); ; size *= 2 {
		start = max(0, end-size)
		tail := make([]byte, end-start)
		if _, err := file.ReadAt(tail, start); err != nil {
			return nil, 0, err
		}
		if after := bytes.LastIndexByte(tail, '\n') + 1; after > 0 || start == 0 {
			return tail[after:], start + int64(after), nil
		}
	}
}
