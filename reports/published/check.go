package published

import (
	"errors"
	"slices"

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
	if pixelBoxes && fractionClicks && !pixelClicks || fractionBoxes && pixelClicks && !pixelBoxes {
		return errors.New(`"bbox" and "pred" are not in the same unit; both must be pixels`)
	}
	return nil
}

func beyond(p geom.ScreenPoint, limit float64) bool { return max(p.X, p.Y) > limit }

// checkRefusals refuses a file that may write "not there" as null, as ScreenSpot-Pro's script does for negative rows.
func checkRefusals(results []result) error {
	doubtful := slices.ContainsFunc(results, func(r result) bool { return r.GTType == "negative" && r.answer.Answer == "" })
	explicit := slices.ContainsFunc(results, func(r result) bool { return r.answer.Answer == focus.Absent })
	if doubtful && !explicit {
		return errors.New(`on rows with nothing to click, a null "pred" cannot tell "not there" from an unparsable reply; ` +
			`write "not there" as [-1, -1], or leave those rows out`)
	}
	return nil
}
