//go:build unix

package atomicfile_test

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"testing"

	"github.com/focusbench/focusbench/scenarios/atomicfile"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestModes(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	path := filepath.Join(t.TempDir(), "file")
	writeAndExpect := func(want fs.FileMode) {
		t.Helper()
		must(t, atomicfile.Write(path, []byte("text"), 0o666))
		info, err := os.Stat(path)
		must(t, err)
		if info.Mode() != want {
			t.Errorf("the mode is %v, want %v", info.Mode(), want)
		}
	}
	writeAndExpect(0o640)
	for _, mode := range []fs.FileMode{0o600, 0o664} {
		must(t, os.Chmod(path, mode))
		writeAndExpect(mode)
	}
}

func TestWritersAtOnceLeaveOneWholeFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	const size = 1 << 16
	var writers sync.WaitGroup
	for i := range byte(8) {
		writers.Go(func() {
			if err := atomicfile.Write(path, bytes.Repeat([]byte{i}, size), 0o644); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	data, err := os.ReadFile(path)
	must(t, err)
	if len(data) != size || bytes.Count(data, data[:1]) != size {
		t.Error("the file is not what one writer wrote")
	}
	if left, _ := os.ReadDir(dir); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestFailureLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "folder")
	must(t, os.Mkdir(path, 0o755))
	if atomicfile.Write(path, nil, 0o644) == nil {
		t.Error("a folder was replaced")
	}
	if left, _ := os.ReadDir(dir); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}
