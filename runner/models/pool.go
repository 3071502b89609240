package models

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/batch"
	"github.com/focusbench/focusbench/runner/models/ocr"
)

// A Pool opens models. Those with the same name, server and key share one rate
// limit and their child processes. It is not safe for concurrent use; its models are.
type Pool struct {
	log io.Writer
	// keyEnvs names the variables of every model's key, so that each model blanks them all.
	keyEnvs     string
	ocr         *ocr.Model
	connections map[connectionKey]connection
	desks       []Desk
	// batches is nil until a model needs it. batched holds a spec that it was given under each name.
	batches *batch.Desk
	batched map[string]Spec
}

type connectionKey struct{ model, server, keyEnv string }

type connection struct {
	provider chat.Provider
	limiter  *chat.Limiter
	rpm      float64
}

// NewPool returns a pool for the models of specs. What an exec model prints goes to log. Close it when done.
func NewPool(specs []Spec, log io.Writer) *Pool {
	p := &Pool{log: log, connections: map[connectionKey]connection{}, batched: map[string]Spec{}}
	for _, spec := range specs {
		p.keyEnvs += " " + strings.Join(append(spec.variables(), spec.KeyEnv), " ")
	}
	return p
}

// Open returns the model that spec names, without calling it. It loads spec, unless that has been done.
func (p *Pool) Open(spec Spec, options Options) (Model, error) {
	if !spec.Prompted() {
		return p.openOCR()
	}
	if spec.loaded == nil {
		var err error
		if spec, err = spec.Load(); err != nil {
			return nil, err
		}
	}
	if err := spec.checkVariables(); err != nil {
		return nil, err
	}
	spec.otherKeyEnvs = p.keyEnvs
	c, err := p.connect(spec)
	if err != nil {
		return nil, err
	}
	m := spec.Describe(options)
	if spec.Batch {
		return p.inBatches(spec, m, c.provider)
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

func (p *Pool) connect(spec Spec) (connection, error) {
	key := connectionKey{model: spec.Model, server: spec.serverName(), keyEnv: spec.KeyEnv}
	if c, ok := p.connections[key]; ok {
		return c, nil
	}
	provider, err := p.newProvider(spec)
	if err != nil {
		return connection{}, err
	}
	atOnce := 0
	if spec.IsProgram() {
		atOnce = max(spec.Processes, 1)
	}
	c := connection{provider: provider, limiter: chat.NewLimiter(spec.RPM, atOnce), rpm: spec.RPM}
	p.connections[key] = c
	return c, nil
}

// Close ends the pool's child processes.
func (p *Pool) Close() error {
	if p.batches != nil {
		p.batches.Close()
	}
	var errs []error
	for _, c := range p.connections {
		if closer, ok := c.provider.(io.Closer); ok {
			errs = append(errs, closer.Close())
		}
	}
	return errors.Join(errs...)
}
