package child

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"sync"

	"github.com/focusbench/focusbench/runner/models/chat"
)

// A Log takes what a child prints beside its replies.
type Log struct {
	To io.Writer
	// Redact blanks secrets. It is given whole lines, before they are shortened.
	Redact func(string) string
}

// printing lets the two outputs of a child share a writer.
var printing sync.Mutex

// print marks each line as the agent's, so that none passes for a command to a CI system.
func (l Log) print(remark, line string) {
	printing.Lock()
	defer printing.Unlock()
	fmt.Fprintf(l.To, "agent: %s%.2000s\n", remark, l.Redact(line))
}

// copy prints the lines of r until it ends.
func (l Log) copy(r io.Reader) {
	lines := newScanner(r)
	lines.Split(scanUpdates)
	for lines.Scan() {
		if len(lines.Bytes()) > 0 {
			l.print("", lines.Text())
		}
	}
	_, _ = io.Copy(io.Discard, r) // after a line that is too long, the child must still be able to write
}

func newScanner(r io.Reader) *bufio.Scanner {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, chat.MaxResponse)
	return lines
}

// scanUpdates also ends a line at a carriage return, as progress bars do.
func scanUpdates(data []byte, atEOF bool) (int, []byte, error) {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}
