package experiment

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/focusbench/focusbench/runner/models/prompts"
)

type namedPrompt struct {
	name string
	set  *prompts.Set
}

// loadPrompts names each prompt after its file, with a number if that name is taken.
func loadPrompts(paths []string) ([]namedPrompt, error) {
	var loaded []namedPrompt
	uses := map[string]int{}
	for _, path := range paths {
		prompt, err := loadPrompt(path)
		if err != nil {
			return nil, err
		}
		uses[prompt.name]++
		if uses[prompt.name] > 1 {
			prompt.name = fmt.Sprintf("%s-%d", prompt.name, uses[prompt.name])
		}
		loaded = append(loaded, prompt)
	}
	return loaded, nil
}

func loadPrompt(path string) (namedPrompt, error) {
	if path == DefaultPrompt {
		return namedPrompt{name: DefaultPrompt, set: prompts.Generic}, nil
	}
	file, err := prompts.Load(path)
	if err != nil {
		return namedPrompt{}, err
	}
	set, err := file.Over(prompts.Generic)
	return namedPrompt{name: strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), set: set}, err
}
