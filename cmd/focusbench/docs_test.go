package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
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
	const commands = `run|report|compare|nightly|tune|estimate|request|label|prove|record|do|serve|doctor`
	inDocs(t, `(?m)^ *(?:bin/)?focusbench ((?:`+commands+`) [^>\\\n]*)`, func(page, line string) {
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
		dir := t.TempDir()
		check(t, os.CopyFS(dir, os.DirFS("../../docs/examples")))
		path := filepath.Join(dir, "experiment.yaml")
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

func TestTheMapNamesEveryPackageAndNoOther(t *testing.T) {
	design, err := os.ReadFile("../../docs/design.md")
	check(t, err)
	_, table, _ := strings.Cut(string(design), "## Map")
	table, _, _ = strings.Cut(table, "[One test]")
	var named, found []string
	for _, cell := range regexp.MustCompile(`(?m)^\| [^|]*`).FindAllString(table, -1) {
		for _, match := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(cell, -1) {
			named = append(named, match[1])
		}
	}
	listed, err := exec.Command("go", "list", module+"...").Output()
	check(t, err)
	for path := range strings.FieldsSeq(string(listed)) {
		if !strings.Contains(path, "/internal/") {
			found = append(found, strings.TrimPrefix(path, module))
		}
	}
	if slices.Sort(named); !slices.Equal(named, found) {
		t.Errorf("the map has %v, and the module %v", named, found)
	}
}
