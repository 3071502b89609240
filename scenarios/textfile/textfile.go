// Package textfile reads text files as people save them.
package textfile

import (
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
	if info, err := f.Stat(); err == nil && info.Size() > MaxBytes {
		return nil, fmt.Errorf("%s: the file is larger than the limit of %d MB", name, MaxBytes>>20)
	}
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(f, MaxBytes), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return nil, fmt.Errorf("%s:%d: %w", name, number, ErrNotText)
		}
	}
	return text, nil
}
