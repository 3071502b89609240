package models

import (
	"fmt"
	"maps"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/anthropic"
	"github.com/focusbench/focusbench/runner/models/internal/batch"
	"github.com/focusbench/focusbench/runner/models/internal/gemini"
	"github.com/focusbench/focusbench/runner/models/internal/openai"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

// batchServices opens the batch API of each kind of model that has one.
var batchServices = map[string]func(model string, server web.Server) (batch.Service, error){
	"anthropic": anthropic.NewBatches,
	"gemini":    gemini.NewBatches,
	openAIKind:  openai.NewBatches,
}

// CheckBatch returns an error unless the model can be called through a batch API.
func (s Spec) CheckBatch() error {
	const advice = "--batch is for gemini:, openai: and anthropic: models"
	if s.protocol() == "" {
		return fmt.Errorf("%s has no batch API; %s", s.Name(), advice)
	}
	at, _ := s.endpoint() // a bad address has its own error
	onAzure := at.url != nil && (s.isOnAzure(at.url) || apiVersionOf(at.url) != "")
	if batchServices[s.kind()] == nil || onAzure {
		return fmt.Errorf("%s: batches on Azure and Vertex AI are not supported; %s at their makers", s.Name(), advice)
	}
	return nil
}

// inBatches returns m with a provider that goes through the pool's batch desk.
func (p *Pool) inBatches(spec Spec, m *chat.Model, direct chat.Provider) (Model, error) {
	service, err := spec.batchService()
	if err != nil {
		return nil, err
	}
	first, shared := p.batched[m.Name]
	if shared && (first.KeyEnv != spec.KeyEnv || !maps.Equal(first.Headers.Credentials(), spec.Headers.Credentials())) {
		return nil, fmt.Errorf("%s: its entries share batches, so give them the same key", spec.Name())
	}
	p.batched[m.Name] = spec
	if p.batches == nil {
		p.batches = batch.NewDesk(p.log)
		p.desks = append(p.desks, p.batches)
	}
	policy := spec.Policy()
	provider := p.batches.Provider(batch.Model{
		Name:    m.Name,
		Label:   spec.Name(),
		Service: service,
		Direct:  direct,
		Header:  m.Header,
		Policy:  policy,
		Price:   m.Price,
	}, m.Quote)
	// This provider only reads and writes files, so the user's rate, timeout and retries are not for it.
	local := chat.Policy{Timeout: DefaultTimeout, Secrets: policy.Secrets}
	m.Provider = local.Apply(provider, chat.NewLimiter(0, 0))
	return m, nil
}

func (s Spec) batchService() (batch.Service, error) {
	if err := s.CheckBatch(); err != nil {
		return nil, err
	}
	server, err := s.server()
	if err != nil {
		return nil, err
	}
	return batchServices[s.kind()](s.servedName(), server)
}
