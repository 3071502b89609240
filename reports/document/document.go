// Package document lays out sentences and tables for a terminal or as Markdown.
//
// Every string in a document is plain text and may come from anywhere. The
// writers see to it that it stays text.
package document

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"
)

// A Document is a title and its sections.
type Document struct {
	Title    string
	Sections []Section
}

// A Section is a heading, warnings, sentences, a table and notes on it, each optional.
type Section struct {
	Heading string
	// Warnings say why the figures may not be what they seem.
	Warnings  []string
	Sentences []string
	Table     Table
	Notes     []string

	// Lead puts the section before the trials of a page, and Links lead to some of those. Text has neither.
	Lead  bool
	Links []Link
}

// A Table is rows of cells under a header. One with no rows is left out.
type Table struct {
	Header []string
	// Words is how many leading columns hold words. The rest hold figures, set flush right.
	Words int
	Rows  [][]string
	// RowSubjects and ColumnSubjects say what each is about. They may stop short.
	RowSubjects, ColumnSubjects []Subject
	// Grouped is set if the first column heads the rows of several variants.
	Grouped bool
}

// Add appends a row.
func (t *Table) Add(cells ...string) { t.Rows = append(t.Rows, cells) }

// Transposed returns the table with its rows for columns. It must have one column of words.
func (t Table) Transposed() Table {
	columns := make([][]string, len(t.Header))
	for _, row := range append([][]string{t.Header}, t.Rows...) {
		for i, cell := range row {
			columns[i] = append(columns[i], cell)
		}
	}
	turned := Table{Header: columns[0], Words: 1, Rows: columns[1:], ColumnSubjects: append([]Subject{nil}, t.RowSubjects...)}
	if len(t.ColumnSubjects) > 0 {
		turned.RowSubjects = t.ColumnSubjects[1:]
	}
	return turned
}

// Wrapped returns d with its sentences and notes broken between words, into lines of at most width characters.
func (d Document) Wrapped(width int) Document {
	d.Sections = slices.Clone(d.Sections)
	for i := range d.Sections {
		s := &d.Sections[i]
		s.Warnings = wrap(s.Warnings, width)
		s.Sentences = wrap(s.Sentences, width)
		s.Notes = wrap(s.Notes, width)
	}
	return d
}

func wrap(sentences []string, width int) (lines []string) {
	for _, sentence := range sentences {
		line := ""
		for word := range strings.FieldsSeq(sentence) {
			if line != "" && utf8.RuneCountInString(line+word) > width {
				lines = append(lines, strings.TrimSpace(line))
				line = ""
			}
			line += word + " "
		}
		lines = append(lines, strings.TrimSpace(line))
	}
	return lines
}

// Plain returns s on one line, with a visible escape in place of each character
// that a terminal would obey or that would reorder the text round it.
func Plain(s string) string {
	var plain strings.Builder
	for _, r := range s {
		switch {
		case r == '\n' || r == '\t' || r == '\u2028' || r == '\u2029':
			plain.WriteByte(' ')
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			fmt.Fprintf(&plain, `\u%04x`, r)
		default:
			plain.WriteRune(r)
		}
	}
	return plain.String()
}

// WriteText writes d for a terminal.
func (d Document) WriteText(w io.Writer) error {
	var out strings.Builder
	fmt.Fprintln(&out, Plain(d.Title))
	for _, s := range d.Sections {
		out.WriteByte('\n')
		if s.Heading != "" {
			fmt.Fprintln(&out, Plain(s.Heading))
		}
		for _, sentence := range slices.Concat(s.Warnings, s.Sentences) {
			fmt.Fprintln(&out, Plain(sentence))
		}
		if err := s.Table.render(&out, renderer.NewBlueprint(), Plain); err != nil {
			return err
		}
		for _, note := range s.Notes {
			fmt.Fprintln(&out, Plain(note))
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// WriteMarkdown writes d as GitHub-flavoured Markdown.
func (d Document) WriteMarkdown(w io.Writer) error {
	var out strings.Builder
	fmt.Fprintf(&out, "## %s\n", markdown(d.Title))
	for _, s := range d.Sections {
		if s.Heading != "" {
			fmt.Fprintf(&out, "\n### %s\n", markdown(s.Heading))
		}
		for _, sentence := range slices.Concat(s.Warnings, s.Sentences) {
			fmt.Fprintf(&out, "\n%s\n", markdown(strings.TrimSpace(sentence)))
		}
		if len(s.Table.Rows) > 0 {
			out.WriteByte('\n')
		}
		if err := s.Table.render(&out, renderer.NewMarkdown(), markdown); err != nil {
			return err
		}
		for _, note := range s.Notes {
			fmt.Fprintf(&out, "\n%s\n", markdown(note))
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// markdownEscaper disarms markup. A word joiner, which does not show, breaks up
// what GitHub would turn into a link or a mention however it is escaped.
var markdownEscaper = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "|", `\|`, "~", `\~`, "$", `\$`,
	"&", "&amp;", "<", "&lt;", ">", "&gt;", "#", "\\#\u2060", "@", "@\u2060", "://", ":\u2060//", "www.", "www\u2060.")

func markdown(s string) string { return markdownEscaper.Replace(Plain(s)) }

func (t Table) render(w io.Writer, style tw.Renderer, escape func(string) string) error {
	if len(t.Rows) == 0 {
		return nil
	}
	alignment := tw.MakeAlign(len(t.Header), tw.AlignRight)
	for i := range t.Words {
		alignment[i] = tw.AlignLeft
	}
	escaped := func(cells []string) []string {
		out := make([]string, len(cells))
		for i, cell := range cells {
			out[i] = escape(cell)
		}
		return out
	}
	table := tablewriter.NewTable(w, tablewriter.WithRenderer(style), tablewriter.WithAlignment(alignment),
		tablewriter.WithHeaderAutoFormat(tw.Off), tablewriter.WithHeaderAutoWrap(tw.WrapNone),
		tablewriter.WithRowAutoWrap(tw.WrapNone))
	table.Header(escaped(t.Header))
	for _, row := range t.Rows {
		if err := table.Append(escaped(row)); err != nil {
			return err
		}
	}
	return table.Render()
}
