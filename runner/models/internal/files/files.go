// Package files asks through a folder: it writes requests and pictures there, and reads
// the replies that anything else has written. docs/files.md describes the files.
//
// Nothing in the folder tells of a label, a scenario or a screenshot's name. Requests and
// pictures are named by their content, and listed in the order of those names.
package files

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"sync"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/protocol"
	"github.com/focusbench/focusbench/scenarios/atomicfile"
	"github.com/focusbench/focusbench/scenarios/screen"
)

const (
	requestsFile = "requests.jsonl"
	missingFile  = "missing.jsonl"
	repliesFile  = "replies.jsonl"
	picturesDir  = "pictures"

	// Screenshots are as private here as in a run.
	privateFile = 0o600
	privateDir  = 0o700
)

// A Folder is a [chat.Provider] and a desk.
type Folder struct {
	dir     string
	log     io.Writer
	replies map[string]reply
	// onlyAsked keeps the requests of earlier runs off the list of those that are missing. Their desktops are gone.
	onlyAsked bool

	mu sync.Mutex
	// asked holds the requests that have been made and have no reply, by their ids.
	asked map[string]request
	// strays counts the replies to no request that have been warned of.
	strays int
	// written has a function for each picture, which writes it once.
	written map[string]func() error
}

type request struct {
	ID string `json:"id"`
	protocol.Question
}

// Open reads the replies in dir, which need not exist. It writes nothing. Warnings go to log.
func Open(dir string, log io.Writer) (*Folder, error) {
	replies, err := readReplies(filepath.Join(dir, repliesFile))
	if err != nil {
		return nil, err
	}
	f := &Folder{dir: dir, log: log, replies: replies, asked: map[string]request{}, written: map[string]func() error{}}
	// A list that is not ours must not be replaced, and it is better to say so before the work than after.
	_, err = f.readListed()
	return f, err
}

// Begin does nothing, since the folder serves every run.
func (f *Folder) Begin(string, float64) error { return nil }

// Ask returns the reply to r if the folder has it, and otherwise [chat.ErrLater].
func (f *Folder) Ask(_ context.Context, r chat.Request) (focus.Reply, error) {
	id := idOf(r)
	if answer, ok := f.replies[id]; ok {
		return answer.outcome()
	}
	return focus.Reply{}, cmp.Or(f.add(id, r), error(chat.ErrLater))
}

// idOf begins an id with a letter, which keeps it from being taken for a number.
func idOf(r chat.Request) string { return "r" + r.Digest(fmt.Sprint("repeat ", r.Asker.Repeat))[:12] }

// add writes the pictures of a request, and notes that it has been asked.
func (f *Folder) add(id string, r chat.Request) error {
	question, err := protocol.QuestionOf(r, f.writePicture)
	if err != nil {
		return &chat.Fault{Severity: chat.Fatal, Message: err.Error()}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.asked[id] = request{ID: id, Question: question}
	return nil
}

func (f *Folder) writePicture(file screen.File) (protocol.Picture, error) {
	name := path.Join(picturesDir, fmt.Sprintf("%.6x.%s", sha256.Sum256(file.Data), file.Format))
	f.mu.Lock()
	if f.written[name] == nil {
		// Once it has run, the function lets go of the picture.
		f.written[name] = sync.OnceValue(func() error { return writeNew(f.path(name), file.Data) })
	}
	write := f.written[name]
	f.mu.Unlock()
	return protocol.Picture{Path: name}, write()
}

func writeNew(path string, data []byte) error {
	if info, err := os.Stat(path); err == nil && info.Size() == int64(len(data)) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), privateDir); err != nil {
		return err
	}
	return atomicfile.Write(path, data, privateFile)
}

// Await lists the requests. If any that was made has no reply, its error says how many; it never waits.
func (f *Folder) Await(context.Context) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.list(); err != nil || len(f.asked) == 0 {
		return err
	}
	count := fmt.Sprintf("%d replies are", len(f.asked))
	if len(f.asked) == 1 {
		count = "1 reply is"
	}
	return fmt.Errorf("%s missing: answer the requests of %s in %s", count, f.path(missingFile), f.path(repliesFile))
}

func (f *Folder) path(name string) string { return filepath.Join(f.dir, name) }
