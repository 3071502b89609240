package runs

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

const lockFile = ".lock"

// A Writer holds a run folder, which no other process can then open for
// writing. It is safe for concurrent use.
type Writer struct {
	dir  string
	lock *flock.Flock
	// linked is set if the screenshots that the run has may not be its own.
	linked bool

	mu     sync.Mutex
	trials *os.File
	begun  *os.File
	failed error
}

// Open makes a run in dir, or resumes the one there if it has the same header and
// labels. It returns what that run already holds, without the text of prompts and replies.
func Open(dir string, header Header, labels []Label) (*Writer, *Run, error) {
	if err := claim(dir); err != nil {
		return nil, nil, err
	}
	w := &Writer{dir: dir, lock: flock.New(filepath.Join(dir, lockFile))}
	locked, err := w.lock.TryLock()
	if err != nil {
		return nil, nil, fmt.Errorf("locking %s: %w", dir, err)
	}
	if !locked {
		return nil, nil, fmt.Errorf("another focusbench is writing to %s; wait for it, or choose another --out", dir)
	}
	earlier, err := w.open(header, labels)
	if err != nil {
		return nil, nil, errors.Join(err, w.lock.Close())
	}
	return w, earlier, nil
}

func (w *Writer) open(header Header, labels []Label) (earlier *Run, err error) {
	start := resume
	if _, err := os.Stat(filepath.Join(w.dir, headerFile)); errors.Is(err, fs.ErrNotExist) {
		start = create
	}
	if earlier, err = start(w.dir, header, labels); err != nil {
		return nil, err
	}
	w.linked = earlier.linksToDataset()
	makePrivate(w.dir)
	w.trials, err = openLog(filepath.Join(w.dir, trialsFile))
	return earlier, err
}

// NewFolder makes an empty folder under parent, named after the time.
func NewFolder(parent string) (string, error) {
	if err := os.MkdirAll(parent, 0o755); err != nil {
		return "", err
	}
	base := filepath.Join(parent, time.Now().Format("2006-01-02-150405"))
	dir := base
	for n := 2; ; n++ {
		if err := os.Mkdir(dir, 0o755); !errors.Is(err, os.ErrExist) {
			return dir, err
		}
		dir = fmt.Sprintf("%s-%d", base, n)
	}
}

// makePrivate closes a run to others before more goes into it. A file system without modes refuses.
func makePrivate(dir string) {
	for _, name := range []string{headerFile, labelsFile, trialsFile, memoryFile} {
		_ = os.Chmod(filepath.Join(dir, name), PrivateFile)
	}
	_ = os.Chmod(filepath.Join(dir, ScreensDir), PrivateDir)
}

// claim makes dir, and refuses one that holds something other than a run: a
// dataset's folder, say, whose files a run would overwrite.
func claim(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	var visible []string
	for _, e := range entries {
		if !strings.HasPrefix(e.Name(), ".") {
			visible = append(visible, e.Name())
		}
	}
	if len(visible) > 0 && !slices.Contains(visible, headerFile) && !slices.Contains(visible, pendingHeader) {
		return fmt.Errorf("%s holds %s and is not a run folder; choose a new or empty --out", dir, visible[0])
	}
	return nil
}

// pendingHeader marks a folder as a run's until the run is whole enough to read.
const pendingHeader = headerFile + ".pending"

func create(dir string, header Header, labels []Label) (*Run, error) {
	data, err := json.MarshalIndent(header, "", "  ")
	if err != nil {
		return nil, err
	}
	pending := filepath.Join(dir, pendingHeader)
	if err := os.WriteFile(pending, append(data, '\n'), PrivateFile); err != nil {
		return nil, err
	}
	if err := writeLines(filepath.Join(dir, labelsFile), labels); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Join(dir, ScreensDir), PrivateDir); err != nil {
		return nil, err
	}
	empty := &Run{Header: header, Dir: dir, Labels: header.Shard.Of(labels)}
	return empty, os.Rename(pending, filepath.Join(dir, headerFile))
}

// Append stores a finished trial. After a failure, such as a full disk, it
// writes nothing more, so that a half-written line is always the last.
func (w *Writer) Append(t Trial) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.appendLine(w.trials, t)
}

func (w *Writer) appendLine(log *os.File, v any) error {
	line, err := json.Marshal(v)
	if err != nil {
		return err
	}
	if w.failed == nil {
		_, w.failed = log.Write(append(line, '\n'))
	}
	return w.failed
}

// SetMemory stores the result of the memory pass.
func (w *Writer) SetMemory(footprints []Footprint) error {
	return writeLines(filepath.Join(w.dir, memoryFile), footprints)
}

// Close flushes the trials to disk and releases the folder.
func (w *Writer) Close() error {
	err := errors.Join(w.trials.Sync(), w.trials.Close())
	if w.begun != nil {
		err = errors.Join(err, w.begun.Close())
	}
	return errors.Join(err, w.lock.Close())
}
