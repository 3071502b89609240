// Package wording has the few phrases that both the gate's reasons and the reports' sentences use.
package wording

import (
	"fmt"
	"slices"
	"strings"
)

// Unknown stands for a figure that was not measured.
const Unknown = "unknown"

// Percent formats a share from 0 to 1.
func Percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// Count returns n and a noun whose plural ends in s.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// List joins phrases with commas and a final "and".
func List(phrases []string) string {
	last := len(phrases) - 1
	if last < 1 {
		return strings.Join(phrases, "")
	}
	return strings.Join(phrases[:last], ", ") + " and " + phrases[last]
}

// AppendNew appends those of more that list does not have.
func AppendNew(list []string, more ...string) []string {
	for _, s := range more {
		if !slices.Contains(list, s) {
			list = append(list, s)
		}
	}
	return list
}

// Fall describes a drop between two shares.
func Fall(before, after float64) string {
	return fmt.Sprintf("fell by %.1f points, from %s to %s", 100*(before-after), Percent(before), Percent(after))
}
