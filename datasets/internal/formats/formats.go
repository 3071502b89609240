// Package formats turns the files in which people keep labels into rows of JSON.
//
// Each [Format] has a file of its own, and knows only how its rows are stored.
// What a row means, and whether it is sound, is for package datasets to say.
package formats

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A Format is one way of storing rows.
type Format interface {
	// Holds reports whether f is meant to be in this format, sound or not.
	Holds(f File) bool
	// EachRow calls visit with each row as a JSON object. It stops at the first error of f or of visit.
	EachRow(f File, visit func(textfile.Row) error) error
}

// Of returns the format of f. Pictures that are inside it will go to pictures.
func Of(f File, pictures *Pictures) Format {
	for _, format := range []Format{Parquet{pictures}, Table{}, LabelStudio{}} {
		if format.Holds(f) {
			return format
		}
	}
	return JSON{}
}

// ErrUnknown is wrapped by the error for a file that holds no labels in any format.
var ErrUnknown = errors.New("the format is not known")

// Unknown returns [ErrUnknown] for the file at path, with what was found in it.
func Unknown(path, found string) error {
	return fmt.Errorf("%s: %w (%s); focusbench reads its own JSON, CSV, TSV, Parquet, Label Studio's JSON export, "+
		"and the annotations of ScreenSpot, ScreenSpot-v2, ScreenSpot-Pro, OSWorld-G, UI-Vision and MMBench-GUI",
		path, ErrUnknown, found)
}

// A File can be read more than once.
type File struct {
	// Path is what messages call it.
	Path string
	Open func() (fs.File, error)
}

func (f File) extension() string { return strings.ToLower(filepath.Ext(f.Path)) }

// read calls use with the file's text.
func (f File) read(use func(io.Reader) error) error {
	opened, err := f.Open()
	if err != nil {
		return err
	}
	defer opened.Close()
	text, err := textfile.NewReader(opened, f.Path)
	if err != nil {
		return err
	}
	return use(text)
}

// Text returns all of the file, as [textfile.Read] does.
func (f File) Text() ([]byte, error) {
	var all []byte
	err := f.read(func(text io.Reader) (err error) {
		all, err = io.ReadAll(text)
		return err
	})
	return all, err
}

// JSON is JSON Lines, or one JSON list.
type JSON struct{}

// Holds implements [Format]. Any file that is in no other format is tried as JSON.
func (JSON) Holds(File) bool { return true }

// EachRow implements [Format].
func (JSON) EachRow(f File, visit func(textfile.Row) error) error {
	return f.read(func(text io.Reader) error { return textfile.EachJSONRow(text, visit) })
}

// filled returns at with the fields as its JSON.
func filled(at textfile.Row, fields map[string]any) textfile.Row {
	at.JSON, at.Err = json.Marshal(fields)
	return at
}
