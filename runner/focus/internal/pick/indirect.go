package pick

import (
	"regexp"
	"slices"
	"strings"
)

// indirect reports whether command may mention a window that it does not apply to.
func indirect(command string) bool {
	command = quotation.ReplaceAllString(command, ",")
	matches := func(pattern *regexp.Regexp) bool { return pattern.MatchString(command) }
	return pointsAway.MatchString(command) || !placeFirst.MatchString(command) && slices.ContainsFunc(mentions, matches)
}

// operates reports whether command begins with its place, or with a verb for working a window's own controls.
// Other verbs may take their object from one window to another.
func operates(command string) bool {
	return placeFirst.MatchString(command) || among(windowVerbs, controlVerbs)(firstWord(command))
}

// borrows reports whether the place in command may be only where its object is: "Cite the paper in Zotero".
func borrows(command string) bool { return !operates(command) && definiteObject.MatchString(command) }

func firstWord(command string) string {
	word, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(command)), " ")
	return word
}

var (
	// pointsAway matches a window that is ruled out, or is a landmark: "the window behind the calculator".
	pointsAway = phrases(`\b(not|except|than|instead of) (in|on|the)\b`, `\bthe other\b`,
		`\b(window|one) (next to|beside|behind|under|below|above|over|in front|(to the )?(left|right) of)\b`)

	// placeFirst matches a command that begins with its place, which nothing after it can put in doubt.
	placeFirst = phrases(`^\W*in [^,]+,`)

	definiteObject = phrases(`\b(the|my|this|that) .* (in|on) `)

	// mentions match the ways in which a command speaks of a window in passing.
	mentions = []*regexp.Regexp{
		// A clause within the command: "Paste what I copied in Edge", "Match the blue used in Paint".
		phrases(`\b(what|how|whether|which|where|i|we|is|are|was|shown|called|titled)\b.* (in|on) `, `\w\wed (in|on) `),
		// A place that is not the command's last phrase, or belongs to another: "Add the date in the PDF to my calendar".
		phrases(` (in|on the|on my) .* (to|into|onto|as|on|with|by|using) `, ` (with|about|according to) the .* in `),
		// A window that another acts on: "Share the Keynote window", "Quit Xcode from Activity Monitor".
		phrases(`^\W*share .* window`, `^\W*(close|quit) .* from `),
		// Words to be typed: "Search the web for mail merge in Word".
		phrases(`^\W*(type|tell|ask|say|look up|google|search for|search the web) .* in `),
		// A window that is brought forward, by itself or by its button on the panel.
		phrases(`^\W*switch to (the )?\S+( \S+)? ?(window|\d*)\W*$`),
	}
)

// phrases matches any of patterns, in any case.
func phrases(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile("(?i)" + strings.Join(patterns, "|"))
}
