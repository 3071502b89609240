package datasets

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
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
}

// A word is text that some sets give as a number or as a list.
type word string

func (w *word) UnmarshalJSON(data []byte) error {
	var list []string
	switch {
	case json.Unmarshal(data, (*string)(w)) == nil:
	case json.Unmarshal(data, &list) == nil:
		*w = word(strings.Join(list, ", "))
	default:
		*w = word(data)
	}
	return nil
}

// numbers is a list in which null is an error, not 0.
type numbers []float64

func (n *numbers) UnmarshalJSON(data []byte) error {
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

func (a *Annotation) coordinates() numbers {
	if a.BoxType != "" {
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
	if len(n) != 4 || a.BoxType != "" && a.BoxType != "bbox" || a.saysAbsent() || a.blank() {
		return nil
	}
	return n
}

// Scenario returns the row as a scenario, reading its box by a convention on a screenshot of the given size.
func (a *Annotation) Scenario(boxes Convention, size geom.Size) (scenarios.Scenario, error) {
	s := scenarios.Scenario{
		ID: string(a.ID), Image: a.Image(), Command: cmp.Or(a.Instruction, a.Prompt), App: string(cmp.Or(a.Application, a.AppName)), Tags: a.GUITypes,
		Groups: map[string]string{
			"platform": string(a.Platform), "group": string(cmp.Or(a.Group, a.Category)), "source": string(a.DataSource),
			"ui_type": string(cmp.Or(a.UIType, a.DataType, a.ElementType)), "grounding": string(a.GroundingType),
		},
	}
	maps.DeleteFunc(s.Groups, func(_, value string) bool { return value == "" })
	switch n := a.BoxCoordinates; {
	case a.saysAbsent(), a.blank():
		s.Absent = true
	case a.BoxType == "polygon" && len(n) == 4:
		box := geom.Between(geom.ScreenPoint{X: n[0], Y: n[1]}, geom.ScreenPoint{X: n[2], Y: n[3]})
		s.Targets = []scenarios.Target{{Box: box}}
	case a.BoxType == "polygon" && len(n) >= 6 && len(n)%2 == 0:
		var outline geom.Polygon
		for i := 0; i < len(n); i += 2 {
			outline = append(outline, geom.ScreenPoint{X: n[i], Y: n[i+1]})
		}
		s.Targets = []scenarios.Target{{Polygon: outline}}
	case a.box() != nil:
		s.Targets = []scenarios.Target{{Box: a.read(boxes, size)}}
	case a.BoxType != "":
		return s, fmt.Errorf("%d box_coordinates do not make a %q; it must be a bbox, a polygon or a refusal", len(n), a.BoxType)
	default:
		return s, errors.New(`"bbox" must be four numbers`)
	}
	return s, nil
}
