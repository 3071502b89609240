package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/focusbench/focusbench/reports/document"
)

// say writes a message that may quote users or models. It keeps line breaks,
// and no other control character.
func say(w io.Writer, format string, args ...any) {
	for line := range strings.SplitSeq(fmt.Sprintf(format, args...), "\n") {
		fmt.Fprintln(w, document.Plain(line))
	}
}

// A plainLog passes on what another program prints, as [say] would.
type plainLog struct{ w io.Writer }

func (l plainLog) Write(text []byte) (int, error) {
	say(l.w, "%s", bytes.TrimRight(text, "\r\n"))
	return len(text), nil
}

// output writes figures in one of the formats that every report has.
func output(w io.Writer, format string, figures interface{ Sheet() document.Sheet }, words func() document.Document) error {
	switch format {
	case "json":
		return writeJSON(w, figures)
	case "csv":
		return figures.Sheet().WriteCSV(w)
	case "markdown":
		return words().WriteMarkdown(w)
	}
	return words().WriteText(w)
}

func writeJSON(w io.Writer, v any) error {
	text, err := json.MarshalIndent(v, "", "  ")
	if err == nil {
		say(w, "%s", text) // what say escapes can only be inside a string, where JSON reads it back
	}
	return err
}
