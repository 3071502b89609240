package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/focusbench/focusbench/runner/models/chat"
)

// A gateway passes on any provider's errors in any provider's protocol, so these apply to all.
var (
	// spent matches the providers' own words for a quota or credit that is gone.
	spent = regexp.MustCompile(`insufficient_quota|credit_balance_exhausted|_(spend|usage)_limit_exceeded` +
		`|per day \([RT]PD\)|enforced_spend_limit_reached|credit balance is too low|API usage limits` +
		`|quotaId\\?":\s*\\?"[^"]*PerDay|\blimit: 0\b|(?i:budget[ _](has been )?exceeded)`)
	longPeriod = regexp.MustCompile(`(?i)(per|a|each|/)[-_ ]?(day|week|month)\b|per_?day` +
		`|daily|weekly|monthly|today|tomorrow|86400`)
	shortPeriod = regexp.MustCompile(`(?i)(per|a|each|/)[-_ ]?(min|second)`)
	moderation  = regexp.MustCompile(`(?i)moderat|flagged|guardrail|content[-_ ](policy|filter)|safety`)
	credentials = regexp.MustCompile(`(?i)\bkey\b|api_?key|auth|permission|credential|\btoken\b|\baccess\b`)
)

// gatewayTimeouts are statuses from a proxy that gave up on a model which may have gone on working.
var gatewayTimeouts = []int{http.StatusGatewayTimeout, 524}

func (r Response) fault(cause error) *chat.Fault {
	if fault, ok := errors.AsType[*chat.Fault](cause); ok {
		return fault
	}
	if r.Status == 0 {
		failed, ok := errors.AsType[*net.OpError](cause)
		neverSent := ok && failed.Op == "dial"
		return &chat.Fault{Message: cause.Error(), Lost: !neverSent}
	}
	if r.Status >= http.StatusBadRequest {
		return r.classify(r.Status, r.Refusal())
	}
	stated := r.statedError()
	fault := &chat.Fault{Message: cause.Error()}
	if stated.Message != "" {
		fault.Message += ": " + stated.Message
	}
	if code, ok := stated.Code.(float64); ok && code >= http.StatusBadRequest && code < 600 {
		fault = r.classify(int(code), fault.Message)
		if code < http.StatusInternalServerError {
			return fault // refused before any work
		}
	}
	fault.Lost = true
	return fault
}

// Refusal returns the status and the server's words, for a response that is an error.
func (r Response) Refusal() string {
	return fmt.Sprintf("HTTP %d: %s", r.Status, cmp.Or(r.statedError().Message, strings.TrimSpace(string(r.Body))))
}

// A statedError is an error that a server put in its body, as an object or as a string.
type statedError struct {
	Code    any
	Message string
}

func (e *statedError) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &e.Message) == nil {
		return nil
	}
	type fields statedError
	_ = json.Unmarshal(data, (*fields)(e)) // a value of another shape must not hide the body's other members
	return nil
}

func (r Response) statedError() statedError {
	var body struct {
		Detail, Message statedError
		Error           statedError
		Choices         [1]struct{ Error statedError }
		Candidates      [1]struct{ FinishMessage string }
	}
	_ = json.Unmarshal(r.Body, &body) // any other body states nothing
	for _, stated := range []statedError{body.Error, body.Choices[0].Error, body.Detail, body.Message} {
		if stated.Message != "" {
			return stated
		}
	}
	return statedError{Message: body.Candidates[0].FinishMessage}
}

func (r Response) classify(status int, message string) *chat.Fault {
	fault := &chat.Fault{Delay: delay(r.Header), Message: message, Lost: slices.Contains(gatewayTimeouts, status)}
	switch {
	case status == http.StatusForbidden && moderation.Match(r.Body):
		fault.Severity = chat.Rejected
	case r.quotaIsSpent(status):
		return fatal(fault, "the daily quota or the credit is spent")
	case status == http.StatusUnauthorized, status == http.StatusForbidden && credentials.Match(r.Body):
		return BadKey(fault)
	case status == http.StatusNotFound:
		return fatal(fault, "the model is unknown there; check its name and --base-url")
	case status == http.StatusTooManyRequests:
		fault.Severity = chat.Throttled
	case status < 500 && status != http.StatusRequestTimeout && status != http.StatusConflict:
		fault.Severity = chat.Rejected
	}
	return fault
}

// quotaIsSpent reports whether waiting a few minutes will not help.
func (r Response) quotaIsSpent(status int) bool {
	if status == http.StatusPaymentRequired || spent.Match(r.Body) {
		return true
	}
	return status == http.StatusTooManyRequests && longPeriod.Match(r.Body) && !shortPeriod.Match(r.Body)
}

// BadKey marks a fault as caused by the key.
func BadKey(f *chat.Fault) *chat.Fault {
	return fatal(f, "the API key was refused; check it, or for a --base-url name its variable with --api-key-env")
}

func fatal(f *chat.Fault, cause string) *chat.Fault {
	return &chat.Fault{Severity: chat.Fatal, Message: fmt.Sprintf("%s (%s)", cause, f.Message)}
}

// Unfinished returns the error for a finish reason that is not known to mean a whole reply, a cut or a refusal.
func Unfinished[Reason ~string](reason Reason) error {
	return fmt.Errorf("the server ended the reply with %q", reason)
}

func delay(header http.Header) time.Duration {
	if d, err := time.ParseDuration(header.Get("Retry-After-Ms") + "ms"); err == nil {
		return d
	}
	if d, err := time.ParseDuration(header.Get("Retry-After") + "s"); err == nil {
		return d
	}
	if when, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return time.Until(when)
	}
	return 0
}
