package batch

import (
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

const tagPrefix = "focusbench-"

// submitRound submits the round's items, as far as the limit and the providers' queues allow.
func (d *Desk) submitRound(ctx context.Context) error {
	ready := d.withinQueues(d.begunFirst())
	wave, err := d.affordable(ready)
	if err != nil {
		return err
	}
	if len(wave) < len(ready) {
		const format = "%d of %s go now, to keep to --max-cost"
		d.say(wave[0].kind.model, format, len(wave), requests(len(ready)))
	}
	for _, g := range split(wave) {
		if d.queueOf(g.model).refused > 0 {
			continue
		}
		if err := d.submit(ctx, g); err != nil {
			return err
		}
	}
	return nil
}

// A group is the items of one batch.
type group struct {
	kind
	items []*item
	bytes int64
}

// split puts items into batches that their services take.
func split(items []*item) []*group {
	var groups []*group
	filling := map[kind]*group{}
	for _, it := range items {
		most := it.kind.model.Service.Traits()
		bytes := it.body.Size() + mostLayout
		g := filling[it.kind]
		if g == nil || len(g.items) == most.Requests || g.bytes+bytes > most.Bytes {
			g = &group{kind: it.kind}
			filling[it.kind] = g
			groups = append(groups, g)
		}
		g.items = append(g.items, it)
		g.bytes += bytes
	}
	return groups
}

// submit creates a batch. Its record is written first, so that a batch is never made without one.
func (d *Desk) submit(ctx context.Context, g *group) error {
	m := g.sender()
	r := d.newRecord(g)
	input := Input{tag: r.Tag, items: g.items}
	prepare := func(ctx context.Context) error { return m.Service.Prepare(ctx, &r.Job, input) }
	if err := d.retry(ctx, m, m.briefly(), g.bytes, prepare); err != nil {
		return m.notSubmitted(ctx, err)
	}
	if r.File != "" {
		r.Leftovers = []string{r.File}
	}
	d.records = append(d.records, r)
	err := d.create(ctx, m, r, input, g.bytes)
	if err == nil {
		d.say(m, "submitted %s as batch %s", requests(r.Requests), r.Name)
		return r.save()
	}
	fault := faultIn(err)
	if fault.Lost && ctx.Err() == nil {
		r.failure = err
		d.say(m, "a batch of %s may or may not have been made: %v", requests(r.Requests), err)
		return nil
	}
	if fault.Lost {
		return context.Cause(ctx)
	}
	if fault.Severity == chat.Throttled {
		d.noteFull(m, r.Job, err.Error())
		return d.drop(ctx, r)
	}
	return errors.Join(m.notSubmitted(ctx, err), d.drop(ctx, r))
}

// sender returns the group's model, with the header that its items need.
func (g *group) sender() *Model {
	m := *g.model
	if g.beta != "" {
		m.Header = http.Header{}
		maps.Copy(m.Header, g.model.Header)
		m.Header.Set(betaHeader, g.beta)
	}
	return &m
}

func (d *Desk) newRecord(g *group) *record {
	tag := tagPrefix + strings.ToLower(rand.Text()[:16])
	r := &record{
		Job:   Job{Tag: tag, API: g.api, Requests: len(g.items)},
		Model: g.model.Name,
		path:  filepath.Join(d.dir, tag+".json"),
	}
	for _, it := range g.items {
		r.Entries = append(r.Entries, entry{ID: it.id, Stage: it.stage, Expected: it.quote.Expected})
	}
	return r
}

// create sets the record's name. It tries again only when it is certain that no batch was made.
func (d *Desk) create(ctx context.Context, m *Model, r *record, input Input, bytes int64) error {
	cautiously := m.briefly()
	cautiously.retries = func(f *chat.Fault) bool { return isTransient(f) && !f.Lost }
	return d.retry(ctx, m, cautiously, bytes, func(ctx context.Context) error {
		r.Deadline = time.Now().Add(m.timeFor(bytes))
		if err := r.save(); err != nil {
			return &chat.Fault{Severity: chat.Fatal, Message: err.Error()}
		}
		name, err := m.Service.Create(ctx, r.Job, input)
		if err != nil {
			return err
		}
		if name == "" {
			return errors.New("the server's answer names no batch")
		}
		r.Name = name
		return nil
	})
}

func (m *Model) notSubmitted(ctx context.Context, err error) error {
	if errors.Is(err, web.ErrNotFound) {
		return m.stop(ctx, "the server has no batch API, or none for this model; check its name, or drop --batch", err)
	}
	return m.stop(ctx, "a batch could not be submitted", err)
}

// drop forgets a batch that the provider has not run, so that its requests are made again.
func (d *Desk) drop(ctx context.Context, r *record) error {
	d.records = slices.DeleteFunc(d.records, func(other *record) bool { return other == r })
	if err := os.Remove(r.path); err != nil {
		return err
	}
	d.deleteLeftovers(ctx, r)
	return nil
}

// deleteLeftovers removes a batch's files at the provider. One that stays there does not stop the run.
func (d *Desk) deleteLeftovers(ctx context.Context, r *record) {
	m := d.models[r.Model]
	for _, file := range r.Leftovers {
		err := d.retry(ctx, m, m.briefly(), 0, func(ctx context.Context) error { return m.Service.Delete(ctx, file) })
		if ctx.Err() != nil {
			return
		}
		if err != nil && !errors.Is(err, web.ErrNotFound) {
			d.say(m, "warning: the file %s could not be deleted at the provider: %v", file, err)
		}
	}
	r.Leftovers = nil
}
