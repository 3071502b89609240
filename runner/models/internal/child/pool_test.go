package child_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/internal/child"
)

// A script is an agent in Python with a folder of its own, where each process leaves a file as it starts.
type script struct {
	*child.Agent
	t   *testing.T
	dir string
	log strings.Builder
}

const prelude = `
import glob, json, os, sys, time
open(f"started-{os.getpid()}", "w").close()
def wait_for(pattern, count):
    while len(glob.glob(pattern)) < count: time.sleep(0.01)
def requests(): return map(json.loads, sys.stdin)
def reply(r, **fields): print(json.dumps({"id": r["id"], **fields}), flush=True)
`

func startScript(t *testing.T, source string) *script {
	t.Helper()
	s := &script{t: t, dir: t.TempDir()}
	if err := os.WriteFile(filepath.Join(s.dir, "agent.py"), []byte(prelude+source), 0o644); err != nil {
		t.Fatal(err)
	}
	var err error
	redact := strings.NewReplacer("SECRET0123456789", "[key]").Replace
	if s.Agent, err = child.New("python3 agent.py", s.dir, child.Log{To: &s.log, Redact: redact}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

// askAtOnce asks all the commands side by side, and returns each one's reply and error.
func (s *script) askAtOnce(commands ...string) ([]focus.Reply, []error) {
	ctx, cancel := context.WithTimeout(s.t.Context(), time.Minute)
	defer cancel()
	replies := make([]focus.Reply, len(commands))
	errs := make([]error, len(commands))
	var calls sync.WaitGroup
	for i, command := range commands {
		calls.Go(func() { replies[i], errs[i] = s.Ask(ctx, request(focus.Locate, command)) })
	}
	calls.Wait()
	return replies, errs
}

func (s *script) files(pattern string) int {
	names, _ := filepath.Glob(filepath.Join(s.dir, pattern))
	return len(names)
}

func isFatal(err error) bool { return errors.Is(err, focus.ErrFatal) }

func TestCallsRunSideBySideAndProcessesAreReusedAndEndTogether(t *testing.T) {
	s := startScript(t, `
for r in requests():
    batch = r["command"][0]
    open(f"{batch}-{os.getpid()}", "w").close()
    wait_for(batch + "-*", 4)
    reply(r, reply=r["command"])
open(f"closed-{os.getpid()}", "w").close()
wait_for("closed-*", 4)
open(f"ended-{os.getpid()}", "w").close()
`)
	for _, commands := range [][]string{{"a1", "a2", "a3", "a4"}, {"b1", "b2", "b3", "b4"}} {
		replies, errs := s.askAtOnce(commands...)
		for i, command := range commands {
			if replies[i].Text != command || errs[i] != nil {
				t.Fatalf("%s: got %q, %v", command, replies[i].Text, errs[i])
			}
		}
	}
	s.Close()
	if started, ended := s.files("started-*"), s.files("ended-*"); started != 4 || ended != 4 {
		t.Errorf("%d processes started, and %d ended by themselves; want 4", started, ended)
	}
}

func TestABrokenAgentIsFatalAndItsTracebackShowsOnce(t *testing.T) {
	for source, mostProcesses := range map[string]int{
		"raise OSError('no weights')":                      3,
		"for r in requests(): raise OSError('no weights')": 6,
	} {
		s := startScript(t, source)
		_, errs := s.askAtOnce(slices.Repeat([]string{"work"}, 6)...)
		if !slices.ContainsFunc(errs, isFatal) {
			t.Errorf("%s: no error is fatal: %v", source, errs)
		}
		_, later := s.askAtOnce("work")
		if !isFatal(later[0]) || !strings.HasSuffix(later[0].Error(), "OSError: no weights") {
			t.Errorf("%s: got %v", source, later[0])
		}
		if n := s.files("started-*"); n > mostProcesses {
			t.Errorf("%s: %d processes started", source, n)
		}
		if log := s.log.String(); strings.Count(log, "agent: OSError: no weights\n") != 1 {
			t.Errorf("%s: the log is\n%s", source, log)
		}
	}
}

func TestDeathsBesideACallThatSucceedsAreNotFatal(t *testing.T) {
	s := startScript(t, `
for r in requests():
    open(f"asked-{os.getpid()}", "w").close()
    wait_for("asked-*", 4)
    if r["command"] == "die": sys.exit(1)
    wait_for("go-on", 1)
    reply(r)
`)
	slow := make(chan error)
	go func() {
		_, errs := s.askAtOnce("slow")
		slow <- errs[0]
	}()
	_, errs := s.askAtOnce("die", "die", "die")
	if err := os.WriteFile(filepath.Join(s.dir, "go-on"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if err := <-slow; err != nil || slices.ContainsFunc(errs, isFatal) {
		t.Errorf("got %v, and from the deaths %v", err, errs)
	}
}

func TestAMessageKeepsItsEndAndNoSecret(t *testing.T) {
	s := startScript(t, `
long = "SECRET0123456789 " * 200
for r in requests():
    if r["command"] == "error":
        reply(r, error="Traceback\n" + long + "\nKeyError: 3")
        continue
    for _ in range(20): print(long, file=sys.stderr)
    sys.exit("KeyError: 3")
`)
	for command, start := range map[string]string{
		"error": "the agent failed: Traceback [key]",
		"die":   "the agent gave no reply: exit status 1; it printed: [key]",
	} {
		_, errs := s.askAtOnce(command)
		message := fmt.Sprint(errs[0])
		whole := strings.HasPrefix(message, start) && strings.HasSuffix(message, "KeyError: 3")
		if !whole || utf8.RuneCountInString(message) > 600 || strings.ContainsAny(message, "S9") {
			t.Errorf("%s: got %s", command, message)
		}
	}
}

func TestStartUpIsNotTimed(t *testing.T) {
	const startUp = 200 * time.Millisecond
	s := startScript(t, fmt.Sprintf("time.sleep(%v)\nfor r in requests(): reply(r)", startUp.Seconds()))
	began := time.Now()
	replies, errs := s.askAtOnce("work")
	if took := replies[0].Took; errs[0] != nil || took <= 0 || time.Since(began)-took < startUp {
		t.Errorf("the call took %v of %v: %v", took, time.Since(began), errs[0])
	}
}
