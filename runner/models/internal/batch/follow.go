package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/web"
	"github.com/focusbench/focusbench/runner/models/prompts"
)

const (
	// sayEvery is how often a batch's progress is told.
	sayEvery = 5 * time.Minute
	// resultBytes is a generous size for one result.
	resultBytes = 20_000
)

// follow takes a batch from wherever its record stands to its end.
func (d *Desk) follow(ctx context.Context, r *record) error {
	m := d.models[r.Model]
	if r.Name == "" {
		if err := d.identify(ctx, m, r); err != nil || r.Name == "" {
			return err
		}
	}
	if !r.Ended {
		if err := d.collect(ctx, m, r); err != nil || !r.Ended {
			return err
		}
	}
	if len(r.Leftovers) == 0 {
		return nil
	}
	d.deleteLeftovers(ctx, r)
	return r.save()
}

// collect waits for a batch, and stores its results. If the provider refuses the batch, it drops the record.
func (d *Desk) collect(ctx context.Context, m *Model, r *record) error {
	status, results, err := d.outcome(ctx, m, r.Name, r.Requests)
	if errors.Is(err, web.ErrNotFound) {
		const format = "%w\nresume with the key that submitted it, or delete %s to pay for its requests again"
		return fmt.Errorf(format, m.stop(ctx, "batch "+r.Name, err), r.path)
	}
	if err != nil {
		return m.stop(ctx, "batch "+r.Name, err)
	}
	if status.QueueFull {
		d.noteFull(m, r.Job, status.Refusal)
		return d.drop(ctx, r)
	}
	if status.Refusal != "" && len(results) == 0 {
		return errors.Join(m.stop(ctx, "batch "+r.Name+" was refused", errors.New(status.Refusal)), d.drop(ctx, r))
	}
	q := d.queueOf(m)
	q.taken += r.Requests
	q.unmade = 0
	answered := d.enter(m, r, status, results)
	d.say(m, "batch %s has ended, with %d of %s answered", r.Name, answered, requests(r.Requests))
	r.Ended = true
	r.Leftovers = append(r.Leftovers, status.Leftovers...)
	d.keepAnswers(r)
	return r.save()
}

// outcome waits for the end of a batch of so many requests, and returns its results.
func (d *Desk) outcome(ctx context.Context, m *Model, name string, size int) (Status, []Result, error) {
	status, err := d.wait(ctx, m, name, size)
	if err != nil {
		return status, nil, err
	}
	var results []Result
	err = d.retry(ctx, m, patiently, int64(size)*resultBytes, func(ctx context.Context) (err error) {
		results, err = m.Service.Results(ctx, name, status)
		return err
	})
	return status, results, err
}

func (d *Desk) wait(ctx context.Context, m *Model, name string, size int) (status Status, err error) {
	var said time.Time
	for pauses := newPauses(); ; {
		err = d.retry(ctx, m, patiently, 0, func(ctx context.Context) (err error) {
			status, err = m.Service.Status(ctx, name)
			return err
		})
		if err != nil || status.Ended {
			return status, err
		}
		if time.Since(said) > sayEvery {
			d.say(m, "waiting for batch %s%s", name, progress(status.Answered, size))
			said = time.Now()
		}
		if err := pause(ctx, pauses.NextBackOff()); err != nil {
			return status, err
		}
	}
}

func progress(answered, size int) string {
	if answered == 0 {
		return " of " + requests(size)
	}
	return fmt.Sprintf(", which has done %d of %s", answered, requests(size))
}

// enter fills in a record's entries, notes the failures, and returns how many have a response.
func (d *Desk) enter(m *Model, r *record, status Status, results []Result) (answered int) {
	byID := map[string]Result{}
	for _, result := range results {
		if len(byID[result.ID].Body) == 0 {
			byID[result.ID] = result
		}
	}
	for i := range r.Entries {
		e := &r.Entries[i]
		failed := m.fill(e, r.API, byID[sentID(r.Tag, e.ID)], cmp.Or(status.Stopped, status.Refusal))
		if failed.fault == nil {
			answered++
			continue
		}
		failed.fault.Message = fmt.Sprintf("no answer in batch %s: %s", r.Name, failed.fault.Message)
		d.failures[e.ID] = failed
	}
	return answered
}

// fill gives an entry its response and its price. A result that is missing is zero; stopped may say why.
func (m *Model) fill(e *entry, api chat.API, result Result, stopped string) failure {
	if len(result.Body) == 0 {
		fault := &chat.Fault{Severity: chat.Rejected, Message: cmp.Or(result.Failure, stopped)}
		if fault.Message == "" {
			fault.Message = "the request is missing from the results"
			fault.Lost = true
			e.USD = new(e.Expected)
		}
		return failure{fault: fault}
	}
	body := m.Policy.Redact(string(result.Body))
	reply, err := m.read(api, body)
	if usd := m.Price(reply); usd != nil && *usd >= 0 {
		e.USD = usd
	}
	if err != nil {
		e.USD = cmp.Or(e.USD, new(e.Expected))
		return failure{fault: &chat.Fault{Severity: chat.Rejected, Lost: true, Message: err.Error()}, used: reply}
	}
	e.Body = body
	return failure{}
}

// read returns a response as the model's ordinary provider reads it, which does not depend on the question.
func (m *Model) read(api chat.API, body string) (focus.Reply, error) {
	var r chat.Request
	r.API = api
	r.Turns = []prompts.Turn{{Role: prompts.User, Parts: []prompts.Part{{Text: "?"}}}}
	respond := func(web.Outgoing) (web.Response, error) { return web.Response{Body: []byte(body)}, nil }
	return m.Direct.Ask(web.Divert(context.Background(), respond), r)
}
