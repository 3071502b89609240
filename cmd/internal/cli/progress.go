package cli

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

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

// newProgress shows a run's progress: a bar on a terminal, and a line for each
// tenth in a log.
func newProgress(w io.Writer, dir string) func(done, planned int) {
	file, ok := w.(*os.File)
	terminal := ok && term.IsTerminal(int(file.Fd()))
	var bar *progressbar.ProgressBar
	first := -1
	return func(done, planned int) {
		if first < 0 {
			first = done
			say(w, "Running %d of %d trials in %s", planned-done, planned, dir)
			bar = progressbar.NewOptions(planned-done, progressbar.OptionSetWriter(w), progressbar.OptionShowCount(),
				progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionOnCompletion(func() { fmt.Fprintln(w) }))
			return
		}
		if terminal {
			_ = bar.Set(done - first) // a bar that cannot be drawn must not stop the run
		} else if done*10/planned > (done-1)*10/planned {
			say(w, "%d/%d trials", done, planned)
		}
	}
}
