package runs

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/focusbench/focusbench/scenarios/screen"
)

func TestNightsShareOnlyWhatNeitherCanRuin(t *testing.T) {
	shot := screen.File{Data: []byte("a screenshot"), Format: "png"}
	night := func(t *testing.T, build, content string, perm fs.FileMode) (*Reader, string) {
		r := &Reader{Dir: t.TempDir(), Header: Header{Build: build}}
		path := filepath.Join(r.Dir, ScreensDir, ScreenName(shot))
		if err := os.Mkdir(filepath.Dir(path), PrivateDir); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), perm); err != nil {
			t.Fatal(err)
		}
		return r, path
	}
	for name, c := range map[string]struct {
		build, content string
		perm           fs.FileMode
		share          func(tonight, earlier *Reader)
		shared         bool
	}{
		"intact":              {"v1", "a screenshot", 0o600, (*Reader).shareScreens, true},
		"shared already":      {"v1", "a screenshot", 0o400, (*Reader).shareScreens, true},
		"damaged":             {"v1", "saved over", 0o600, (*Reader).shareScreens, false},
		"of another mode":     {"v1", "a screenshot", 0o700, (*Reader).shareScreens, false},
		"linked to a dataset": {"", "a screenshot", 0o600, (*Reader).shareScreens, false},
		"not for root":        {"v1", "a screenshot", 0o600, (*Reader).ShareScreens, os.Geteuid() != 0},
	} {
		t.Run(name, func(t *testing.T) {
			earlier, theirPath := night(t, c.build, c.content, c.perm)
			tonight, path := night(t, "v1", "a screenshot", PrivateFile)
			c.share(tonight, earlier)
			if _, err := readScreen(path, ScreenName(shot)); err != nil {
				t.Fatal(err)
			}
			mine, _ := os.Stat(path)
			theirs, _ := os.Stat(theirPath)
			if os.SameFile(mine, theirs) != c.shared || c.shared && mine.Mode().Perm() != 0o400 {
				t.Errorf("one file: %v, of mode %v", os.SameFile(mine, theirs), mine.Mode())
			}
			if left, _ := os.ReadDir(filepath.Dir(path)); len(left) != 1 {
				t.Errorf("the folder holds %v", left)
			}
		})
	}
}
