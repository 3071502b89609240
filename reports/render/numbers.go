package render

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/internal/wording"
	"github.com/focusbench/focusbench/runner/runs"
)

// none stands in a table for a figure that does not apply.
const none = "-"

func share(part, whole int) string {
	if whole == 0 {
		return none
	}
	return wording.Percent(float64(part) / float64(whole))
}

func countAndShare(part, whole int) string {
	if part == 0 {
		return "0"
	}
	return fmt.Sprintf("%d (%.0f%%)", part, 100*float64(part)/float64(whole))
}

// Tally formats hits out of trials.
func Tally(t reports.Tally) string { return fmt.Sprintf("%d/%d", t.Hits, t.Trials) }

func rateInterval(i reports.Interval) string { return fmt.Sprintf("%.1f-%.1f", 100*i.Low, 100*i.High) }

func signedPoints(difference float64) string { return fmt.Sprintf("%+.1f", 100*difference) }

func signedInterval(i reports.Interval) string {
	return signedPoints(i.Low) + " to " + signedPoints(i.High)
}

func marginOf(s compare.Summary) string {
	if points := fmt.Sprintf("%.3g", 100*s.Margin); points != "1" {
		return points + " points"
	}
	return "1 point"
}

func measureWords(m reports.Measure) string { return strings.ReplaceAll(string(m), "-", " ") }

func megabytes(bytes uint64) string { return fmt.Sprintf("%.1f", float64(bytes)/1e6) }

func milliseconds(d time.Duration) string {
	if d < 10*time.Millisecond {
		return fmt.Sprintf("%.2f", d.Seconds()*1000)
	}
	return fmt.Sprint(d.Round(time.Millisecond).Milliseconds())
}

// Dollars formats an amount with enough places to show a small one.
func Dollars(usd float64) string {
	if usd < 1 {
		return fmt.Sprintf("$%.4f", usd)
	}
	return fmt.Sprintf("$%.2f", usd)
}

// amount formats a figure to three significant digits, or whole if it has more.
func amount(v float64) string {
	if v >= 100 {
		return whole(v)
	}
	return strconv.FormatFloat(v, 'f', max(0, 2-int(math.Floor(math.Log10(max(v, 1e-4))))), 64)
}

func whole(v float64) string { return fmt.Sprintf("%.0f", v) }

func twoPlaces(v float64) string { return fmt.Sprintf("%.2f", v) }

// OrUnknown formats a figure that may not be known.
func OrUnknown[T any](v *T, format func(T) string) string {
	if v == nil {
		return wording.Unknown
	}
	return format(*v)
}

func pValue(p float64) string {
	if p < 0.0001 {
		return "p < 0.0001"
	}
	return fmt.Sprintf("p = %.2g", p)
}

// Title returns a variant's name for display, which marks one that uses labels.
func Title(v runs.Variant) string { return title(v.Name, v.UsesLabels) }

func title(name string, usesLabels bool) string {
	if usesLabels {
		return name + " (uses labels)"
	}
	return name
}
