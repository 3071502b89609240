package runs

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	jsonv2 "github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"
	"golang.org/x/sync/errgroup"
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

// Read loads the run in dir, finished or not. It ignores a half-written last
// trial, which is what a crash leaves, and refuses any other damage.
func Read(dir string) (*Run, error) {
	r := &Run{Dir: dir}
	var err error
	if r.Header, err = ReadHeader(dir); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, labelsFile)
	if r.Labels, err = readLines(path, func(*Label) error { return nil }); err != nil {
		return nil, err
	}
	if found := DatasetOf(r.Dataset.Name, r.Labels); found != r.Dataset {
		return nil, damaged(path, 0, "its %d scenarios are not the %d that the run was made with", found.Scenarios, r.Dataset.Scenarios)
	}
	r.dataset, r.Labels = r.Labels, r.Shard.Of(r.Labels)
	planned := r.planned()
	lines, err := readLines(filepath.Join(dir, trialsFile), func(t *Trial) error {
		if !slices.Contains([]Outcome{Hit, Miss, Unparsable, Error}, t.Outcome) {
			return fmt.Errorf("unknown outcome %q", t.Outcome)
		}
		return planned(t.Key)
	})
	if err != nil {
		return nil, err
	}
	if r.PossiblyBilled, err = interrupted(dir, lines); err != nil {
		return nil, err
	}
	for i := range lines {
		paid, _ := lines[i].Paid()
		r.Paid += paid
		r.PossiblyBilled += lines[i].PossiblyBilled()
	}
	r.Trials = Latest(lines)
	r.Memory, err = readLines(filepath.Join(dir, memoryFile), func(f *Footprint) error { return planned(f.Key) })
	return r, err
}

// Latest returns the last of lines for each trial, in the order of their keys.
func Latest(lines []Trial) []Trial {
	last := make(map[Key]int, len(lines))
	for i := range lines {
		last[lines[i].Key] = i
	}
	kept := lines[:0]
	for i := range lines {
		if last[lines[i].Key] == i {
			kept = append(kept, lines[i])
		}
	}
	slices.SortFunc(kept, func(a, b Trial) int { return a.Compare(b.Key) })
	return kept
}

// planned returns a check that a trial belongs to r.
func (r *Run) planned() func(Key) error {
	ids := make(map[string]bool, len(r.Labels))
	for _, l := range r.Labels {
		ids[l.ID] = true
	}
	return func(k Key) error {
		known := slices.ContainsFunc(r.Variants, func(v Variant) bool { return v.Name == k.Variant })
		if !known || !ids[k.Scenario] || k.Repeat < 0 || k.Repeat >= r.Repeats {
			return fmt.Errorf("variant %q on scenario %q, repeat %d, is not part of this run", k.Variant, k.Scenario, k.Repeat)
		}
		return nil
	}
}

// Find returns the run folders directly inside path, by name. If path is a run
// itself, or holds none, it returns just path.
func Find(path string) []string {
	isRun := func(dir string) bool {
		_, err := os.Stat(filepath.Join(dir, headerFile))
		return err == nil
	}
	var dirs []string
	entries, _ := os.ReadDir(path)
	for _, e := range entries {
		if dir := filepath.Join(path, e.Name()); isRun(dir) {
			dirs = append(dirs, dir)
		}
	}
	if len(dirs) == 0 || isRun(path) {
		return []string{path}
	}
	return dirs
}

// ReadHeader reads only the header of the run in dir.
func ReadHeader(dir string) (Header, error) {
	path := filepath.Join(dir, headerFile)
	data, err := os.ReadFile(path)
	if err != nil {
		return Header{}, fmt.Errorf("%s is not a run folder: %w", dir, err)
	}
	var h Header
	err = json.Unmarshal(data, &h)
	switch {
	case h.Version > Version:
		return h, fmt.Errorf("%s: this is run format %d, and this focusbench reads up to %d; upgrade it", path, h.Version, Version)
	case err != nil:
		return h, damaged(path, 0, "%v", err)
	case h.Version < 1:
		return h, fmt.Errorf("%s is not a run folder: its %s was not written by focusbench", dir, headerFile)
	case len(h.Variants) == 0 || h.Repeats < 1 || h.Dataset.Scenarios < 1 || h.Shard != Shard{} && !h.Shard.valid():
		return h, damaged(path, 0, "it plans no trials")
	case len(slices.Compact(slices.Sorted(slices.Values(names(h.Variants))))) < len(h.Variants):
		return h, damaged(path, 0, "two variants have one name")
	}
	return h, nil
}

// readLines decodes and checks each line of a file, on every core. A missing
// file has no lines.
func readLines[T any](path string, check func(*T) error) ([]T, error) {
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer f.Close()

	var decoders errgroup.Group
	decoders.SetLimit(runtime.GOMAXPROCS(0))
	var chunks []*[]T
	reader := bufio.NewReader(f)
	for line := 1; ; {
		text, err := readChunk(reader)
		if err != nil || len(text) == 0 {
			if err = errors.Join(err, decoders.Wait()); err != nil {
				return nil, err
			}
			break
		}
		values, first := new([]T), line
		chunks = append(chunks, values)
		line += bytes.Count(text, []byte("\n"))
		decoders.Go(func() (err error) {
			*values, err = decodeLines(path, first, text, check)
			return err
		})
	}
	lists := make([][]T, len(chunks))
	for i, values := range chunks {
		lists[i] = *values
	}
	return slices.Concat(lists...), nil
}

// readChunk returns some hundred whole lines, or nothing at the end.
func readChunk(r *bufio.Reader) ([]byte, error) {
	const size, lastLine = 256 << 10, 8 << 10
	chunk := bytes.NewBuffer(make([]byte, 0, size+lastLine))
	if _, err := io.CopyN(chunk, r, size); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	rest, err := r.ReadBytes('\n')
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	return append(chunk.Bytes(), rest...), nil
}

// Lines are read with the second version of Go's JSON package, which is twice as
// fast and shares repeated strings. It has to be told how durations are written.
var nanoseconds = jsonv1.FormatDurationAsNano(true)

func decodeLines[T any](path string, first int, text []byte, check func(*T) error) ([]T, error) {
	values := make([]T, 0, bytes.Count(text, []byte("\n"))+1)
	number := first - 1
	for line := range bytes.Lines(text) {
		if number++; len(bytes.TrimSpace(line)) == 0 || halfWritten(line) {
			continue
		}
		var v T
		err := jsonv2.Unmarshal(line, &v, nanoseconds)
		if err == nil {
			err = check(&v)
		}
		if err != nil {
			return nil, damaged(path, number, "%v", err)
		}
		values = append(values, v)
	}
	return values, nil
}

func halfWritten(line []byte) bool { return !bytes.HasSuffix(line, []byte("\n")) && !json.Valid(line) }
