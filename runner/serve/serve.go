// Package serve gives one agent's decisions to other programs over HTTP.
// docs/serve.md describes the requests and the answers.
//
// Make a [Handler] with [New], and serve it with package loopback: the handler
// itself does not check who is asking.
package serve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/focusbench/focusbench/runner/do"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/serve/loopback"
	"github.com/focusbench/focusbench/runner/spend"
	"github.com/focusbench/focusbench/scenarios/screen"
)

const (
	// maxRequests bounds the requests that are being answered or waiting to be.
	maxRequests = 1000
	// maxHeldBytes bounds their bodies together. A request for which there is no room waits unread.
	maxHeldBytes = 8 * MaxBytes
)

// Options limit a handler's work. The zero value is ready.
type Options struct {
	// Workers is how many requests are decided at once; 0 means one per core.
	Workers int
	// MaxCost ends all calls within one request of this many dollars; 0 is no limit.
	MaxCost float64
}

// A Handler answers a POST of a command and a screen with a [do.Summary]. It is safe for concurrent use.
type Handler struct {
	agent   focus.Agent
	account *account

	requests, heldBytes, workers *semaphore.Weighted
}

// New returns the handler that asks agent.
func New(agent focus.Agent, options Options) *Handler {
	agent.FailFast = true // as in a run, so that every answer is of the kind that was measured
	return &Handler{
		agent:     agent,
		account:   newAccount(options.MaxCost),
		requests:  semaphore.NewWeighted(maxRequests),
		heldBytes: semaphore.NewWeighted(maxHeldBytes),
		workers:   semaphore.NewWeighted(int64(cmp.Or(options.Workers, runtime.GOMAXPROCS(0)))),
	}
}

// A refusal is an error with the status that it is answered with.
type refusal struct {
	status int
	error
}

func refuse(status int, format string, args ...any) error {
	return refusal{status: status, error: fmt.Errorf(format, args...)}
}

// ServeHTTP implements [http.Handler].
func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	summary, err := h.answer(w, r)
	if errors.Is(err, context.Canceled) && r.Context().Err() != nil { // or the client has gone, and hears nothing
		err = refuse(http.StatusServiceUnavailable, "the server is stopping")
	}
	switch {
	case err == nil:
		loopback.Reply(w, http.StatusOK, summary)
	case summary.Calls > 0:
		summary.Error = err.Error()
		loopback.Reply(w, statusOf(err), summary)
	default:
		loopback.Refuse(w, r, statusOf(err), err.Error())
	}
}

func statusOf(err error) int {
	if refused, ok := errors.AsType[refusal](err); ok {
		return refused.status
	}
	switch {
	case errors.Is(err, spend.ErrLimit):
		return http.StatusPaymentRequired
	case errors.Is(err, screen.ErrOverLimits):
		return http.StatusRequestEntityTooLarge
	}
	return http.StatusBadGateway
}

// answer returns, even with an error, the summary of any calls that were made.
func (h *Handler) answer(w http.ResponseWriter, r *http.Request) (do.Summary, error) {
	if r.URL.Path != "/" {
		return do.Summary{}, refuse(http.StatusNotFound, "add nothing to the address that the server printed")
	}
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		return do.Summary{}, refuse(http.StatusMethodNotAllowed, "POST %s", expectedFields)
	}
	if !h.requests.TryAcquire(1) {
		w.Header().Set("Retry-After", "1")
		return do.Summary{}, refuse(http.StatusServiceUnavailable, "%d requests are under way; try again", maxRequests)
	}
	defer h.requests.Release(1)
	body, err := h.readBody(w, r)
	if err != nil {
		return do.Summary{}, err
	}
	defer h.heldBytes.Release(int64(len(body)))
	q, err := parse(r.Header.Get("Content-Type"), body)
	if err != nil {
		return do.Summary{}, err
	}
	return h.decide(r.Context(), q)
}

func (h *Handler) decide(ctx context.Context, q question) (do.Summary, error) {
	ctx = meter.Ensure(ctx) // so that the agent shares any decoding with verify
	if err := q.verify(ctx); err != nil {
		return do.Summary{}, err
	}
	asked := time.Now()
	if err := h.workers.Acquire(ctx, 1); err != nil {
		return do.Summary{}, err
	}
	defer h.workers.Release(1)
	ctx, err := h.account.begin(ctx)
	if err != nil {
		return do.Summary{}, err
	}
	var result do.Result
	defer func() { h.account.end(result) }()
	queued := time.Since(asked)
	result, err = do.Decide(ctx, h.agent, q.command, q.screen)
	result.Waited += queued
	return result.Summary(), err
}
