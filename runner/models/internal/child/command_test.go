package child_test

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/focusbench/focusbench/runner/models/internal/child"
)

func TestTheFilesThatACommandNames(t *testing.T) {
	dir := t.TempDir()
	files := fstest.MapFS{"empty": {}}
	for _, name := range []string{"agent.py", "my agent", "conf.yaml", "calls.log", "calls.txt", "pkg/main.go",
		"pkg/notes.txt", "bin/tool"} {
		files[name] = &fstest.MapFile{Data: []byte(name), Mode: 0o755}
	}
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+"/bin")
	for command, want := range map[string]string{
		"python3 agent.py --config conf.yaml":             "agent.py,conf.yaml",
		"'./my agent' --config=conf.yaml missing empty":   "./my agent,conf.yaml",
		"python3 -m agent calls.log --log-file calls.txt": "agent.py",
		"sh -c 'python3 agent.py 2> calls.txt'":           "agent.py",
		"go run ./pkg":                                    "./pkg/main.go",
		"tool":                                            "tool",
	} {
		digests, err := child.Files(command, dir)
		if got := strings.Join(slices.Sorted(maps.Keys(digests)), ","); err != nil || got != want {
			t.Errorf("%s: got %s, %v; want %s", command, got, err, want)
		}
	}
}

func FuzzWords(f *testing.F) {
	f.Add(`sh -c "a 'b c' \" d" # e`)
	f.Fuzz(func(t *testing.T, command string) {
		for _, word := range child.Words(command) {
			if len([]rune(word)) > len([]rune(command)) {
				t.Errorf("%q has the word %q", command, word)
			}
		}
	})
}
