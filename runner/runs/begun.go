package runs

import "path/filepath"

// A beginning is a line of begun.jsonl: a trial that was about to make paid
// calls. If no trial's line follows, the process was stopped while it paid.
type beginning struct {
	Key
	Expected float64 `json:"expected_usd"`
}

// Begin notes that a trial which should cost usd is about to be made.
func (w *Writer) Begin(key Key, usd float64) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.begun == nil && w.failed == nil {
		w.begun, w.failed = openLog(filepath.Join(w.dir, begunFile))
	}
	return w.appendLine(w.begun, beginning{key, usd})
}
