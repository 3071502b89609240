package prompts

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template/parse"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/screen"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A File is a prompt file: the templates that it defines, and the pictures that they show.
type File struct {
	name     string
	trees    map[string]*parse.Tree
	helpers  []string
	examples map[string]Part
}

// Load reads the prompt file at path.
func Load(path string) (*File, error) {
	text, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, string(text))
}

// Parse reads text, the content of the file at path. Text outside any definition is the
// "locate" template. Examples are read from the file's folder.
func Parse(path, text string) (*File, error) {
	// The top level has a name that no definition can, in case the file is called "locate".
	parsed, err := newTemplate(path + "\x00").Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s", strings.ReplaceAll(err.Error(), "\x00", ""))
	}
	f := &File{name: path, trees: map[string]*parse.Tree{}, examples: map[string]Part{}}
	for _, t := range parsed.Templates() {
		t.ParseName = path
		if t != parsed {
			f.trees[t.Name()] = t.Tree
		}
	}
	if err := f.addTopLevel(parsed.Tree); err != nil {
		return nil, err
	}
	if err := f.findHelpers(); err != nil {
		return nil, err
	}
	return f, f.readExamples()
}

func (f *File) addTopLevel(tree *parse.Tree) error {
	if tree == nil || strings.TrimSpace(tree.Root.String()) == "" {
		return nil
	}
	if slices.ContainsFunc(stages, func(s focus.Stage) bool { return f.trees[string(s)] != nil }) {
		return fmt.Errorf("%s: there is text outside the {{define}} blocks, which no model would see", f.name)
	}
	f.trees[string(focus.Locate)] = tree
	return nil
}

// source returns all the file's templates, with their actions spelt in one way.
func (f *File) source() string {
	var all strings.Builder
	for _, tree := range f.trees {
		all.WriteString(tree.Root.String())
	}
	return all.String()
}

// findHelpers notes the templates that others use, and refuses one that nothing would.
func (f *File) findHelpers() error {
	source := f.source()
	for name := range f.trees {
		switch {
		case belongsToStage(name):
		case strings.Contains(source, "{{template "+strconv.Quote(name)):
			f.helpers = append(f.helpers, name)
		case name != system:
			const advice = `define one of %v, "system", or a stage's own such as "locate.system", "locate.schema" or "locate.tools"`
			return fmt.Errorf("%s: nothing uses the template %q; "+advice, f.name, name, stages)
		}
	}
	if len(f.helpers) == len(f.trees) {
		return fmt.Errorf("%s: the file holds no prompt", f.name)
	}
	return nil
}

func belongsToStage(name string) bool {
	stage, part, isPart := strings.Cut(name, ".")
	return slices.Contains(stages, focus.Stage(stage)) && (!isPart || slices.Contains([]string{system, schema, tools}, part))
}

var exampleCall = regexp.MustCompile("\\.Example (\"(?:[^\"\\\\]|\\\\.)*\"|`[^`]*`)")

// readExamples reads every picture that a template names, so that all are part of the prompt's digest.
func (f *File) readExamples() error {
	for _, call := range exampleCall.FindAllStringSubmatch(f.source(), -1) {
		name, err := strconv.Unquote(call[1])
		if err != nil {
			continue // text that only looks like a call
		}
		path := strings.ReplaceAll(name, `\`, "/")
		if !filepath.IsAbs(path) {
			path = filepath.Join(filepath.Dir(f.name), path)
		}
		if f.examples[name], err = readExample(path); err != nil {
			return fmt.Errorf("%s: the example %q: %w", f.name, name, err)
		}
	}
	return nil
}

// everyServer is the files that any server reads.
var everyServer = screen.Limits{Formats: []string{"png", "jpeg"}}

func readExample(path string) (Part, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Part{}, err
	}
	s, err := screen.FromFile(data, nil)
	if err != nil {
		return Part{}, err
	}
	pixels, err := s.Pixels()
	if err != nil {
		return Part{}, err
	}
	file, _ := s.Stored()
	if !s.Plain() || !everyServer.Allow(file) {
		file, err = screen.Encode(pixels)
	}
	return Part{Image: file, Size: s.Size}, err
}
