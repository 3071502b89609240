package published

import (
	"errors"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// checkUnits refuses fractions on one side only, which would score nothing and look like a result.
func checkUnits(results []result) error {
	var pixelBoxes, fractionBoxes, pixelClicks, fractionClicks bool
	for _, r := range results {
		if !r.scenario.Absent {
			pixelBoxes = pixelBoxes || beyond(r.box().Max(), 1)
			fractionBoxes = fractionBoxes || !beyond(r.box().Max(), 1)
		}
		if click := r.answer.Click; click != nil {
			pixelClicks = pixelClicks || beyond(*click, 1)
			fractionClicks = fractionClicks || click.X > 0 && click.X < 1
		}
	}
	onlyClicksAreFractions := pixelBoxes && fractionClicks && !pixelClicks
	onlyBoxesAreFractions := fractionBoxes && pixelClicks && !pixelBoxes
	if onlyClicksAreFractions || onlyBoxesAreFractions {
		return errors.New(`"bbox" and "pred" are not in the same unit; both must be pixels`)
	}
	return nil
}

func beyond(p geom.ScreenPoint, limit float64) bool { return max(p.X, p.Y) > limit }

// checkRefusals refuses a file that may write "not there" as null,
// as ScreenSpot-Pro's script does for negative rows.
func checkRefusals(results []result) error {
	doubtful := slices.ContainsFunc(results, func(r result) bool { return r.negative && r.answer.Answer == "" })
	explicit := slices.ContainsFunc(results, func(r result) bool { return r.answer.Answer == focus.Absent })
	if doubtful && !explicit {
		return errors.New(`on rows with nothing to click, a null "pred" cannot tell "not there" ` +
			`from an unparsable reply; write "not there" as [-1, -1], or leave those rows out`)
	}
	return nil
}

// warnings returns sentences about what is doubtful in the file called name.
func warnings(name string, results []result) []string {
	const shown = 5
	list := scenariosOf(results)
	flaws := datasets.Flaws(list)
	rowName := func(i int) string { return fmt.Sprint("row ", i+1) }
	var sentences []string
	for _, flaw := range flaws[:min(shown, len(flaws))] {
		sentences = append(sentences, fmt.Sprintf("in %s, %s.", name, flaw.Describe(list, rowName)))
	}
	if len(flaws) > shown {
		sentences = append(sentences, fmt.Sprintf("%s has %d more such rows.", name, len(flaws)-shown))
	}
	if seemInThousandths(results) {
		sentences = append(sentences, fmt.Sprintf(`no click of %s passes 1000, though many targets do, `+
			`so they may be in thousandths. Its figures are probably wrong; `+
			`a results file must give "pred" in pixels.`, name))
	}
	return sentences
}

// seemInThousandths reports whether the clicks seem to be in thousandths, in rows
// that state no size. Reports read the other rows again in each unit.
func seemInThousandths(results []result) bool {
	const leastEvidence = 10
	outOfReach := 0
	for _, r := range results {
		if r.answer.Click == nil {
			continue
		}
		if beyond(*r.answer.Click, 1000) {
			return false
		}
		if r.size == (geom.Size{}) && beyond(r.box().Min(), 1000) {
			outOfReach++
		}
	}
	return outOfReach >= leastEvidence
}
