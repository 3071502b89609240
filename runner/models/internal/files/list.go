package files

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/gofrs/flock"

	"github.com/focusbench/focusbench/scenarios/atomicfile"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A listed request is a line of the requests file.
type listed struct {
	id   string
	line []byte
}

// list adds the new requests to those of earlier rounds, and writes those with no answer apart as well.
func (f *Folder) list() error {
	if len(f.asked) == 0 && len(f.replies) == 0 && !f.onlyAsked {
		return nil
	}
	if err := os.MkdirAll(f.dir, privateDir); err != nil {
		return err
	}
	lock := flock.New(f.path(".lock")) // shards may share a folder
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	requests, err := f.readListed()
	if err != nil {
		return err
	}
	requests = f.withAsked(requests)
	f.warnOfStrays(requests)
	var all, missing []byte
	for _, r := range requests {
		all = append(all, r.line...)
		if f.isMissing(r.id) {
			missing = append(missing, r.line...)
		}
	}
	return errors.Join(
		atomicfile.Write(f.path(requestsFile), all, privateFile),
		atomicfile.Write(f.path(missingFile), missing, privateFile),
	)
}

func (f *Folder) isMissing(id string) bool {
	answer, answered := f.replies[id]
	if _, asked := f.asked[id]; f.onlyAsked {
		return asked && !answered
	}
	return !answered || answer.Err != nil
}

func (f *Folder) readListed() ([]listed, error) {
	var requests []listed
	err := eachRow(f.path(requestsFile), func(row textfile.Row) error {
		var r struct{ ID, Stage string }
		if json.Unmarshal(row.JSON, &r) != nil || r.ID == "" || r.Stage == "" {
			return errors.New("this is not a request that focusbench wrote; restore the file, or choose another folder")
		}
		requests = append(requests, listed{id: r.ID, line: slices.Concat(bytes.TrimSpace(row.JSON), []byte("\n"))})
		return nil
	})
	return requests, err
}

// withAsked returns requests and then the new ones, with those about one picture together.
func (f *Folder) withAsked(requests []listed) []listed {
	fresh := maps.Clone(f.asked)
	for _, r := range requests {
		delete(fresh, r.id)
	}
	byPicture := func(a, b request) int { return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.ID, b.ID)) }
	for _, r := range slices.SortedFunc(maps.Values(fresh), byPicture) {
		var line bytes.Buffer
		encoder := json.NewEncoder(&line)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(r) // its only raw JSON is a prompt's, which has been checked
		requests = append(requests, listed{id: r.ID, line: line.Bytes()})
	}
	return requests
}

// warnOfStrays names the first reply to no request. While replies are missing, it is likely a mistyped id.
func (f *Folder) warnOfStrays(requests []listed) {
	strays := maps.Clone(f.replies)
	for _, r := range requests {
		delete(strays, r.id)
	}
	if len(strays) <= f.strays || len(f.asked) == 0 {
		return
	}
	f.strays = len(strays)
	first := slices.MinFunc(slices.Collect(maps.Values(strays)), func(a, b reply) int { return a.line - b.line })
	const format = "Warning: %s:%d: no request has the id %.40s (replies to no request: %d)\n"
	fmt.Fprintf(f.log, format, f.path(repliesFile), first.line, first.ID, len(strays))
}

// eachRow visits the rows of a file of JSON lines, which need not exist. Errors name the file and the line.
func eachRow(path string, visit func(textfile.Row) error) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer file.Close()
	text, err := textfile.NewReader(file, path)
	if err != nil {
		return err
	}
	return textfile.EachJSONRow(text, func(row textfile.Row) error {
		err := row.Err
		if err == nil {
			err = visit(row)
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", path, row.Line, row.Locate(err))
		}
		return nil
	})
}
