// Package child asks an agent of the user's own: a long-lived program that
// reads a JSON request from each line of its input and writes a JSON reply to a
// line of its output. docs/own-agent.md gives the protocol.
package child

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/protocol"
)

// grace is how long a child has to end by itself once its input is closed.
const grace = 2 * time.Second

type request struct {
	Protocol int `json:"protocol"`
	ID       int `json:"id"`
	protocol.Question
}

// An Agent is a [chat.Provider] that puts one request at a time to its child.
// It starts the child when first asked, and again after it dies or hangs.
type Agent struct {
	words []string
	dir   string
	log   Log

	mu       sync.Mutex
	running  *process
	asked    int
	answered bool
}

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
	return &Agent{words: words, dir: dir, log: log}, nil
}

// Ask implements [chat.Provider].
func (a *Agent) Ask(ctx context.Context, r chat.Request) (focus.Reply, error) {
	question, err := protocol.QuestionOf(r, protocol.Inline)
	if err != nil {
		return focus.Reply{}, err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.running == nil {
		if a.running, err = a.start(); err != nil {
			return focus.Reply{}, &chat.Fault{Severity: chat.Fatal, Message: "cannot run the agent: " + err.Error()}
		}
	}
	a.asked++
	message := request{Protocol: protocol.Version, ID: a.asked, Question: question}
	stopWatching := context.AfterFunc(ctx, a.running.kill)
	answer, err := a.running.exchange(message, a.log)
	if killed := !stopWatching(); killed || err != nil {
		exit := a.stop()
		cause := cmp.Or(exit, err, ctx.Err())
		fault := &chat.Fault{Lost: a.answered, Message: fmt.Sprintf("the agent gave no reply: %v", cause)}
		if !a.answered && !killed && a.asked >= startAttempts {
			fault.Severity = chat.Fatal
		}
		return focus.Reply{}, fault
	}
	a.answered = true
	return answer.Reply, answer.Err
}

// startAttempts is how often a child may die before its first reply until it counts as broken.
const startAttempts = 3

// Close ends the child.
func (a *Agent) Close() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.running != nil {
		_ = a.stop() // its answers are in; how it ends does not matter
	}
	return nil
}

type process struct {
	cmd    *exec.Cmd
	input  io.WriteCloser
	output io.Closer
	lines  *bufio.Scanner
	// endLog returns once all that the child printed has been logged.
	endLog func()
}

func (a *Agent) start() (*process, error) {
	cmd := exec.Command(a.words[0], a.words[1:]...)
	printed, stderr := io.Pipe()
	cmd.Dir = a.dir
	cmd.Stderr = stderr
	cmd.WaitDelay = grace
	input, inErr := cmd.StdinPipe()
	output, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	var logging sync.WaitGroup
	logging.Go(func() { a.log.copy(printed) })
	endLog := func() {
		stderr.Close()
		logging.Wait()
	}
	return &process{cmd: cmd, input: input, output: output, lines: newScanner(output), endLog: endLog}, nil
}

// stop ends the running child, and returns how it ended.
func (a *Agent) stop() error {
	p := a.running
	a.running = nil
	p.input.Close()
	defer p.endLog()
	defer time.AfterFunc(grace, p.kill).Stop()
	return p.cmd.Wait()
}

// kill also closes the pipes, which a grandchild could keep open.
func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	p.input.Close()
	p.output.Close()
}

// exchange sends a request and returns its response.
func (p *process) exchange(r request, log Log) (protocol.Response, error) {
	// Written from a goroutine, so that a child that prints before it reads cannot block both ends.
	go json.NewEncoder(p.input).Encode(r) //nolint:errcheck // a failed write shows as no reply
	for p.lines.Scan() {
		response, err := protocol.Read(p.lines.Text())
		if err == nil && string(response.ID) == strconv.Itoa(r.ID) {
			return response, nil
		}
		log.print(fmt.Sprintf("not a reply to request %d: ", r.ID), p.lines.Text())
	}
	return protocol.Response{}, cmp.Or(p.lines.Err(), errors.New("it closed its output"))
}
