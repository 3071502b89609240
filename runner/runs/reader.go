package runs

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ErrDamaged is wrapped by errors about a run folder whose files are cut off,
// altered or at odds with one another.
var ErrDamaged = errors.New("the run is damaged")

func damaged(path string, line int, format string, args ...any) error {
	if line > 0 {
		path = fmt.Sprintf("%s:%d", path, line)
	}
	return fmt.Errorf("%s: %w: %s", path, ErrDamaged, fmt.Sprintf(format, args...))
}

// A Reader reads a run without holding it: one folder, the shards of a run, or a
// [Run] in memory. [Collect] goes through it. It is safe for concurrent use.
type Reader struct {
	Header
	// Dir is where the run is read from.
	Dir string
	// Imported is set if that is another harness's results file.
	Imported bool
	// Warnings name the flaws of that file, or of the shards that were merged.
	Warnings []string

	// parts are the run's folders, oldest first.
	parts []part
	// loaded stands in for them if the run is in memory.
	loaded *Run
}

type part struct{ dir, build string }

// NewReader reads the header of the run in dir, and nothing else.
func NewReader(dir string) (*Reader, error) {
	h, err := ReadHeader(dir)
	if err != nil {
		return nil, err
	}
	return &Reader{Header: h, Dir: dir, parts: []part{{dir, h.Build}}}, nil
}

// Reader returns a reader of r, which must not change while that is in use.
func (r *Run) Reader() *Reader {
	return &Reader{
		Header: r.Header, Dir: r.Dir, Imported: r.Imported, Warnings: r.Warnings,
		parts: []part{{r.Dir, r.Build}}, loaded: r,
	}
}

// Name returns the name of the run's folder or file.
func (r *Reader) Name() string {
	if absolute, err := filepath.Abs(r.Dir); err == nil {
		return filepath.Base(absolute)
	}
	return r.Dir
}

// Labels calls visit with each label, and for a shard with those of the other
// shards too. visit must not keep the pointer.
func (r *Reader) Labels(visit func(*Label) error) error {
	if r.loaded == nil {
		return scanLines(r.parts[0].file(labelsFile), func(l *Label, _ span) error { return visit(l) })
	}
	for i := range r.loaded.Labels {
		if err := visit(&r.loaded.Labels[i]); err != nil {
			return err
		}
	}
	return nil
}

// trials calls visit with each line of a part's trials, replaced ones too.
func (r *Reader) trials(p part, visit func(*Trial, span) error) error {
	if r.loaded == nil {
		return scanLines(p.file(trialsFile), visit)
	}
	for i := range r.loaded.Trials {
		if err := visit(&r.loaded.Trials[i], span{offset: int64(i)}); err != nil {
			return err
		}
	}
	return nil
}

// Trial reads one trial again, whole. The caller must not change it.
func (r *Reader) Trial(line Line) (*Trial, error) {
	if r.loaded != nil {
		return &r.loaded.Trials[line.offset], nil
	}
	t := new(Trial)
	return t, readLine(r.parts[line.part].file(trialsFile), span{line.offset, line.size}, t)
}

func (p part) file(name string) string { return filepath.Join(p.dir, name) }

// ReadHeader reads only the header of the run in dir.
func ReadHeader(dir string) (Header, error) {
	path := filepath.Join(dir, headerFile)
	data, err := os.ReadFile(path)
	if err != nil {
		return Header{}, fmt.Errorf("%s is not a run folder: %w", dir, err)
	}
	var h Header
	err = json.Unmarshal(data, &h)
	badShard := h.Shard != Shard{} && !h.Shard.valid()
	switch {
	case h.Version > Version:
		return h, fmt.Errorf("%s: this is run format %d, and this focusbench reads up to %d; upgrade it",
			path, h.Version, Version)
	case err != nil:
		return h, damaged(path, 0, "%v", err)
	case h.Version < 1:
		return h, fmt.Errorf("%s is not a run folder: its %s was not written by focusbench", dir, headerFile)
	case len(h.Variants) == 0 || h.Repeats < 1 || h.Dataset.Scenarios < 1 || badShard:
		return h, damaged(path, 0, "it plans no trials")
	case len(slices.Compact(slices.Sorted(slices.Values(names(h.Variants))))) < len(h.Variants):
		return h, damaged(path, 0, "two variants have one name")
	}
	return h, nil
}

// IsRun reports whether dir is meant as a run folder, sound or not.
func IsRun(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, headerFile))
	return err == nil
}

// SplitVariant parts RUN:VARIANT. Both may hold colons, so the run is the longest start of argument that isRun accepts.
func SplitVariant(argument string, isRun func(path string) bool) (run, variant string) {
	for at := len(argument); at > 0; at = strings.LastIndex(argument[:at], ":") {
		if isRun(argument[:at]) {
			return argument[:at], strings.TrimPrefix(argument[at:], ":")
		}
	}
	return argument, ""
}

// Find returns the run folders directly inside path, by name. If path is a run
// itself, or holds none, it returns just path.
func Find(path string) []string {
	var dirs []string
	entries, _ := os.ReadDir(path)
	for _, e := range entries {
		if dir := filepath.Join(path, e.Name()); IsRun(dir) {
			dirs = append(dirs, dir)
		}
	}
	if len(dirs) == 0 || IsRun(path) {
		return []string{path}
	}
	return dirs
}
