// Package prices turns token counts into dollars, from a dated price file.
package prices

import (
	"cmp"
	_ "embed"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"slices"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/textfile"
	"github.com/focusbench/focusbench/scenarios/yamlfile"
)

//go:embed prices.yaml
var builtIn []byte

const cacheWriteFactor = 1.25

// A Price is US dollars per million tokens.
type Price struct {
	Model string `yaml:"model"`
	// From is the first day on which the price holds, as YYYY-MM-DD. Empty is always.
	From   string   `yaml:"from"`
	Input  *float64 `yaml:"input"`
	Cached *float64 `yaml:"cached"`
	// CacheWrite is 1.25 times Input unless it is set, as at OpenAI and Anthropic.
	CacheWrite *float64 `yaml:"cache-write"`
	Output     *float64 `yaml:"output"`
}

// A List holds the prices that are in force on one day.
type List struct {
	// Source says where the prices are from, with their date and, for a file, its checksum.
	Source string
	models map[string]Price
	// general holds the prices that cover every spelling of a model, by its plain name.
	general map[string]Price
	// named lists every model in the file, whether or not its price is in force.
	named []string
	// overrides is the user's file, if there is one.
	overrides *List
	batch     bool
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
	if err != nil {
		return List{}, err
	}
	list.overrides = &own
	list.Source = fmt.Sprintf("%s (%08x) over %s", filepath.Base(own.Source), crc32.ChecksumIEEE(text), list.Source)
	return list, nil
}

// CheckOverrides returns an error if the user's file seems to have missed one
// of a run's models. A file may price other models too, as long as it prices
// all of these, or the others are known ones and so are not misspelt.
func (l List) CheckOverrides(models []string) error {
	if l.overrides == nil {
		return nil
	}
	isUsed := func(name string) bool {
		return slices.ContainsFunc(models, func(model string) bool { return l.covers(name, model) })
	}
	isLeftOut := func(model string) bool {
		return !slices.ContainsFunc(l.overrides.named, func(name string) bool { return l.covers(name, model) })
	}
	isKnown := func(name string) bool {
		return slices.ContainsFunc(l.named, func(known string) bool { return undated(known) == undated(name) })
	}
	unused := slices.DeleteFunc(slices.Clone(l.overrides.named), isUsed)
	usesAny := len(unused) < len(l.overrides.named)
	coversAll := !slices.ContainsFunc(models, isLeftOut)
	if usesAny {
		unused = slices.DeleteFunc(unused, func(name string) bool { return coversAll || isKnown(name) })
	}
	if len(unused) == 0 {
		return nil
	}
	return fmt.Errorf("%s: the price of %q matches no model in this run", l.overrides.Source, unused[0])
}

func parse(name string, text []byte, today time.Time) (List, error) {
	var file struct {
		Version int     `yaml:"version"`
		Date    string  `yaml:"date"`
		Prices  []Price `yaml:"prices"`
	}
	parsed, err := yamlfile.Parse(name, text)
	if err != nil {
		return List{}, err
	}
	if err := parsed.Decode(&file); err != nil {
		return List{}, err
	}
	if file.Version > 1 {
		const format = "%s: this is price format %d, and this focusbench reads 1; upgrade it"
		return List{}, fmt.Errorf(format, name, file.Version)
	}
	list := List{Source: name, models: map[string]Price{}, general: map[string]Price{}}
	if file.Date != "" {
		list.Source += " of " + file.Date
	}
	for i, p := range file.Prices {
		if !p.valid() {
			return List{}, parsed.Errorf(fmt.Sprintf("prices[%d]", i),
				"a price needs a model, input and output of 0 or more, and any from as YYYY-MM-DD")
		}
		model := bare(p.Model)
		list.named = append(list.named, model)
		if p.From <= today.UTC().Format(time.DateOnly) && p.From >= list.models[model].From {
			list.models[model] = p
		}
	}
	for _, model := range list.named {
		if p, inForce := list.models[model]; inForce && isGeneral(model) {
			list.general[plain(model)] = p
		}
	}
	return list, nil
}

func (p Price) valid() bool {
	_, err := time.Parse(time.DateOnly, p.From)
	amount := func(v *float64) bool { return v != nil && *v >= 0 && *v < 1e9 }
	optional := func(v *float64) bool { return v == nil || amount(v) }
	dated := p.From == "" || err == nil
	priced := amount(p.Input) && amount(p.Output) && optional(p.Cached) && optional(p.CacheWrite)
	return p.Model != "" && dated && priced
}

// Cost returns the dollars for a reply to a request for model, or nil if they
// are unknown. It prefers the price of the model that answered, since
// providers reroute retired names.
func (l List) Cost(model string, reply focus.Reply) *float64 {
	p, ok := l.ofAnswer(model, reply.Version)
	if !ok || reply.Usage == nil {
		return nil
	}
	if l.batch {
		p = p.inBatch(model)
	}
	u := reply.Usage
	micro := float64(u.Input)*(*p.Input) + float64(u.Output)*(*p.Output)
	if u.Cached != nil && *u.Cached > 0 {
		if p.Cached == nil {
			return nil
		}
		micro -= float64(*u.Cached) * (*p.Input - *p.Cached)
	}
	if u.CacheWrites != nil {
		write := cmp.Or(p.CacheWrite, new(cacheWriteFactor*(*p.Input)))
		micro += float64(*u.CacheWrites) * (*write - *p.Input)
	}
	return new(micro / 1e6)
}
