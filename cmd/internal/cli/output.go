package cli

import (
	"bytes"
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
