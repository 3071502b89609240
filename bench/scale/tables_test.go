package scale_test

import (
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// sprintf writes thousands with commas.
var sprintf = message.NewPrinter(language.English).Sprintf

// A table is one of those in docs/speed.md.
type table struct {
	title   string
	columns []string
	// words is how many of the columns hold words. The rest hold figures.
	words int
	rows  [][]string
}

func (t *table) add(cells ...string) { t.rows = append(t.rows, cells) }

// markdown returns nothing for a table without rows.
func (t *table) markdown() string {
	if len(t.rows) == 0 {
		return ""
	}
	line := func(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }
	var text strings.Builder
	text.WriteString("\n## " + t.title + "\n\n")
	text.WriteString(line(t.columns))
	text.WriteString("|" + strings.Repeat("---|", t.words) + strings.Repeat("--:|", len(t.columns)-t.words) + "\n")
	for _, row := range t.rows {
		text.WriteString(line(row))
	}
	return text.String()
}

var aims = table{title: "Aims", columns: []string{"What", "Aim", "Measured", "Met"}, words: 1}

// aimAtLeast records a figure that should reach a goal. The format, such as "%.0f MB", writes both.
func aimAtLeast(what, format string, goal, figure float64) {
	aims.add(what, "at least "+sprintf(format, goal), sprintf(format, figure), yesOrNo(figure >= goal))
}

// aimUnder records a figure that should stay under a limit.
func aimUnder(what, format string, limit, figure float64) {
	aims.add(what, "under "+sprintf(format, limit), sprintf(format, figure), yesOrNo(figure < limit))
}

func yesOrNo(met bool) string {
	if met {
		return "yes"
	}
	return "**no**"
}
