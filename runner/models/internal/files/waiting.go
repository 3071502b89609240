package files

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
)

// pollInterval is how often the replies are looked for.
const pollInterval = 25 * time.Millisecond

// A Waiting folder lists each request at once, and waits for its reply. A live desktop cannot be set aside for a later round.
type Waiting struct {
	folder *Folder
	// read is the replies file as it was last read, and complaint what was last said to be wrong with it.
	read      os.FileInfo
	complaint string
}

// Waiting returns the folder as a [chat.Provider] that needs no desk.
func (f *Folder) Waiting() *Waiting {
	f.onlyAsked = true
	fmt.Fprintf(f.log, "Each turn is listed in %s, and waits for its reply in %s.\n", f.path(missingFile), f.path(repliesFile))
	return &Waiting{folder: f}
}

// Ask returns the reply to r, whenever that comes.
func (w *Waiting) Ask(ctx context.Context, r chat.Request) (focus.Reply, error) {
	f := w.folder
	id := idOf(r)
	if err := f.add(id, r); err != nil {
		return focus.Reply{}, err
	}
	defer w.withdraw(id)
	if err := w.relist(); err != nil {
		return focus.Reply{}, &chat.Fault{Severity: chat.Fatal, Message: err.Error()}
	}
	for {
		if answer, ok := w.replyTo(id); ok {
			return answer.outcome()
		}
		select {
		case <-ctx.Done():
			return focus.Reply{}, ctx.Err()
		case <-time.After(pollInterval):
		}
	}
}

func (w *Waiting) relist() error {
	w.folder.mu.Lock()
	defer w.folder.mu.Unlock()
	return w.folder.list()
}

func (w *Waiting) withdraw(id string) {
	w.folder.mu.Lock()
	defer w.folder.mu.Unlock()
	delete(w.folder.asked, id)
	_ = w.folder.list() // the next request reports a folder that cannot be written
}

// replyTo reads the replies again if they have changed. A bad line may be one that is
// half written, and its writer can mend it, so that is no reason to end an episode.
func (w *Waiting) replyTo(id string) (reply, bool) {
	const settled = time.Second
	f := w.folder
	f.mu.Lock()
	defer f.mu.Unlock()
	now, err := os.Stat(f.path(repliesFile))
	if err == nil && (w.read == nil || now.Size() != w.read.Size() || !now.ModTime().Equal(w.read.ModTime())) {
		w.read = now
		w.complaint = ""
		if replies, err := readReplies(f.path(repliesFile)); err != nil {
			w.complaint = err.Error()
		} else {
			f.replies = replies
			_ = f.list() // it warns of a mistyped id
		}
	}
	if w.complaint != "" && time.Since(w.read.ModTime()) > settled {
		fmt.Fprintf(f.log, "Warning: %s. No reply is read until that is mended.\n", w.complaint)
		w.complaint = ""
	}
	answer, ok := f.replies[id]
	return answer, ok
}
