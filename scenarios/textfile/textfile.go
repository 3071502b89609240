// Package textfile reads text files as people save them.
//
// [Read] and [NewReader] give a file's text, whatever its encoding and line ends.
// [EachJSONRow] splits that into rows, and [ReplaceJSONRows] and [EncodeLike] edit it.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest text file accepted.
const MaxBytes = 256 << 20

// ErrNotText is the cause when a file is binary, or in another encoding.
var ErrNotText = errors.New("this is not UTF-8 text; save the file as UTF-8")

// Stem returns the last element of path, without its extension.
func Stem(path string) string {
	name := filepath.Base(path)
	return strings.TrimSuffix(name, filepath.Ext(name))
}

// Read returns the text of the file at path as UTF-8 with LF line ends. The
// file is UTF-8, or UTF-16 with a byte-order mark. Errors name the file.
func Read(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return read(f, path)
}

// ReadFS is [Read] for the file name in fsys.
func ReadFS(fsys fs.FS, name string) ([]byte, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	return read(f, name)
}

func read(f fs.File, name string) ([]byte, error) {
	defer f.Close()
	text, err := NewReader(f, name)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(text)
}

// NewReader returns the text of f as [Read] gives it, holding one line at a time.
// Its errors begin with name.
func NewReader(f fs.File, name string) (io.Reader, error) {
	if info, err := f.Stat(); err == nil && info.Size() > MaxBytes {
		return nil, fmt.Errorf("%s: the file is larger than the limit of %d MB", name, MaxBytes>>20)
	}
	decoded := transform.NewReader(io.LimitReader(f, MaxBytes), unicode.BOMOverride(transform.Nop))
	return &reader{name: name, source: bufio.NewReader(decoded)}, nil
}

type reader struct {
	name   string
	source *bufio.Reader
	// lines counts the lines that have been checked.
	lines int
	// unread is checked text that has not been handed on. err follows it.
	unread []byte
	err    error
}

func (r *reader) Read(p []byte) (int, error) {
	if len(r.unread) == 0 && r.err == nil {
		r.unread, r.err = r.next()
	}
	if len(r.unread) == 0 {
		return 0, r.err
	}
	n := copy(p, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}

// next returns the text up to the next LF, with io.EOF if the file ends there.
func (r *reader) next() ([]byte, error) {
	text, end := r.source.ReadBytes('\n')
	if end != nil && !errors.Is(end, io.EOF) {
		return nil, fmt.Errorf("%s: %w", r.name, end)
	}
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	for line := range bytes.Lines(text) {
		r.lines++
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return nil, fmt.Errorf("%s:%d: %w", r.name, r.lines, ErrNotText)
		}
	}
	return text, end
}
