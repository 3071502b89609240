// Package batch asks models through their providers' batch APIs. docs/batch.md describes it for users.
//
// A [Desk] gives each model a provider that keeps requests in place of sending them. After a round
// of trials, [Desk.Await] submits those and stores the responses, which the next round is given.
package batch

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"slices"
	"sync"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
)

// folder is where a run keeps its batches.
const folder = "batches"

// A Model is all that a desk needs to submit a model's requests and to read their responses.
type Model struct {
	// Name is stored, and is the same for models whose requests can share a batch. Label is for messages.
	Name, Label string
	Service     Service
	// Direct is the model's ordinary provider. It writes requests and reads responses, and sends nothing.
	Direct chat.Provider
	// Header goes with every call to the Service.
	Header http.Header
	Policy chat.Policy
	Price  func(focus.Reply) *float64
}

// A Desk holds the batches of several models, within one limit in dollars.
// Its providers are safe for concurrent use, but not during one of its methods.
type Desk struct {
	log    io.Writer
	models map[string]*Model

	dir     string
	limit   float64
	records []*record
	// answers holds the entries that have a response, by their ids.
	answers map[string]entry
	// failures holds the requests that ended with none. They are not stored, so a resumed run makes them again.
	failures map[string]failure
	queues   map[string]*queue

	// mu guards round.
	mu    sync.Mutex
	round round
}

// A failure is why a request has no response, and what it is known to have used.
type failure struct {
	fault *chat.Fault
	used  focus.Reply
}

// NewDesk returns a desk that tells log what it submits and waits for. Close it when done.
func NewDesk(log io.Writer) *Desk { return &Desk{log: log, models: map[string]*Model{}} }

// Begin turns to the run in dir, whose batches may cost limit dollars in all.
func (d *Desk) Begin(dir string, limit float64) (err error) {
	d.dir = filepath.Join(dir, folder)
	d.limit = limit
	d.answers = map[string]entry{}
	d.failures = map[string]failure{}
	d.queues = map[string]*queue{}
	d.newRound()
	if d.records, err = readRecords(d.dir); err != nil {
		return err
	}
	for _, r := range d.records {
		if d.models[r.Model] == nil {
			return fmt.Errorf("%s is a batch of %s, which is no model of this run", r.path, r.Model)
		}
		d.keepAnswers(r)
	}
	return nil
}

func (d *Desk) keepAnswers(r *record) {
	for _, e := range r.Entries {
		if e.Body != "" {
			d.answers[e.ID] = e
		}
	}
}

// Await submits as many of the round's requests as it may, and returns when their batches have ended.
// If an earlier command left batches under way, it waits for those and submits nothing.
func (d *Desk) Await(ctx context.Context) error {
	err := d.await(ctx)
	d.newRound()
	if err == nil || !d.isUnderWay() {
		return err
	}
	return fmt.Errorf("%w\nsubmitted batches go on at the provider, and a resumed run picks them up", err)
}

func (d *Desk) await(ctx context.Context) error {
	if !d.isUnderWay() {
		if err := d.submitRound(ctx); err != nil {
			return err
		}
	}
	d.newRound() // frees the disk before the long wait
	for _, r := range slices.Clone(d.records) {
		if err := d.follow(ctx, r); err != nil {
			return err
		}
	}
	return d.adjustQueues()
}

func (d *Desk) isUnderWay() bool {
	return slices.ContainsFunc(d.records, func(r *record) bool { return !r.Ended })
}

// Close deletes the requests that were not submitted.
func (d *Desk) Close() { d.newRound() }

func (d *Desk) say(m *Model, format string, args ...any) {
	fmt.Fprintf(d.log, "%s: %s\n", m.Label, m.Policy.OneLine(fmt.Sprintf(format, args...)))
}

func requests(n int) string {
	if n == 1 {
		return "1 request"
	}
	return fmt.Sprintf("%d requests", n)
}
