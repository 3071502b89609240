package pick

import (
	"slices"
	"strings"
)

// among returns a test of whether a word, in any case, is in one of lists.
func among(lists ...[]string) func(word string) bool {
	known := slices.Concat(lists...)
	return func(word string) bool { return slices.Contains(known, strings.ToLower(word)) }
}

func lower(list []string) []string { return strings.Fields(strings.ToLower(strings.Join(list, " "))) }

func count(list []string, test func(string) bool) int {
	n := 0
	for _, word := range list {
		if test(word) {
			n++
		}
	}
	return n
}

func all(list []string, test func(string) bool) bool { return count(list, test) == len(list) }
