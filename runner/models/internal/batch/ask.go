package batch

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/web"
	"github.com/focusbench/focusbench/runner/spend"
)

// betaHeader is the one header that an SDK sets for some requests only. In a batch it holds for all.
const betaHeader = "Anthropic-Beta"

// A round is what the trials have asked since the last [Desk.Await].
type round struct {
	// items are the requests that have no response, in the order of their trials. spool holds their bodies.
	items []*item
	spool *spool
	// listed has the items' ids. A trial makes the same request at each of its budgets that changes nothing.
	listed map[string]bool
	// paid has the dollars of each trial that has been given a response.
	paid map[chat.Asker]float64
}

// An item is a request that waits to be submitted.
type item struct {
	id    string
	kind  kind
	asker chat.Asker
	stage focus.Stage
	quote spend.Quote
	body  *io.SectionReader
}

// A kind is what the items of one batch have in common.
type kind struct {
	model *Model
	api   chat.API
	beta  string
}

func (d *Desk) newRound() {
	if d.round.spool != nil {
		d.round.spool.close()
	}
	d.round = round{listed: map[string]bool{}, paid: map[chat.Asker]float64{}}
}

// Provider returns a provider that gives m's stored responses, and [chat.ErrLater] for any other request.
// quote says what a request may cost. Call it before [Desk.Begin].
func (d *Desk) Provider(m Model, quote func(chat.Request) spend.Quote) chat.Provider {
	if d.models[m.Name] == nil {
		d.models[m.Name] = &m
	}
	return provider{desk: d, model: d.models[m.Name], quote: quote}
}

type provider struct {
	desk  *Desk
	model *Model
	quote func(chat.Request) spend.Quote
}

func (p provider) Ask(ctx context.Context, r chat.Request) (focus.Reply, error) {
	if p.desk.dir == "" {
		return focus.Reply{}, &chat.Fault{Severity: chat.Fatal, Message: "batches need a run folder"}
	}
	turn := 0
	var failed failure
	ctx = web.Divert(ctx, func(request web.Outgoing) (web.Response, error) {
		turn++
		id := p.idOf(r.Asker, request)
		if body, ok := p.desk.answer(id, r.Asker); ok {
			return web.Response{Body: []byte(body)}, nil
		}
		if failed = p.desk.failures[id]; failed.fault != nil {
			return web.Response{}, failed.fault
		}
		if err := p.desk.keep(p.newItem(id, r, request, turn), request); err != nil {
			return web.Response{}, &chat.Fault{Severity: chat.Fatal, Message: err.Error()}
		}
		return web.Response{}, chat.ErrLater
	})
	reply, err := p.model.Direct.Ask(ctx, r)
	// A computer tool's earlier turns are counted when it has clicked, and only then.
	if errors.Is(err, focus.ErrLater) {
		return focus.Reply{}, chat.ErrLater
	}
	if failed.fault != nil {
		return failed.used, failed.fault
	}
	reply.Untimed = true
	return reply, err
}

// idOf returns a name for a request that is the same in every process, and under a new key.
func (p provider) idOf(asker chat.Asker, request web.Outgoing) string {
	body := p.model.Policy.Redact(string(request.Abridged()))
	digest := sha256.Sum256(fmt.Appendf(nil, "%q %q %d %s", p.model.Name, asker.Trial, asker.Repeat, body))
	return fmt.Sprintf("%.12x", digest)
}

func (p provider) newItem(id string, r chat.Request, request web.Outgoing, turn int) *item {
	it := &item{id: id, asker: r.Asker, stage: r.Stage, quote: p.quote(r)}
	it.kind = kind{model: p.model, beta: strings.Join(request.Header.Values(betaHeader), ",")}
	if strings.HasSuffix(request.URL, "/responses") {
		it.kind.api = chat.Responses
	}
	// Each turn of a computer tool holds the turns before it, and the picture once more.
	it.quote.Expected *= float64(turn)
	it.quote.Ceiling *= float64(turn)
	return it
}

// answer returns the stored response to a request, and notes that its trial has begun.
func (d *Desk) answer(id string, asker chat.Asker) (string, bool) {
	e, ok := d.answers[id]
	if !ok {
		return "", false
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.round.paid[asker] += e.dollars()
	return e.Body, true
}

// keep adds an item to the round.
func (d *Desk) keep(it *item, request web.Outgoing) error {
	if d.isUnderWay() {
		return nil // this round submits nothing
	}
	spool, err := d.enlist(it)
	if spool == nil {
		return err
	}
	it.body, err = spool.add(request.Body())
	return err
}

// enlist puts an item in the round's list, and returns the spool for its body, or nil if it is there already.
func (d *Desk) enlist(it *item) (_ *spool, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.round.listed[it.id] {
		return nil, nil
	}
	d.round.listed[it.id] = true
	if d.round.spool == nil {
		if err := os.MkdirAll(d.dir, privateDir); err != nil {
			return nil, err
		}
		if d.round.spool, err = openSpool(filepath.Join(d.dir, "spool")); err != nil {
			return nil, err
		}
	}
	d.round.items = append(d.round.items, it)
	return d.round.spool, nil
}
