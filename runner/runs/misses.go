package runs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// Misses are the scenarios of a run, by ID, on which a model answered wrongly. An error is no
// answer, so it is no miss. A control that uses labels counts only if it is named.
type Misses struct {
	// Some holds those that any trial missed.
	Some map[string]bool
	// All has a key for each that no trial hit, with where its trials clicked.
	All map[string][]geom.ScreenPoint
}

// ReadMisses reads RUN or RUN:VARIANT.
func ReadMisses(argument string) (Misses, error) {
	dir, variant := SplitVariant(argument, IsRun)
	reader, err := NewReader(dir)
	if err != nil {
		return Misses{}, err
	}
	if variant != "" && !slices.Contains(names(reader.Variants), variant) {
		return Misses{}, fmt.Errorf("%s has no variant %q; it has %s", dir, variant, strings.Join(names(reader.Variants), ", "))
	}
	type clicked struct {
		Line
		at *geom.ScreenPoint
	}
	table, err := Collect(reader,
		func(l *Label, _ string) *string { return new(l.ID) },
		func(_ *string, t *Trial, line Line) clicked {
			if t.Click == nil {
				return clicked{Line: line}
			}
			return clicked{line, new(*t.Click)}
		})
	if err != nil {
		return Misses{}, err
	}
	m := Misses{Some: map[string]bool{}, All: map[string][]geom.ScreenPoint{}}
	for i, id := range table.Scenarios {
		outcomes := map[Outcome]bool{}
		var clicks []geom.ScreenPoint
		for j, v := range reader.Variants {
			if v.Name != variant && (variant != "" || v.UsesLabels) {
				continue
			}
			for _, line := range table.Rows[j][i] {
				outcomes[line.Outcome] = true
				if line.at != nil {
					clicks = append(clicks, *line.at)
				}
			}
		}
		if outcomes[Miss] || outcomes[Unparsable] {
			m.Some[*id] = true
		}
		if m.Some[*id] && !outcomes[Hit] {
			m.All[*id] = clicks
		}
	}
	return m, nil
}
