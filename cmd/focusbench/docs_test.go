package main

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/shlex"

	"github.com/focusbench/focusbench/cmd/internal/cli"
	"github.com/focusbench/focusbench/runner/experiment"
)

// inDocs calls visit with each match of pattern's group in the README and the manual.
func inDocs(t *testing.T, pattern string, visit func(page, match string)) {
	pages, _ := filepath.Glob("../../docs/*.md")
	found := 0
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		check(t, err)
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(string(text), -1) {
			visit(page, match[1])
			found++
		}
	}
	if found == 0 {
		t.Errorf("no page has %s", pattern)
	}
}

// With --help a command checks its name and flags, and does nothing.
func TestDocumentedCommandsExist(t *testing.T) {
	inDocs(t, `(?m)^ *(?:bin/)?focusbench ((?:run|report|compare|nightly|estimate|record|do|doctor) [^>\\\n]*)`, func(page, line string) {
		args, err := shlex.Split(line)
		check(t, err)
		var stderr strings.Builder
		if cli.Main(append(args, "--help"), io.Discard, &stderr) != 0 {
			t.Errorf("%s: %s: %s", page, line, &stderr)
		}
	})
}

func TestDocumentedExperimentsLoad(t *testing.T) {
	inDocs(t, "```yaml\n((?:[^`]*\n)?models:[^`]*)```", func(page, text string) {
		path := filepath.Join(t.TempDir(), "experiment.yaml")
		check(t, os.WriteFile(path, []byte(text), 0o644))
		if _, err := experiment.Load(path); err != nil {
			t.Errorf("%s: %v", page, err)
		}
	})
}

func TestDocumentedLinksLeadSomewhere(t *testing.T) {
	inDocs(t, `\]\(([^):#]+)[)#]`, func(page, link string) {
		if _, err := os.Stat(filepath.Join(filepath.Dir(page), link)); err != nil {
			t.Errorf("%s: %v", page, err)
		}
	})
}
