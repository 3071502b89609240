package models

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/tokens"
)

// check returns the first mistake in a spec that has been loaded.
func (s Spec) check() error {
	if _, err := s.endpoint(); err != nil {
		return err
	}
	if strings.Contains(fmt.Sprint(s.Model, s.Headers, s.ExtraBody), blankedKey) {
		return fmt.Errorf("%s has %s in place of a secret; put the secret in a variable, and name that", s.Name(), blankedKey)
	}
	if s.hasNegative() {
		return errors.New("min-pixels, max-pixels, max-output, rpm, timeout and retries cannot be negative")
	}
	for _, check := range []func() error{
		s.unit().Check, s.Headers.check, s.ExtraBody.Check, s.checkSettings, s.checkRequest, s.checkPixels,
	} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// hasNegative reports whether one of the spec's amounts is below 0, or is not a number.
func (s Spec) hasNegative() bool {
	return min(s.MinPixels, s.MaxPixels, s.MaxOutput, s.retries()) < 0 || s.Timeout < 0 || !(s.RPM >= 0)
}

// checkSettings refuses a setting that the provider or the model does not take.
func (s Spec) checkSettings() error {
	p, _, _ := s.provider()
	takes := s.recipe().Takes
	settings := s.settings()
	if err := s.checkLevel("detail", settings.Detail, p.details, takes.Detail); err != nil {
		return err
	}
	if err := s.checkLevel("thinking level", settings.Thinking, p.thinking, takes.Thinking); err != nil {
		return err
	}
	if settings.Temperature != nil && (!p.temperature || takes.Temperature != nil && !*takes.Temperature) {
		return fmt.Errorf("%s takes no temperature", s.Name())
	}
	return nil
}

func (s Spec) checkLevel(setting, level string, providers []string, models *[]string) error {
	levels := providers
	if models != nil {
		levels = *models
	}
	switch {
	case level == "" || slices.Contains(levels, level):
		return nil
	case len(levels) == 0:
		return fmt.Errorf("%s has no %s %q; it takes none", s.Name(), setting, level)
	}
	return fmt.Errorf("%s has no %s %q; it has %v", s.Name(), setting, level, levels)
}

// checkRequest refuses a part of a request that cannot reach the model.
func (s Spec) checkRequest() error {
	p, _, _ := s.provider()
	api := s.settings().API
	tool := s.computer().Tool
	switch {
	case s.protocol() == "" && (s.ExtraBody != "" || len(s.Headers) > 0):
		return fmt.Errorf("%s is not called over HTTP, so it takes no extra-body or headers", s.Name())
	case api != "" && api != chat.Completions && api != chat.Responses:
		return fmt.Errorf("unknown api %q; use %s or %s", api, chat.Completions, chat.Responses)
	case api != "" && s.protocol() != "openai":
		return fmt.Errorf("%s has one API; api chooses between OpenAI's two", s.Name())
	case isSet(s.recipe().UseComputer) && tool == "":
		return fmt.Errorf("no computer-use tool is known for %s on that API; a recipe file can name one", s.Name())
	case tool != "" && !slices.Contains(p.computers, tool):
		return fmt.Errorf("%s has no computer-use tool %q; it has %v", s.Name(), tool, p.computers)
	}
	return nil
}

// fewestPixels is the lowest limit that can be meant. Servers count the same limit in tokens, up to 16,384.
const fewestPixels = 256 * 256

func (s Spec) checkPixels() error {
	rule, isQwen := s.family()[""].(tokens.Qwen)
	switch {
	case !isQwen && s.MinPixels+s.MaxPixels > 0:
		return errors.New("min-pixels and max-pixels apply only to models that resize as Qwen does; see --coords qwen-resized")
	case !isQwen:
		return nil
	case rule.MaxPixels < fewestPixels:
		const format = "max-pixels %d would leave nothing to read: it counts pixels, not tokens; for that many tokens give %d"
		return fmt.Errorf(format, rule.MaxPixels, rule.MaxPixels*rule.Factor*rule.Factor)
	case rule.MinPixels > rule.MaxPixels:
		return fmt.Errorf("min-pixels %d is above max-pixels %d", rule.MinPixels, rule.MaxPixels)
	}
	return nil
}
