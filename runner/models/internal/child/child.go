// Package child asks an agent of the user's own: a long-lived program that
// reads a JSON request from each line of its input and writes a JSON reply to a
// line of its output. docs/own-agent.md gives the protocol.
package child

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"sync/atomic"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/protocol"
)

// longestMessage keeps a fault's message within what a [chat.Policy] leaves uncut.
const longestMessage = 600

type request struct {
	Protocol int   `json:"protocol"`
	ID       int64 `json:"id"`
	protocol.Question
}

// An Agent is a [chat.Provider] that puts each request to a process that has no
// other. It starts a process whenever all that it has are busy, so the caller's
// limit on calls at once is the limit on processes.
type Agent struct {
	pool  *pool
	log   Log
	asked atomic.Int64
}

// Spread has episodes spread over so many processes. All the turns of one go to the same process, while that lives.
func (a *Agent) Spread(processes int) { a.pool.spread = processes }

// New returns the agent that command runs in the folder dir. The command is
// split as a shell would split it, but no shell runs it. The child's standard
// error, and any output that is not a reply, go to log.
func New(command, dir string, log Log) (*Agent, error) {
	words, err := split(command)
	if err != nil {
		return nil, err
	}
	if program := words[0]; filepath.Base(program) != program && !filepath.IsAbs(program) {
		if words[0], err = filepath.Abs(filepath.Join(dir, program)); err != nil {
			return nil, err
		}
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return nil, fmt.Errorf("cannot run the agent: %w", err)
	}
	shared := newPrinter(log)
	launch := func() (*process, error) { return start(words, dir, shared) }
	return &Agent{pool: newPool(launch), log: log}, nil
}

// Ask implements [chat.Provider]. The reply's Took leaves out the start-up of a process.
func (a *Agent) Ask(ctx context.Context, r chat.Request) (focus.Reply, error) {
	question, err := protocol.QuestionOf(r, protocol.Inline)
	if err != nil {
		return focus.Reply{}, err
	}
	p, err := a.pool.take(ctx, r.Episode.ID)
	if err != nil {
		return focus.Reply{}, err
	}
	stopWatching := context.AfterFunc(ctx, p.kill)
	message := request{Protocol: protocol.Version, ID: a.asked.Add(1), Question: question}
	response, err := p.exchange(message, a.pool.noteReading)
	if killed := !stopWatching(); killed {
		_ = p.stop() // it was killed
		a.pool.drop(p)
		return focus.Reply{}, ctx.Err()
	}
	if err != nil {
		cause := cmp.Or(p.stop(), err)
		return focus.Reply{}, a.pool.dropDead(p, noReply(cause, p.log.lastLines()))
	}
	a.pool.put(p)
	if fault, ok := errors.AsType[*chat.Fault](response.Err); ok {
		fault.Message = shorten(a.log.Redact(fault.Message), longestMessage)
	}
	return response.Reply, response.Err
}

func noReply(cause error, printed string) string {
	message := fmt.Sprintf("the agent gave no reply: %v", cause)
	if printed != "" {
		message += "; it printed: " + printed
	}
	return shorten(message, longestMessage)
}

// Close ends all the agent's processes.
func (a *Agent) Close() error {
	a.pool.stopAll()
	return nil
}
