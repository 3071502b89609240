package reports

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/focusbench/focusbench/reports/internal/stats"
)

// unknown stands in a table for a figure that was not measured.
const unknown = "unknown"

// none stands in a table for a figure that does not apply.
const none = "-"

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func share(part, whole int) string {
	if whole == 0 {
		return none
	}
	return percent(float64(part) / float64(whole))
}

func countAndShare(part, whole int) string {
	if part == 0 {
		return "0"
	}
	return fmt.Sprintf("%d (%.0f%%)", part, 100*float64(part)/float64(whole))
}

func (t Tally) String() string { return fmt.Sprintf("%d/%d", t.Hits, t.Trials) }

func rateInterval(i stats.Interval) string { return fmt.Sprintf("%.1f-%.1f", 100*i.Low, 100*i.High) }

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
		return unknown
	}
	return format(*v)
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// list joins phrases with commas and a final "and".
func list(phrases []string) string {
	last := len(phrases) - 1
	if last < 1 {
		return strings.Join(phrases, "")
	}
	return strings.Join(phrases[:last], ", ") + " and " + phrases[last]
}

func pValue(p float64) string {
	if p < 0.0001 {
		return "p < 0.0001"
	}
	return fmt.Sprintf("p = %.2g", p)
}
