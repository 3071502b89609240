package sources_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/sources"
	"github.com/focusbench/focusbench/runner/runs"
)

func TestATuningStandsForItsConfirmation(t *testing.T) {
	stored := runs.Find("../../cmd/focusbench/testdata/released/history")[0]
	dir := t.TempDir()
	reportWith := func(name string) (sources.Report, error) {
		if err := os.CopyFS(filepath.Join(dir, name), os.DirFS(stored)); err != nil {
			t.Fatal(err)
		}
		return sources.Options{}.Report([]string{dir}, compare.Outline)
	}
	if _, err := reportWith(sources.SearchDir); err == nil || !strings.Contains(err.Error(), "is a tuning with no confirmation") {
		t.Errorf("a search alone gives %v", err)
	}
	if r, err := reportWith(sources.ConfirmationDir); err != nil || r.Run == nil || filepath.Base(r.Run.Dir) != sources.ConfirmationDir {
		t.Errorf("a whole tuning gives %+v, %v", r, err)
	}
	if r, err := reportWith("other"); err != nil || r.Run != nil {
		t.Errorf("a folder with a third run is no history: %v", err)
	}
}
