package replies

import (
	"slices"

	"github.com/focusbench/focusbench/runner/models/replies/internal/syntax"
)

// A mark is a point, or a box by its corners, in the model's own numbers.
type mark struct {
	x0, y0, x1, y1 float64
	// listed is set if the numbers came in a list, whose order depends on the unit.
	listed bool
}

func (m mark) isPoint() bool { return m.x0 == m.x1 && m.y0 == m.y1 }

// isReversed reports whether the second corner comes first. It may then be a width and a height.
func (m mark) isReversed() bool { return m.x1 < m.x0 || m.y1 < m.y0 }

func (m mark) contains(other mark) bool {
	return m.x0 <= other.x0 && other.x1 <= m.x1 && m.y0 <= other.y0 && other.y1 <= m.y1
}

// to returns the box from one point to another.
func (m mark) to(corner mark) mark { return mark{m.x0, m.y0, corner.x0, corner.y0, m.listed} }

// nowhere stands for each way of pointing at nothing: (-1, -1), and a box of four -1s or four zeros.
var nowhere = mark{x0: -1, y0: -1, x1: -1, y1: -1}

func (m mark) isNowhere() bool { return m.isPoint() && m.x0 == -1 && m.y0 == -1 }

// The keys under which model families put a place, in order of preference.
var (
	pointKeys = []string{
		"point", "point_2d", "points", "coordinate", "coordinates", "coord", "coords", "click_point", "position", "pos",
		"location", "center", "centre", "x", "start_box", "坐标",
	}
	boxKeys   = []string{"bounding_box", "box_2d", "bbox_2d", "bbox", "box", "det"}
	placeKeys = slices.Concat(pointKeys, boxKeys)
	// cornerKeys are the names of x0, y0, x1 and y1.
	cornerKeys = [][]string{
		{"x", "y", "x", "y"}, {"coordinate_x", "coordinate_y", "coordinate_x", "coordinate_y"},
		{"center_x", "center_y", "center_x", "center_y"}, {"click_x", "click_y", "click_x", "click_y"},
		{"x1", "y1", "x2", "y2"}, {"x_min", "y_min", "x_max", "y_max"}, {"xmin", "ymin", "xmax", "ymax"},
		{"left", "top", "right", "bottom"},
	}
	// sizeKeys are the names of a corner, a width and a height.
	sizeKeys = [][]string{{"x", "y", "width", "height"}, {"x", "y", "w", "h"}, {"left", "top", "width", "height"}}
)

// place returns the point or the box that a is aimed at.
func (a action) place() (mark, bool) {
	for _, layer := range a.layers {
		if m, ok := placeIn(layer); ok {
			return m, true
		}
		for _, f := range layer {
			if m, ok := listedPlace(f.Value); ok && isWrapper(f.Key) && !slices.Contains(placeKeys, f.Key) {
				return m, true
			}
		}
	}
	return mark{}, false
}

func placeIn(fields syntax.Fields) (mark, bool) {
	if repeatsPlace(fields) {
		return mark{}, false
	}
	if m, ok := namedPlace(fields); ok {
		return m, true
	}
	return keyedPlace(fields, placeKeys)
}

// repeatsPlace reports whether fields give rival values under one key.
func repeatsPlace(fields syntax.Fields) bool {
	seen := map[string][]float64{}
	for _, f := range fields {
		if !slices.Contains(placeKeys, f.Key) {
			continue
		}
		numbers := syntax.Numbers(f.Value)
		if before, ok := seen[f.Key]; ok && !slices.Equal(before, numbers) {
			return true
		}
		seen[f.Key] = numbers
	}
	return false
}

// namedPlace reads coordinates that each have a name.
func namedPlace(fields syntax.Fields) (mark, bool) {
	for _, keys := range sizeKeys {
		if n := namedNumbers(fields, keys...); n != nil {
			return mark{x0: n[0], y0: n[1], x1: n[0] + n[2], y1: n[1] + n[3]}, true
		}
	}
	for _, keys := range cornerKeys {
		if n := namedNumbers(fields, keys...); n != nil {
			return mark{x0: n[0], y0: n[1], x1: n[2], y1: n[3]}, true
		}
	}
	return mark{}, false
}

// namedNumbers returns the number under each key, or nil if one is missing.
func namedNumbers(fields syntax.Fields, keys ...string) []float64 {
	var numbers []float64
	for _, key := range keys {
		f, _ := fields.Get(key)
		n := syntax.Numbers(f.Value)
		if len(n) != 1 {
			return nil
		}
		numbers = append(numbers, n[0])
	}
	return numbers
}

// keyedPlace reads the place under the first of the keys that has one.
func keyedPlace(fields syntax.Fields, keys []string) (mark, bool) {
	for _, key := range keys {
		if f, ok := fields.Get(key); ok {
			if m, ok := fieldPlace(f); ok {
				return m, true
			}
		}
	}
	return mark{}, false
}

func fieldPlace(f syntax.Field) (mark, bool) {
	if attributes := syntax.FieldsOf(f.Value); attributes.Keyed() {
		if f.Key == "points" {
			return firstOfPoints(attributes)
		}
		return placeIn(attributes)
	}
	members := membersOf(f.Value)
	isBox := slices.Contains(boxKeys, f.Key) || f.Key == "start_box"
	switch {
	case len(members) == 0:
		return mark{}, false
	case members[0].IsObject() || members[0].Kind == syntax.Group && syntax.StartsWithKey(members[0].Items):
		return objectsPlace(members, isBox)
	case isBox || len(syntax.Numbers(members[:1])) != 2:
		return listedPlace(f.Value)
	case f.Key == "points" || len(members) == 1:
		return listedPlace(members[:1])
	}
	return mark{}, false // two pairs may be two points, or the corners of a box
}

// membersOf returns the members of a list, or the values themselves if they are in none.
func membersOf(nodes []syntax.Node) []syntax.Node {
	members := slices.DeleteFunc(slices.Clone(nodes), func(n syntax.Node) bool { return n.Kind == syntax.Symbol })
	if len(members) == 1 && len(members[0].Items) > 0 && !members[0].IsObject() && !syntax.StartsWithKey(members[0].Items) {
		return membersOf(members[0].Items)
	}
	return members
}

// objectsPlace reads the first of some objects, or two of them as the corners of a box.
func objectsPlace(objects []syntax.Node, isBox bool) (mark, bool) {
	first, ok := placeIn(syntax.FieldsOf(objects[0].Items))
	if !ok || !isBox || !first.isPoint() || len(objects) == 1 {
		return first, ok
	}
	opposite, ok := placeIn(syntax.FieldsOf(objects[len(objects)/2].Items))
	return first.to(opposite), ok && (len(objects) == 2 || len(objects) == 4)
}

// firstOfPoints reads Molmo's <points x1="3" y1="4" …>, and Molmo 2's <points coords="IMAGE POINT 3 4 …">.
func firstOfPoints(attributes syntax.Fields) (mark, bool) {
	n := namedNumbers(attributes, "x1", "y1")
	coords, _ := attributes.Get("coords")
	if all := syntax.Numbers(coords.Value); len(all) >= 4 {
		n = all[2:]
	}
	if n == nil {
		return mark{}, false
	}
	return mark{x0: n[0], y0: n[1], x1: n[0], y1: n[1]}, true
}

// listedPlace reads nodes that hold only numbers. Of a list of boxes it takes the first.
func listedPlace(nodes []syntax.Node) (mark, bool) {
	n := syntax.Numbers(nodes)
	if len(n) > 4 {
		if first := syntax.Numbers(membersOf(nodes)[:1]); len(first) == 4 {
			n = first
		}
	}
	return listMark(n)
}

// listMark reads two numbers as a point, four as a box's opposite corners, and eight as all its corners.
func listMark(n []float64) (mark, bool) {
	switch {
	case slices.Equal(n, []float64{0, 0, 0, 0}):
		return nowhere, true
	case len(n) == 2:
		return mark{n[0], n[1], n[0], n[1], true}, true
	case len(n) == 4:
		return mark{n[0], n[1], n[2], n[3], true}, true
	case len(n) == 8:
		clockwise := n[1] == n[3] && n[2] == n[4] && n[5] == n[7] && n[6] == n[0]
		anticlockwise := n[0] == n[2] && n[3] == n[5] && n[4] == n[6] && n[7] == n[1]
		return mark{n[0], n[1], n[4], n[5], true}, clockwise || anticlockwise
	}
	return mark{}, false
}
