package prices

import (
	"regexp"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/models/internal/names"
)

var (
	provider = regexp.MustCompile(`^(gemini|openai|anthropic):`)
	cloud    = regexp.MustCompile(`^(vertex|azure):`)
	// ownAgent matches the models that are named by a command or a folder, whose last word may be anything.
	ownAgent   = regexp.MustCompile(`^(exec|files):`)
	simpleName = regexp.MustCompile(`^\w[\w.-]*$`)
	snapshot   = regexp.MustCompile(`-(\d{4}-\d\d-\d\d|\d{8}|\d{3})$`)
)

// bare returns a model's name without its provider.
func bare(name string) string {
	return strings.TrimPrefix(provider.ReplaceAllString(name, ""), "models/")
}

func undated(name string) string { return snapshot.ReplaceAllString(bare(name), "") }

// plain returns the one spelling of a model's name, or "" for an agent of the user's own.
func plain(name string) string {
	if ownAgent.MatchString(name) {
		return ""
	}
	return names.Plain(cloud.ReplaceAllString(bare(name), ""))
}

// isGeneral reports whether name is a model's alone, with no gateway, cloud or command.
func isGeneral(name string) bool {
	return simpleName.MatchString(bare(name)) && names.Words(bare(name)) == plain(name)
}

// Of returns the price of the first of models that has one, with or without its
// snapshot's date. The user's price for any of them comes before a built-in one.
//
// A price whose name has no gateway or cloud also covers the model's other
// spellings, unless one of those has a price of its own.
func (l List) Of(models ...string) (Price, bool) {
	var own List
	if l.overrides != nil {
		own = *l.overrides
	}
	ownForOtherSpelling := func(model string) (Price, bool) {
		if _, listed := l.asSpelt(model); listed {
			return Price{}, false
		}
		return own.inAnySpelling(model)
	}
	for _, lookUp := range []func(string) (Price, bool){own.asSpelt, ownForOtherSpelling, l.inAnySpelling} {
		for _, model := range models {
			if p, ok := lookUp(model); ok {
				return p, true
			}
		}
	}
	return Price{}, false
}

func (l List) asSpelt(model string) (Price, bool) {
	if p, ok := l.models[bare(model)]; ok {
		return p, true
	}
	p, ok := l.models[undated(model)]
	return p, ok
}

func (l List) inAnySpelling(model string) (Price, bool) {
	spelling := plain(model)
	if p, ok := l.general[spelling]; ok {
		return p, true
	}
	p, ok := l.general[undated(spelling)]
	return p, ok
}

// ofAnswer returns the price of the version that answered, since providers reroute retired names, or else
// of the model asked. A gateway or cloud keeps its own price when it answers under the model's general name.
func (l List) ofAnswer(model, version string) (Price, bool) {
	if !isGeneral(model) && undated(plain(model)) == undated(plain(version)) {
		return l.Of(model, version)
	}
	return l.Of(version, model)
}

// covers reports whether the user's price with this name is meant for model.
func (l List) covers(name, model string) bool {
	if undated(name) == undated(model) {
		return true
	}
	_, listed := l.asSpelt(model)
	return !listed && isGeneral(name) && slices.Contains([]string{plain(model), undated(plain(model))}, plain(name))
}
