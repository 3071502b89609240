package datasets

import (
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/datasets/internal/formats"
	"github.com/focusbench/focusbench/scenarios"
)

// A pool keeps one copy of each value that scenarios repeat, so that a large dataset stays small in memory.
type pool struct {
	texts  map[string]string
	tags   map[string][]string
	groups map[string]map[string]string
	// pictures are those that were inside the files.
	pictures formats.Pictures
}

func newPool() *pool {
	return &pool{
		texts:  map[string]string{},
		tags:   map[string][]string{},
		groups: map[string]map[string]string{},
	}
}

// share replaces the fields of s with equal values that earlier scenarios hold.
func (p *pool) share(s *scenarios.Scenario) {
	texts := []*string{&s.Image, &s.Windows, &s.Command, (*string)(&s.Category), &s.App, &s.Split, &s.Cluster}
	for _, text := range texts {
		*text = firstOf(p.texts, *text, *text)
	}
	if len(s.Tags) > 0 {
		// Clipped, so that appending to one scenario's tags cannot reach another's.
		s.Tags = firstOf(p.tags, fmt.Sprintf("%q", s.Tags), slices.Clip(s.Tags))
	}
	if len(s.Groups) > 0 {
		s.Groups = firstOf(p.groups, fmt.Sprintf("%q", s.Groups), s.Groups)
	}
}

// firstOf returns the first value that was offered for key.
func firstOf[V any](seen map[string]V, key string, value V) V {
	if first, ok := seen[key]; ok {
		return first
	}
	seen[key] = value
	return value
}
