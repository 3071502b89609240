package recipes

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/focusbench/focusbench/runner/models/internal/names"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/scenarios/textfile"
	"github.com/focusbench/focusbench/scenarios/yamlfile"
)

// Generic names the recipe of a model that nothing is known of, and its prompt.
const Generic = "generic"

// ownBase is the Base that stands for the recipe which the model's name matches.
const ownBase = "own"

// version is the format of recipe files.
const version = 1

var (
	//go:embed recipes.yaml
	builtInText []byte
	//go:embed prompts
	builtInPrompts embed.FS

	builtIn = sync.OnceValue(func() []entry {
		list, _, err := parse("recipes.yaml", builtInText)
		if err != nil {
			panic(err)
		}
		return list
	})
)

// An entry is a recipe as a file has it, without its base's values.
type entry struct {
	Recipe
	models *regexp.Regexp
}

// Names lists the built-in recipes.
func Names() []string {
	var list []string
	for _, e := range builtIn() {
		list = append(list, e.Name)
	}
	slices.Sort(list)
	return list
}

// IsName reports whether choice names a built-in recipe, and so is no path.
func IsName(choice string) bool { return slices.Contains(Names(), choice) }

// Own returns the built-in recipe that a model's name matches, or the generic one. The name has no provider.
func Own(model string) Recipe {
	if e, ok := match(builtIn(), model); ok {
		return complete(e.Recipe, model)
	}
	return named(Generic, model)
}

// For returns a model's recipe. choice is a built-in recipe's name, a recipe file, or "" for the model's [Own].
// Of a file's recipes the model takes the first that it matches, else the first with no pattern, else its own.
func For(model, choice string) (Recipe, error) {
	own := Own(model)
	switch {
	case choice == "" || choice == own.Name:
		return own, nil
	case IsName(choice):
		r := named(choice, model)
		r.Identity = choice
		return r, nil
	}
	list, err := load(choice)
	if err != nil {
		return Recipe{}, err
	}
	e, ok := match(list, model)
	if !ok {
		i := slices.IndexFunc(list, func(e entry) bool { return e.Models == "" })
		if i < 0 && own.Name == Generic {
			const format = "%s: no recipe's models matches %q, which is how the model's name is spelt for matching"
			return Recipe{}, fmt.Errorf(format, choice, names.Plain(model))
		}
		if i < 0 {
			return own, nil
		}
		e = list[i]
	}
	written, _ := json.Marshal(e.Recipe) // it was checked
	r := complete(e.Recipe, model)
	r.Identity = fmt.Sprintf("file %.4x", sha256.Sum256(written))
	return r, nil
}

// match tries the model's plain name, and then all of it, which may be the path of a checkpoint.
func match(list []entry, model string) (entry, bool) {
	for _, spelling := range []string{names.Plain(model), names.Words(model)} {
		for _, e := range list {
			if e.Models != "" && e.models.MatchString(spelling) {
				return e, true
			}
		}
	}
	return entry{}, false
}

func named(name, model string) Recipe {
	i := slices.IndexFunc(builtIn(), func(e entry) bool { return e.Name == name })
	return complete(builtIn()[i].Recipe, model)
}

// complete fills in r from its bases.
func complete(r Recipe, model string) Recipe {
	switch r.Base {
	case "":
		return r
	case ownBase:
		return r.over(Own(model))
	}
	return r.over(named(r.Base, model))
}

// load reads a user's file. Its recipes build on the model's own unless they say otherwise.
func load(path string) ([]entry, error) {
	text, err := textfile.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the recipe %s is no file, and none of these: %s", path, strings.Join(Names(), ", "))
	}
	if err != nil {
		return nil, err
	}
	list, file, err := parse(path, text)
	if err != nil {
		return nil, err
	}
	for i := range list {
		r := &list[i].Recipe
		r.Name = cmp.Or(r.Name, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
		r.Base = cmp.Or(r.Base, ownBase)
		if r.Base != ownBase && !IsName(r.Base) {
			const format = "the base %q is none of these: %s"
			return nil, file.Errorf(fmt.Sprintf("recipes[%d].base", i), format, r.Base, strings.Join(Names(), ", "))
		}
		if r.Prompt != "" && !isPrompt(r.Prompt) && !filepath.IsAbs(r.Prompt) {
			r.Prompt = filepath.Dir(path) + string(filepath.Separator) + strings.ReplaceAll(r.Prompt, `\`, "/")
		}
	}
	return list, nil
}

func parse(name string, text []byte) ([]entry, *yamlfile.File, error) {
	file, err := yamlfile.Parse(name, text)
	if err != nil {
		return nil, nil, err
	}
	var written struct {
		Version int      `yaml:"version"`
		Recipes []Recipe `yaml:"recipes"`
	}
	if err := file.Decode(&written); err != nil {
		return nil, nil, fmt.Errorf("%w; a recipe file has a list of recipes under the key recipes", err)
	}
	if written.Version > version {
		const format = "this is recipe format %d, and this focusbench reads up to %d; upgrade it"
		return nil, nil, file.Errorf("version", format, written.Version, version)
	}
	if len(written.Recipes) == 0 {
		return nil, nil, file.Errorf("recipes", "the file holds no recipe")
	}
	var list []entry
	for i, r := range written.Recipes {
		if key, err := r.check(); err != nil {
			return nil, nil, file.Errorf(fmt.Sprintf("recipes[%d].%s", i, key), "%w", err)
		}
		list = append(list, entry{r, regexp.MustCompile("(?i)" + r.Models)})
	}
	return list, file, nil
}

func promptFile(name string) string { return "prompts/" + name + ".tmpl" }

func isPrompt(name string) bool {
	_, err := fs.Stat(builtInPrompts, promptFile(name))
	return err == nil || name == Generic
}

// Prompts returns the recipe's templates.
func (r Recipe) Prompts() (*prompts.Set, error) {
	if r.Prompt == "" || r.Prompt == Generic {
		return prompts.Generic, nil
	}
	file, err := r.promptFile()
	if err != nil {
		return nil, err
	}
	return file.Over(prompts.Generic)
}

func (r Recipe) promptFile() (*prompts.File, error) {
	if text, err := builtInPrompts.ReadFile(promptFile(r.Prompt)); err == nil {
		return prompts.Parse(r.Prompt, string(text))
	}
	return prompts.Load(r.Prompt)
}
