package batch

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/atomicfile"
)

const (
	privateFile = 0o600
	privateDir  = 0o700
)

// A record is the file of one batch. It is written before the batch is created, again with
// the provider's name for it, and again with its results, each time in one step.
type record struct {
	Job
	Model string `json:"model"`
	// Deadline is when the call that creates the batch is given up.
	Deadline time.Time `json:"deadline"`
	Name     string    `json:"name,omitempty"`
	Ended    bool      `json:"ended,omitempty"`
	// Leftovers are the files that have yet to be deleted at the provider.
	Leftovers []string `json:"leftovers,omitempty"`
	Entries   []entry  `json:"entries"`

	path string
	// failure is why this process does not know whether it made the batch.
	failure error
}

// An entry is one request of a batch.
type entry struct {
	ID       string      `json:"id"`
	Stage    focus.Stage `json:"stage"`
	Expected float64     `json:"expected_usd"`
	// Body is the provider's response. It is empty if the request has none and is to be made again.
	Body string `json:"body,omitempty"`
	// USD is what the request cost, or may have. It is nil if that is unknown.
	USD *float64 `json:"usd,omitempty"`
}

func (r *record) save() error {
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return atomicfile.Write(r.path, data, privateFile)
}

// readRecords returns those in dir, which need not exist.
func readRecords(dir string) ([]*record, error) {
	files, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var records []*record
	for _, file := range files {
		if !strings.HasPrefix(file.Name(), tagPrefix) || filepath.Ext(file.Name()) != ".json" {
			continue
		}
		r, err := readRecord(filepath.Join(dir, file.Name()))
		if err != nil {
			return nil, err
		}
		records = append(records, r)
	}
	return records, nil
}

func readRecord(path string) (*record, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	r := &record{path: path}
	if json.Unmarshal(data, r) != nil || r.Tag == "" || len(r.Entries) != r.Requests {
		return nil, fmt.Errorf("%s is damaged; put it back, or delete it to pay for its requests again", path)
	}
	return r, nil
}
