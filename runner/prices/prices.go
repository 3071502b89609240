// Package prices turns token counts into dollars, from a dated price file.
package prices

import (
	_ "embed"
	"fmt"
	"hash/crc32"
	"maps"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

//go:embed prices.yaml
var builtIn []byte

// A Price is US dollars per million tokens.
type Price struct {
	Model string `yaml:"model"`
	// From is the first day on which the price holds, as YYYY-MM-DD. Empty is always.
	From   string   `yaml:"from"`
	Input  *float64 `yaml:"input"`
	Cached *float64 `yaml:"cached"`
	Output *float64 `yaml:"output"`
}

// A List holds the prices that are in force on one day.
type List struct {
	// Source says where the prices are from, with their date and, for a file, its checksum.
	Source string
	models map[string]Price
}

// Load returns the built-in prices as of today, overridden model by model by
// those in the file at path, if that is not empty.
func Load(path string, today time.Time) (List, error) {
	list, err := parse("built-in prices", builtIn, today)
	if err != nil || path == "" {
		return list, err
	}
	text, err := textfile.Read(path)
	if err != nil {
		return List{}, err
	}
	own, err := parse(path, text, today)
	maps.Copy(list.models, own.models)
	list.Source = fmt.Sprintf("%s (%08x) over %s", filepath.Base(own.Source), crc32.ChecksumIEEE(text), list.Source)
	return list, err
}

func parse(name string, text []byte, today time.Time) (List, error) {
	var file struct {
		Version int     `yaml:"version"`
		Date    string  `yaml:"date"`
		Prices  []Price `yaml:"prices"`
	}
	if err := textfile.DecodeYAML(name, text, &file); err != nil {
		return List{}, err
	}
	if file.Version > 1 {
		return List{}, fmt.Errorf("%s: this is price format %d, and this focusbench reads 1; upgrade it", name, file.Version)
	}
	list := List{Source: name, models: map[string]Price{}}
	if file.Date != "" {
		list.Source += " of " + file.Date
	}
	for i, p := range file.Prices {
		if !p.sound() {
			return List{}, fmt.Errorf("%s:%d: a price needs a model, input and output of 0 or more, and any from as YYYY-MM-DD",
				name, textfile.YAMLLine(text, fmt.Sprintf("$.prices[%d]", i)))
		}
		model := provider.ReplaceAllString(p.Model, "")
		if p.From <= today.UTC().Format(time.DateOnly) && p.From >= list.models[model].From {
			list.models[model] = p
		}
	}
	return list, nil
}

func (p Price) sound() bool {
	_, err := time.Parse(time.DateOnly, p.From)
	amount := func(v *float64) bool { return v != nil && *v >= 0 && *v < 1e9 }
	return p.Model != "" && (p.From == "" || err == nil) && amount(p.Input) && amount(p.Output) && (p.Cached == nil || amount(p.Cached))
}

var (
	provider = regexp.MustCompile(`^(gemini|openai|anthropic):`)
	snapshot = regexp.MustCompile(`-(\d{4}-\d\d-\d\d|\d{8}|\d{3})$`)
)

// Of returns the price of the first of names that has one, with or without its snapshot's date.
func (l List) Of(names ...string) (Price, bool) {
	for _, name := range names {
		name = strings.TrimPrefix(provider.ReplaceAllString(name, ""), "models/")
		for _, key := range []string{name, snapshot.ReplaceAllString(name, "")} {
			if p, ok := l.models[key]; ok {
				return p, true
			}
		}
	}
	return Price{}, false
}

// Cost returns the dollars for a reply to a request for model, or nil if they
// are unknown. It prefers the price of the model that answered, since
// providers reroute retired names.
func (l List) Cost(model string, reply focus.Reply) *float64 {
	p, ok := l.Of(reply.Version, model)
	if !ok || reply.Usage == nil {
		return nil
	}
	u := reply.Usage
	micro := float64(u.Input)**p.Input + float64(u.Output)**p.Output
	if u.Cached != nil && *u.Cached > 0 {
		if p.Cached == nil {
			return nil
		}
		micro -= float64(*u.Cached) * (*p.Input - *p.Cached)
	}
	return new(micro / 1e6)
}
