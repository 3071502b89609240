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

// interrupted returns what the trials in dir that began and never ended may have cost. lines are all that ended.
func interrupted(dir string, lines []Trial) (usd float64, err error) {
	begun, err := readLines(filepath.Join(dir, begunFile), func(*beginning) error { return nil })
	if len(begun) == 0 {
		return 0, err
	}
	ended := make(map[Key]int, len(lines))
	for i := range lines {
		ended[lines[i].Key]++
	}
	for _, b := range begun {
		if ended[b.Key]--; ended[b.Key] < 0 {
			usd += b.Expected
		}
	}
	return usd, nil
}
