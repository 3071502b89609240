package formats

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"

	"github.com/focusbench/focusbench/scenarios/textfile"
)

// Parquet is a table as the Hugging Face Hub serves it, whose pictures may be inside it.
type Parquet struct{ pictures *Pictures }

// Holds implements [Format].
func (Parquet) Holds(f File) bool { return f.extension() == ".parquet" }

// shardName is how the Hub names a part of a split.
var shardName = regexp.MustCompile(`^(\w+)-\d{5}-of-\d{5}`)

// EachRow implements [Format]. It holds one page of each column at a time.
func (p Parquet) EachRow(f File, visit func(textfile.Row) error) (err error) {
	damaged := func(cause any) error { return fmt.Errorf("%s: cannot read it as Parquet: %v", f.Path, cause) }
	defer func() {
		if cause := recover(); cause != nil { // the library panics on some damage
			err = damaged(cause)
		}
	}()
	opened, err := f.Open()
	if err != nil {
		return err
	}
	defer opened.Close()
	info, err := opened.Stat()
	if err != nil {
		return err
	}
	file, err := parquet.OpenFile(opened.(io.ReaderAt), info.Size(), parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true))
	if err != nil {
		return damaged(err)
	}
	var columns []string
	for _, field := range file.Schema().Fields() {
		columns = append(columns, field.Name())
	}
	if !hasLabels(columns) {
		return unknownColumns(f.Path, columns)
	}
	classes := classesOf(file)
	shard := shardName.FindStringSubmatch(filepath.Base(f.Path))
	rows := parquet.NewReader(file)
	defer rows.Close()
	for number := 1; ; number++ {
		fields := map[string]any{}
		if err := rows.Read(&fields); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return damaged(err)
		}
		if shard != nil && fields["split"] == nil {
			fields["split"] = shard[1]
		}
		classes.name(fields)
		if err := p.takePicture(fields); err != nil {
			return fmt.Errorf("%s: %w", f.Path, err)
		}
		if err := visit(filled(textfile.Row{Number: number}, fields)); err != nil {
			return err
		}
	}
}

// takePicture stores a row's picture, and leaves its name as the row's "image".
// Of several pictures it takes the column that is named as one, or else the first.
func (p Parquet) takePicture(fields map[string]any) error {
	var picture map[string]any
	for _, column := range slices.Sorted(maps.Keys(fields)) {
		cell, _ := fields[column].(map[string]any)
		if bare, ok := fields[column].(string); ok && !utf8.ValidString(bare) {
			cell = map[string]any{"bytes": bare}
		}
		if _, isPicture := cell["bytes"]; !isPicture {
			continue
		}
		if picture == nil || Meaning(column) == "image" {
			picture = cell
		}
		delete(fields, column)
	}
	if picture == nil {
		return nil
	}
	name, _ := picture["path"].(string)
	for column, cell := range fields {
		if text, ok := cell.(string); ok && Meaning(column) == "image" {
			name = text
			delete(fields, column)
		}
	}
	fields["image"] = name
	data, inside := picture["bytes"].(string)
	if !inside {
		return nil
	}
	var err error
	fields["image"], err = p.pictures.add(name, []byte(data))
	return err
}

// classes holds the names of the columns that the datasets library stores as numbers.
type classes map[string]struct{ Names []string }

func classesOf(file *parquet.File) classes {
	var about struct{ Info struct{ Features classes } }
	text, _ := file.Lookup("huggingface")
	_ = json.Unmarshal([]byte(text), &about) // a column of another shape is no class
	return about.Info.Features
}

func (c classes) name(fields map[string]any) {
	for column, class := range c {
		if i, ok := fields[column].(int64); ok && i >= 0 && i < int64(len(class.Names)) {
			fields[column] = class.Names[i]
		}
	}
}
