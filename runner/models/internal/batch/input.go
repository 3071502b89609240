package batch

import (
	"bytes"
	"io"
	"os"
	"strings"
	"sync/atomic"
)

// A spool keeps a round's bodies on disk. It is safe for concurrent use.
type spool struct {
	file *os.File
	size atomic.Int64
}

func openSpool(path string) (*spool, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_TRUNC, privateFile)
	if err != nil {
		return nil, err
	}
	// A file with no name goes with the process, however that ends. Windows refuses, and leaves it to close.
	_ = os.Remove(path)
	return &spool{file: file}, nil
}

// add stores JSON as one line.
func (s *spool) add(body []byte) (*io.SectionReader, error) {
	body = bytes.TrimSpace(body)
	for i, c := range body {
		if c == '\n' || c == '\r' { // in JSON, these can only stand between values
			body[i] = ' '
		}
	}
	size := int64(len(body))
	offset := s.size.Add(size) - size
	_, err := s.file.WriteAt(body, offset)
	return io.NewSectionReader(s.file, offset, size), err
}

func (s *spool) close() {
	_ = s.file.Close() // nothing in it is needed again
	_ = os.Remove(s.file.Name())
}

// An Input is the requests of one batch.
type Input struct {
	tag   string
	items []*item
}

// A Layout is the text that a service wants around the bodies of an [Input].
type Layout struct {
	Start, Between, End string
	// Before and After enclose each body. In Before, {id} stands for the request's id.
	Before, After string
}

// mostLayout is more bytes than any layout adds to a body.
const mostLayout = 200

// Open returns the requests in a layout, and their size in bytes. They are read from disk as they are sent.
func (in Input) Open(layout Layout) (io.Reader, int64) {
	var parts []io.Reader
	var size int64
	addText := func(text string) {
		parts = append(parts, strings.NewReader(text))
		size += int64(len(text))
	}
	addText(layout.Start)
	for i, it := range in.items {
		if i > 0 {
			addText(layout.Between)
		}
		addText(strings.Replace(layout.Before, "{id}", sentID(in.tag, it.id), 1))
		parts = append(parts, io.NewSectionReader(it.body, 0, it.body.Size()))
		size += it.body.Size()
		addText(layout.After)
	}
	addText(layout.End)
	return io.MultiReader(parts...), size
}

// sentID is what the provider knows an item by. The tag tells a batch's results from those of any other batch.
func sentID(tag, id string) string { return tag + "_" + id }
