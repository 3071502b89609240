package formats

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hbollon/go-edlib"
)

// aliases maps other names that people give a field to its own.
var aliases = map[string]string{
	"instruction": "command", "application": "app", "tag": "tags",
	"screenshot": "image", "file": "image", "filename": "image", "file_name": "image",
	"image_path": "image", "img_path": "image", "img_filename": "image",
	"left": "x1", "top": "y1", "right": "x2", "bottom": "y2",
	"xmin": "x1", "ymin": "y1", "xmax": "x2", "ymax": "y2",
}

// The names that mean something in a row.
var (
	// Coordinates give one target in the row itself.
	Coordinates = []string{"x", "y", "w", "h", "width", "height", "x1", "y1", "x2", "y2", "radius"}
	// Fields are the rest.
	Fields = []string{
		"id", "image", "windows", "command", "targets", "absent", "category", "app", "tags", "groups", "split", "cluster",
		"image_width", "image_height",
	}
)

var separators = strings.NewReplacer(" ", "_", "-", "_")

// Plain returns a field's name in lower case, with underscores between its words.
func Plain(written string) string {
	return separators.Replace(strings.ToLower(strings.TrimSpace(written)))
}

// Meaning returns the field that a name stands for, or else the name as [Plain] gives it.
func Meaning(written string) string {
	name := Plain(written)
	if field, ok := aliases[name]; ok {
		return field
	}
	return name
}

// Misspelt returns an error if name is one slip of the hand from any of known.
func Misspelt(name string, known []string) error {
	const shortest = 4 // nearly any short word is one slip from another
	i := slices.IndexFunc(known, func(field string) bool {
		asLong := max(len(name), len(field))-min(len(name), len(field)) <= 1
		return name == field+"s" || len(field) >= shortest && asLong && edlib.OSADamerauLevenshteinDistance(name, field) == 1
	})
	if i < 0 {
		return nil
	}
	return fmt.Errorf("unknown field %.40q; write %q, or a name less like it", name, known[i])
}

// hasLabels reports whether columns with these names could hold scenarios.
func hasLabels(columns []string) bool {
	return slices.ContainsFunc(columns, func(column string) bool {
		return slices.Contains([]string{"command", "prompt_to_evaluate", "targets", "bbox", "x", "x1"}, Meaning(column))
	})
}

func unknownColumns(path string, columns []string) error {
	const shown = 8
	if slices.Contains(columns, "annotation_id") {
		return Unknown(path, ShortLabelStudio)
	}
	return Unknown(path, fmt.Sprintf("its columns include %.30q, and none is a command or a box",
		columns[:min(shown, len(columns))]))
}
