package child

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/focusbench/focusbench/runner/models/chat"
)

// A Log takes what a child prints beside its replies.
type Log struct {
	To io.Writer
	// Redact blanks secrets. It is given whole lines, before they are shortened.
	Redact func(string) string
}

const (
	// keptLines is how many of a process's last lines a fault can quote, and longestKept how much of each.
	keptLines   = 8
	longestKept = 300
)

// printing lets all the outputs of all agents share a writer. It guards every printer and processLog.
var printing sync.Mutex

// A printer is the log that an agent's processes share.
type printer struct {
	Log
	// firstBy gives the process that first printed each line, so that a broken
	// agent's traceback shows once. It is nil once the agent has replied.
	firstBy map[string]*processLog
}

func newPrinter(log Log) *printer {
	return &printer{Log: log, firstBy: map[string]*processLog{}}
}

// A processLog prints one process's lines, and keeps the last of its standard error.
type processLog struct {
	*printer
	last []string
}

// print marks each line as the agent's, so that none passes for a command to a CI system.
func (l *processLog) print(remark, line string) {
	line = fmt.Sprintf("%.2000s", l.Redact(line))
	printing.Lock()
	defer printing.Unlock()
	if first, seen := l.firstBy[line]; seen && first != l {
		return
	}
	if l.firstBy != nil {
		l.firstBy[line] = l
	}
	fmt.Fprintf(l.To, "agent: %s%s\n", remark, line)
}

// copy prints the lines of r until it ends.
func (l *processLog) copy(r io.Reader) {
	lines := newScanner(r)
	lines.Split(scanUpdates)
	for lines.Scan() {
		if len(lines.Bytes()) > 0 {
			l.print("", lines.Text())
			l.keep(lines.Text())
		}
	}
	_, _ = io.Copy(io.Discard, r) // after a line that is too long, the child must still be able to write
}

// keep adds a line to the last ones, unless it only underlines another.
func (l *processLog) keep(line string) {
	if strings.Trim(line, " \t^~") == "" {
		return
	}
	line = shorten(l.Redact(line), longestKept)
	printing.Lock()
	defer printing.Unlock()
	l.last = append(l.last, line)
	l.last = l.last[max(0, len(l.last)-keptLines):]
}

// replied notes that the process has replied, so what it printed so far explains no failure.
func (l *processLog) replied() {
	printing.Lock()
	defer printing.Unlock()
	l.last = nil
	l.firstBy = nil
}

// lastLines returns the end of the process's standard error since its last reply, without secrets.
func (l *processLog) lastLines() string {
	printing.Lock()
	defer printing.Unlock()
	return strings.Join(l.last, " | ")
}

// shorten returns text on one line of at most limit characters. It cuts
// from the middle, since a traceback gives its cause at the end.
func shorten(text string, limit int) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) <= limit {
		return string(runes)
	}
	head := limit / 4
	tail := limit - head - 1
	return string(runes[:head]) + "…" + string(runes[len(runes)-tail:])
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
