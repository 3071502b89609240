package datasets

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// An Annotation is a row of a public benchmark: ScreenSpot, -v2 and -Pro,
// OSWorld-G, UI-Vision or MMBench-GUI. The sets name the same things differently.
type Annotation struct {
	ID word `json:"id"`

	ImgFilename string  `json:"img_filename"`
	ImagePath   string  `json:"image_path"`
	ImgPath     string  `json:"img_path"`
	ImgSize     numbers `json:"img_size"`
	ImageSize   numbers `json:"image_size"`

	Instruction string `json:"instruction"`
	Prompt      string `json:"prompt_to_evaluate"`

	BBox           numbers `json:"bbox"`
	BoxType        string  `json:"box_type"`
	BoxCoordinates numbers `json:"box_coordinates"`
	GTType         string  `json:"gt_type"`

	Application   word     `json:"application"`
	AppName       word     `json:"app_name"`
	Platform      word     `json:"platform"`
	Group         word     `json:"group"`
	Category      word     `json:"category"`
	UIType        word     `json:"ui_type"`
	DataType      word     `json:"data_type"`
	ElementType   word     `json:"element_type"`
	DataSource    word     `json:"data_source"`
	GroundingType word     `json:"grounding_type"`
	GUITypes      []string `json:"GUI_types"`

	// tabled is set for a row that has its picture in the column "image".
	tabled *tabled
}

// tabled holds what such a row has beyond an annotation's fields.
type tabled struct {
	split  string
	groups map[string]string
}

// annotationFields has the name of each field of an [Annotation], in lower case.
var annotationFields = func() map[string]bool {
	names := map[string]bool{"image": true}
	for field := range reflect.TypeFor[Annotation]().Fields() {
		names[strings.ToLower(field.Tag.Get("json"))] = true
	}
	return names
}()

// A word is text that some sets give as a number or as a list.
type word string

func (w *word) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*string)(w)) == nil {
		return nil
	}
	var list []string
	if json.Unmarshal(data, &list) == nil {
		*w = word(strings.Join(list, ", "))
		return nil
	}
	*w = word(data)
	return nil
}

// numbers is a list in which null is an error, not 0. A table's cell holds it as text.
type numbers []float64

func (n *numbers) UnmarshalJSON(data []byte) error {
	var cell string
	if json.Unmarshal(data, &cell) == nil && cell != "" {
		return n.parse(cell)
	}
	var list []*float64
	if err := json.Unmarshal(data, &list); err != nil {
		return err
	}
	for _, v := range list {
		if v == nil {
			return errors.New("a list of coordinates holds null")
		}
		*n = append(*n, *v)
	}
	return nil
}

func (n *numbers) parse(cell string) error {
	for text := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune("[](), ", r) }) {
		v, err := strconv.ParseFloat(text, 64)
		if err != nil || math.IsNaN(v) || math.IsInf(v, 0) {
			return fmt.Errorf("%.40q is not a list of numbers", cell)
		}
		*n = append(*n, v)
	}
	return nil
}

// Image returns the screenshot's path, with forward slashes.
func (a *Annotation) Image() string { return tidyPath(cmp.Or(a.ImgFilename, a.ImagePath, a.ImgPath)) }

// Size returns the size that the row states for its screenshot, or the zero size.
func (a *Annotation) Size() geom.Size {
	for _, size := range []numbers{a.ImgSize, a.ImageSize} {
		if len(size) == 2 {
			return geom.Size{W: int(size[0]), H: int(size[1])}
		}
	}
	return geom.Size{}
}

func (a *Annotation) statesSize() bool { return a.Size() != geom.Size{} }

func (a *Annotation) coordinates() numbers {
	if a.isOSWorldG() {
		return a.BoxCoordinates
	}
	return a.BBox
}

// saysAbsent reports whether a field of the row says that there is nothing to click.
func (a *Annotation) saysAbsent() bool { return a.BoxType == "refusal" || a.GTType == "negative" }

// blank reports whether the row has the stand-in for a box that formats without such a field use.
func (a *Annotation) blank() bool {
	n := a.coordinates()
	return slices.Equal(n, numbers{0, 0, 0, 0}) || slices.Equal(n, numbers{-1, -1, -1, -1})
}

// box returns the row's four numbers, or nil if its target is not a box.
func (a *Annotation) box() numbers {
	n := a.coordinates()
	otherShape := a.isOSWorldG() && a.BoxType != "bbox"
	if len(n) != 4 || otherShape || a.saysAbsent() || a.blank() {
		return nil
	}
	return n
}

// read returns the row's box by a convention. The row must have one.
func (a *Annotation) read(boxes Convention, size geom.Size) geom.ScreenBox {
	return a.benchmark().read(boxes, a.box(), size)
}

// Scenario returns the row as a scenario, reading its box by a convention on a screenshot of the given size.
func (a *Annotation) Scenario(boxes Convention, size geom.Size) (scenarios.Scenario, error) {
	targets, err := a.targets(boxes, size)
	if err != nil {
		return scenarios.Scenario{}, err
	}
	s := scenarios.Scenario{
		ID:      string(a.ID),
		Image:   a.Image(),
		Command: cmp.Or(a.Instruction, a.Prompt),
		Targets: targets,
		Absent:  len(targets) == 0,
		App:     string(cmp.Or(a.Application, a.AppName)),
		Tags:    a.GUITypes,
		Groups:  a.groups(),
	}
	if a.tabled != nil {
		s.Split = a.tabled.split
		maps.Copy(s.Groups, a.tabled.groups)
	}
	return s, nil
}

// targets returns the row's one target, or nil if there is nothing to click.
func (a *Annotation) targets(boxes Convention, size geom.Size) ([]scenarios.Target, error) {
	switch {
	case a.saysAbsent(), a.blank():
		return nil, nil
	case a.box() != nil:
		return []scenarios.Target{{Box: a.read(boxes, size)}}, nil
	case a.isOSWorldG():
		target, err := a.osWorldGPolygon()
		return []scenarios.Target{target}, err
	}
	return nil, errors.New(`"bbox" must be four numbers`)
}

func (a *Annotation) groups() map[string]string {
	groups := map[string]string{
		"platform":  string(a.Platform),
		"group":     string(cmp.Or(a.Group, a.Category)),
		"source":    string(a.DataSource),
		"ui_type":   string(cmp.Or(a.UIType, a.DataType, a.ElementType)),
		"grounding": string(a.GroundingType),
	}
	maps.DeleteFunc(groups, func(_, value string) bool { return value == "" })
	return groups
}
