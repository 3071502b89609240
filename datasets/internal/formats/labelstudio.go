package formats

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// ShortLabelStudio describes the exports that lose which text belongs to which box.
const ShortLabelStudio = "it is Label Studio's JSON-MIN or CSV export; choose JSON there"

// LabelStudio is Label Studio's JSON export: a list of tasks, each a picture with regions in percent.
type LabelStudio struct{}

type (
	task struct {
		Data        map[string]any
		Annotations []annotation
	}
	annotation struct {
		Cancelled   bool `json:"was_cancelled"`
		GroundTruth bool `json:"ground_truth"`
		Result      []result
	}
	// A result is a region, or something said of the region with its ID, or else of the whole picture.
	result struct {
		ID, Type string
		From     string `json:"from_name"`
		Width    int    `json:"original_width"`
		Height   int    `json:"original_height"`
		Meta     struct{ Text []string }
		Value    struct {
			X, Y, Width, Height, Rotation                         float64
			Points                                                [][2]float64
			Text, Choices, Labels, RectangleLabels, PolygonLabels []string
		}
	}
)

// Holds implements [Format].
func (LabelStudio) Holds(f File) bool {
	var first task
	_ = JSON{}.EachRow(f, func(row textfile.Row) error {
		_ = json.Unmarshal(row.JSON, &first) // what it could read is enough
		return errors.ErrUnsupported         // any error stops it
	})
	return first.Data != nil && first.Annotations != nil
}

// EachRow implements [Format]. It gives a row for each command of each task that has been labelled.
func (LabelStudio) EachRow(f File, visit func(textfile.Row) error) error {
	return JSON{}.EachRow(f, func(at textfile.Row) error {
		if at.Err != nil {
			return visit(at)
		}
		rows, err := rowsOfTask(at.JSON)
		if err != nil {
			at.Err = err
			return visit(at)
		}
		for _, fields := range rows {
			if err := visit(filled(at, fields)); err != nil {
				return err
			}
		}
		return nil
	})
}

func rowsOfTask(text []byte) ([]map[string]any, error) {
	var t task
	if err := json.Unmarshal(text, &t); err != nil {
		return nil, fmt.Errorf("not a Label Studio task: %w", err)
	}
	results := t.results()
	if results == nil {
		return nil, nil
	}
	regions, err := regionsOf(results)
	if err != nil {
		return nil, err
	}
	shared := t.fields()
	for _, r := range results {
		if !slices.ContainsFunc(regions, func(region region) bool { return region.id == r.ID }) {
			r.describe(shared)
		}
	}
	return rowsOfRegions(regions, shared)
}

// results returns those of the annotation that is marked as ground truth, or else of the last that was not skipped.
func (t task) results() []result {
	var chosen annotation
	for _, a := range t.Annotations {
		if !a.Cancelled && (a.GroundTruth || !chosen.GroundTruth) {
			chosen = a
		}
	}
	return chosen.Result
}

var pictureName = regexp.MustCompile(`(?i)\.(png|jpe?g|webp|gif|bmp|tiff?)($|\?)`)

// fields returns the task's data. The picture may be under any name that the project chose.
func (t task) fields() map[string]any {
	fields := map[string]any{}
	for _, name := range slices.Sorted(maps.Keys(t.Data)) {
		text, _ := t.Data[name].(string)
		if t.Data["image"] == nil && fields["image"] == nil && pictureName.MatchString(text) {
			fields["image"] = text
		} else {
			fields[Meaning(name)] = t.Data[name]
		}
	}
	return fields
}

// typed is the key under which a row's fields hold what annotators typed, until its command is chosen.
const typed = " typed"

type typedText struct {
	name  string
	lines []string
}

// chooseCommand takes the text that is named as the command, or else that of the task's data, or else the only one.
func chooseCommand(fields map[string]any) error {
	texts, _ := fields[typed].([]typedText)
	delete(fields, typed)
	if i := slices.IndexFunc(texts, func(t typedText) bool { return t.name == "command" }); i >= 0 {
		texts = texts[i : i+1]
	} else if fields["command"] != nil {
		return nil
	}
	texts = slices.DeleteFunc(slices.Clone(texts), func(t typedText) bool { return noteName.MatchString(t.name) })
	switch {
	case len(texts) == 0:
		return errors.New(`there is no command; give it with a TextArea, or put "command" in the task's data`)
	case len(texts) > 1 || len(texts[0].lines) > 1:
		return errors.New(`several texts could be the command; type one, in a TextArea named "command"`)
	}
	fields["command"] = texts[0].lines[0]
	return nil
}

var noteName = regexp.MustCompile(`^(note|comment|remark)s?$`)

// describe adds what r says to a row's fields.
func (r result) describe(fields map[string]any) {
	v := r.Value
	if text := slices.Concat(v.Text, r.Meta.Text); len(text) > 0 {
		texts, _ := fields[typed].([]typedText)
		fields[typed] = append(texts, typedText{Meaning(r.From), text})
	}
	if labels := slices.Concat(v.Labels, v.RectangleLabels, v.PolygonLabels); len(labels) > 0 {
		fields["tags"] = labels
	}
	switch {
	case slices.ContainsFunc(v.Choices, func(c string) bool { return Plain(c) == "absent" || Plain(c) == "nothing_to_click" }):
		fields["absent"] = true
	case len(v.Choices) > 0:
		fields[Meaning(r.From)] = strings.Join(v.Choices, ", ")
	}
}

// A region is a shape in pixels, and all that was said of it.
type region struct {
	id      string
	outline geom.Polygon
	upright bool
	fields  map[string]any
}

func regionsOf(results []result) ([]region, error) {
	var regions []region
	for _, r := range results {
		shape := strings.TrimSuffix(r.Type, "labels")
		switch {
		case slices.Contains([]string{"keypoint", "ellipse", "brush"}, shape):
			return nil, fmt.Errorf("a region is a %s; draw a rectangle or a polygon", shape)
		case shape != "rectangle" && shape != "polygon":
			continue
		case r.Width <= 0 || r.Height <= 0:
			return nil, errors.New(`a region lacks its "original_width" or "original_height"`)
		}
		found := region{
			id: r.ID, outline: r.outline(), upright: r.Value.Points == nil && r.Value.Rotation == 0,
			fields: map[string]any{"image_width": r.Width, "image_height": r.Height},
		}
		for _, other := range results {
			if other.ID == r.ID {
				other.describe(found.fields)
			}
		}
		regions = append(regions, found)
	}
	return regions, nil
}

// outline returns a region's corners in pixels. A rectangle turns clockwise about its top-left corner.
func (r result) outline() geom.Polygon {
	pixels := func(x, y float64) geom.ScreenPoint {
		return geom.ScreenPoint{X: x * float64(r.Width) / 100, Y: y * float64(r.Height) / 100}
	}
	var corners geom.Polygon
	add := func(x, y float64) {
		const places = 1e6 // percent leaves noise, which would move an edge off its pixel
		corners = append(corners, geom.ScreenPoint{X: math.Round(x*places) / places, Y: math.Round(y*places) / places})
	}
	for _, p := range r.Value.Points {
		at := pixels(p[0], p[1])
		add(at.X, at.Y)
	}
	if r.Value.Points != nil {
		return corners
	}
	origin := pixels(r.Value.X, r.Value.Y)
	size := pixels(r.Value.Width, r.Value.Height)
	sin, cos := math.Sincos(r.Value.Rotation * math.Pi / 180)
	for _, p := range []geom.ScreenPoint{{}, {X: size.X}, size, {Y: size.Y}} {
		add(origin.X+p.X*cos-p.Y*sin, origin.Y+p.X*sin+p.Y*cos)
	}
	return corners
}

func (r region) isWindow() bool {
	labels, _ := r.fields["tags"].([]string)
	return slices.ContainsFunc(labels, func(label string) bool { return Plain(label) == "window" })
}

// target returns r as a target, in the smallest of the windows that hold it.
func (r region) target(all []region) map[string]any {
	target := map[string]any{"polygon": r.outline}
	if r.upright {
		target = map[string]any{"box": r.outline.Bounds()}
	}
	var windows []geom.ScreenBox
	for _, other := range all {
		if other.isWindow() && other.outline.Bounds().Contains(r.outline.Bounds().Centre()) {
			windows = append(windows, other.outline.Bounds())
		}
	}
	if len(windows) > 0 {
		target["window"] = slices.MinFunc(windows, func(a, b geom.ScreenBox) int { return cmp.Compare(a.Area(), b.Area()) })
	}
	return target
}

// rowsOfRegions returns a row for each command. Regions with the same command are all right for it.
func rowsOfRegions(regions []region, shared map[string]any) ([]map[string]any, error) {
	var rows []map[string]any
	for _, r := range regions {
		if r.isWindow() {
			continue
		}
		row := maps.Clone(shared)
		maps.Copy(row, r.fields)
		if err := chooseCommand(row); err != nil {
			return nil, err
		}
		command := fmt.Sprint(row["command"])
		if i := slices.IndexFunc(rows, func(other map[string]any) bool { return other["command"] == command }); i >= 0 {
			row = rows[i]
		} else {
			rows = append(rows, row)
		}
		targets, _ := row["targets"].([]any)
		row["targets"] = append(targets, r.target(regions))
	}
	if len(rows) == 0 {
		return []map[string]any{shared}, chooseCommand(shared)
	}
	if len(rows) > 1 {
		for _, row := range rows {
			delete(row, "id") // it is the picture's
		}
	}
	return rows, nil
}
