// Package words splits commands and titles into words.
package words

import (
	"strings"
	"unicode"
)

// Split returns the runs of letters, digits and combining marks in text, in any script.
// Datasets make scenario IDs of them, so the rule cannot change.
func Split(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	})
}
