package models

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/ocr"
	"github.com/focusbench/focusbench/runner/models/prices"
	"github.com/focusbench/focusbench/runner/models/prompts"
)

// A Model finds windows and targets. One that is [Spec.Prompted] is also a [focus.Chooser].
type Model interface {
	focus.Detector
	focus.Locator
}

// Options are what a model needs beside its [Spec]. One that is not [Spec.Prompted] uses none.
type Options struct {
	// Prompts is nil for the default ones.
	Prompts *prompts.Set
	Prices  prices.List
	// Recall, if set, returns an earlier reply to the request with this digest.
	Recall func(ctx context.Context, request string) (focus.Reply, bool)
}

// Describe returns a prompted model without its provider: it can draft and price requests, and not send them.
func (s Spec) Describe(options Options) *chat.Model {
	f := s.family()
	return &chat.Model{
		Name:        strings.TrimSpace(s.Name() + " " + s.Identity()["base-url"] + s.blankedSettings()),
		Prompts:     cmp.Or(options.Prompts, prompts.Generic),
		Unit:        f.unit,
		Settings:    s.Settings,
		Family:      f.tokens,
		Limits:      s.limits(),
		WritesCache: !s.IsProgram() && cacheWriters.MatchString(s.Model),
		Price:       func(reply focus.Reply) *float64 { return options.Prices.Cost(s.Model, reply) },
		Recall:      options.Recall,
	}
}

// A Pool opens models. Those with the same name, server and key share one rate
// limit and one child process. It is not safe for concurrent use; its models are.
type Pool struct {
	log io.Writer
	// keyEnvs names the variables of every model's key, so that each model blanks them all.
	keyEnvs     string
	ocr         *ocr.Model
	connections map[connectionKey]connection
}

type connectionKey struct{ model, described, keyEnv string }

type connection struct {
	provider chat.Provider
	limiter  *chat.Limiter
	rpm      float64
}

// NewPool returns a pool for the models of specs. What an exec model prints goes to log. Close it when done.
func NewPool(specs []Spec, log io.Writer) *Pool {
	p := &Pool{log: log, connections: map[connectionKey]connection{}}
	for _, spec := range specs {
		p.keyEnvs += " " + spec.KeyEnv
	}
	return p
}

// Open returns the model that spec names, without calling it.
func (p *Pool) Open(spec Spec, options Options) (Model, error) {
	if !spec.Prompted() {
		return p.openOCR()
	}
	spec.otherKeyEnvs = p.keyEnvs
	m := spec.Describe(options)
	c, err := p.connect(spec, connectionKey{model: spec.Model, described: m.Name, keyEnv: spec.KeyEnv})
	if err != nil {
		return nil, err
	}
	if c.rpm != spec.RPM {
		return nil, fmt.Errorf("%s: its entries share one rate limit, so give them the same rpm", spec.Name())
	}
	m.Provider = spec.Policy().Apply(c.provider, c.limiter)
	return m, nil
}

func (p *Pool) openOCR() (Model, error) {
	if p.ocr != nil {
		return p.ocr, nil
	}
	m, err := ocr.New()
	if err != nil {
		return nil, err
	}
	p.ocr = m
	return m, nil
}

func (p *Pool) connect(spec Spec, key connectionKey) (connection, error) {
	if c, ok := p.connections[key]; ok {
		return c, nil
	}
	provider, err := spec.Connect(p.log)
	if err != nil {
		return connection{}, err
	}
	atOnce := 0
	if spec.IsProgram() {
		atOnce = 1
	}
	c := connection{provider: provider, limiter: chat.NewLimiter(spec.RPM, atOnce), rpm: spec.RPM}
	p.connections[key] = c
	return c, nil
}

// Close ends the pool's child processes.
func (p *Pool) Close() error {
	var errs []error
	for _, c := range p.connections {
		if closer, ok := c.provider.(io.Closer); ok {
			errs = append(errs, closer.Close())
		}
	}
	return errors.Join(errs...)
}
