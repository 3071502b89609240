package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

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
