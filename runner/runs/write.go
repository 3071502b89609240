package runs

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gofrs/flock"

	"github.com/focusbench/focusbench/scenarios/atomicfile"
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

// Open makes a run in dir, or resumes the one there if it has the same header
// and labels. It returns what that run already holds.
func Open(dir string, header Header, labels []Label) (_ *Writer, _ *Run, err error) {
	if err := claim(dir); err != nil {
		return nil, nil, err
	}
	w := &Writer{dir: dir, lock: flock.New(filepath.Join(dir, lockFile))}
	if locked, err := w.lock.TryLock(); err != nil {
		return nil, nil, fmt.Errorf("locking %s: %w", dir, err)
	} else if !locked {
		return nil, nil, fmt.Errorf("another focusbench is writing to %s; wait for it, or choose another --out", dir)
	}
	defer func() {
		if err != nil {
			_ = w.lock.Close()
		}
	}()
	if _, err := os.Stat(filepath.Join(dir, headerFile)); errors.Is(err, fs.ErrNotExist) {
		if err := create(dir, header, labels); err != nil {
			return nil, nil, err
		}
	}
	earlier, err := Read(dir)
	if err != nil {
		return nil, nil, err
	}
	if image, ok := ignoredTag(earlier.dataset, labels); ok {
		return nil, nil, fmt.Errorf("%s holds a run that ignored the orientation tag of %s, and cannot be resumed; choose another --out",
			dir, image)
	}
	if changes := earlier.differences(header); len(changes) > 0 {
		return nil, nil, fmt.Errorf("%s holds a run with different settings: %s; repeat its command to resume it, or choose another --out",
			dir, strings.Join(changes, "; "))
	}
	w.linked = earlier.linksToDataset()
	makePrivate(dir)
	if w.trials, err = openLog(filepath.Join(dir, trialsFile)); err != nil {
		return nil, nil, err
	}
	return w, earlier, nil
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

func create(dir string, header Header, labels []Label) error {
	data, err := json.MarshalIndent(header, "", "  ")
	if err != nil {
		return err
	}
	pending := filepath.Join(dir, pendingHeader)
	if err := os.WriteFile(pending, append(data, '\n'), PrivateFile); err != nil {
		return err
	}
	if err := writeLines(filepath.Join(dir, labelsFile), labels); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(dir, ScreensDir), PrivateDir); err != nil {
		return err
	}
	return os.Rename(pending, filepath.Join(dir, headerFile))
}

// differences says what would make trials under next unlike those under h.
func (h Header) differences(next Header) []string {
	var changes []string
	note := func(what string, was, now any) {
		if fmt.Sprint(was) != fmt.Sprint(now) {
			changes = append(changes, fmt.Sprintf("%s %v, now %v", what, was, now))
		}
	}
	if h.Dataset.Digest != next.Dataset.Digest {
		changes = append(changes, fmt.Sprintf("other scenarios (%d of %s, now %d of %s)",
			h.Dataset.Scenarios, h.Dataset.Name, next.Dataset.Scenarios, next.Dataset.Name))
	}
	note("repeats", h.Repeats, next.Repeats)
	note("shard", cmp.Or(h.Shard.String(), "none"), cmp.Or(next.Shard.String(), "none"))
	note("prices", h.Prices, next.Prices)
	note("seed", h.Seed, next.Seed)
	note("variants", names(h.Variants), names(next.Variants))
	if len(changes) == 0 {
		for i, v := range h.Variants {
			if !v.Matches(next.Variants[i].Setup) {
				return v.Differences(next.Variants[i].Setup)
			}
		}
	}
	return changes
}

// ignoredTag names a screenshot that next turns upright and earlier did not, if there is one.
func ignoredTag(earlier, next []Label) (string, bool) {
	for _, l := range next {
		unturned := strings.Replace(l.Screen.File, turnedMark, "", 1)
		if unturned != l.Screen.File && slices.ContainsFunc(earlier, func(e Label) bool { return e.Screen.File == unturned }) {
			return l.Image, true
		}
	}
	return "", false
}

func names(variants []Variant) []string {
	var list []string
	for _, v := range variants {
		list = append(list, v.Name)
	}
	return list
}

// openLog opens a file of lines for appending, and mends a half-written last one.
func openLog(path string) (*os.File, error) {
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	whole := bytes.LastIndexByte(text, '\n') + 1
	last := text[whole:]
	if len(last) > 0 && halfWritten(last) {
		if err := os.Truncate(path, int64(whole)); err != nil {
			return nil, err
		}
		last = nil
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, PrivateFile)
	if err == nil && len(last) > 0 {
		_, err = f.WriteString("\n")
	}
	return f, err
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

func writeLines[T any](path string, values []T) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	for _, v := range values {
		if err := encoder.Encode(v); err != nil {
			return err
		}
	}
	return atomicfile.Write(path, text.Bytes(), PrivateFile)
}
