package match

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// tokenPattern matches a word or number in any script, or a symbol that can be a key's legend.
var tokenPattern = regexp.MustCompile(`[\pL\pN][\pL\pN\pM]*|[+=%*]`)

// fold drops case and accents, which English OCR does not keep.
func fold(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(word))
}

// tokens returns the folded words of s.
func tokens(s string) []string { return tokenPattern.FindAllString(fold(s), -1) }

const (
	// lookalike is the similarity of words that differ only in glyphs that OCR confuses.
	lookalike = 0.9
	// inflected is the similarity of two forms of one word.
	inflected = 0.8
	// lettersPerMisread is the length of word that may hold one misread letter.
	lettersPerMisread = 5
	// misreadCost is what a word loses when all its letters are misread.
	misreadCost = 1.6
)

var confusions = strings.NewReplacer("0", "o", "1", "l", "i", "l", "rn", "m", "vv", "w")

// similarity returns 1 for equal tokens, less for a likely misreading or
// another form of the word, and otherwise 0.
func similarity(said, seen string) float64 {
	switch {
	case said == seen:
		return 1
	case confusions.Replace(said) == confusions.Replace(seen):
		return lookalike
	case stem(said) == stem(seen):
		return inflected
	case strings.ContainsFunc(said, unicode.IsDigit):
		return 0 // 2024 is not nearly 2025
	}
	a := []rune(said)
	b := []rune(seen)
	length := max(len(a), len(b))
	allowed := length / lettersPerMisread
	if allowed == 0 || length-min(len(a), len(b)) > allowed {
		return 0
	}
	if misread := editDistance(a, b); misread <= allowed {
		return 1 - misreadCost*float64(misread)/float64(length)
	}
	return 0
}

// stem drops a regular English ending.
func stem(word string) string {
	const shortestStem = 3
	for _, ending := range []string{"ing", "ed", "es", "s", "e"} {
		if rest, ok := strings.CutSuffix(word, ending); ok && len(rest) >= shortestStem {
			return rest
		}
	}
	return word
}

// editDistance returns the Levenshtein distance between a and b.
func editDistance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			distance := diagonal
			if a[i] != b[j] {
				distance = 1 + min(diagonal, row[j], row[j+1])
			}
			diagonal = row[j+1]
			row[j+1] = distance
		}
	}
	return row[len(b)]
}
