package scale_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

var (
	bin    = flag.String("bin", "", "the `folder` that holds focusbench, focusbench-fleet and api")
	python = flag.String("python", "", "a Python `program` that has peer/requirements.txt")
	public = flag.String("screenshots", "", "a `folder` with more PNG screenshots below it, for BenchmarkPictures")
	shrink = flag.Int("shrink", 1, "divide every size by `N`, to try the benchmarks quickly")
)

// fixtures is the folder of inputs that several benchmarks use.
var fixtures string

func TestMain(m *testing.M) {
	var err error
	fixtures, err = os.MkdirTemp("", "focusbench-speed")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(fixtures)
	m.Run()
	for _, t := range []*table{&aims, &timings, &pictures, &besideInspect, &slowServer} {
		fmt.Print(t.markdown())
	}
}

// fixture returns the folder with this name, which fill makes the first time.
func fixture(b *testing.B, name string, fill func(dir string)) string {
	dir := filepath.Join(fixtures, name)
	if _, err := os.Stat(dir); err == nil {
		return dir
	}
	partial := b.TempDir()
	fill(partial)
	check(b, os.Rename(partial, dir))
	return dir
}

// needPrograms skips a benchmark that was not told where the programs are.
func needPrograms(b *testing.B) {
	if *bin == "" || *python == "" {
		b.Skip("needs -bin and -python; use make speed")
	}
}

func shrunk(size int) int { return max(size / *shrink, 1) }

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
