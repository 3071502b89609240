package main

import (
	"fmt"
	"hash/crc32"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/testsuite"

	"github.com/focusbench/focusbench/cmd/internal/cli"
	"github.com/focusbench/focusbench/runner/desktop/sandbox"
	"github.com/focusbench/focusbench/runner/runs"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"focusbench-fleet": main}) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const key = "sk-very-secret"

// A site is a real Temporal server, and a model that answers each request in its own fixed way.
type site struct {
	t        *testing.T
	temporal *testsuite.DevServer
	model    []string

	mu     sync.Mutex
	calls  []time.Time
	onCall func(n int, key string)
}

func newSite(t *testing.T) *site {
	program, err := exec.LookPath("temporal")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("the Temporal CLI is not installed")
	}
	check(t, err)
	forgetTemporal(t)
	s := &site{t: t}
	s.temporal, err = testsuite.StartDevServer(t.Context(),
		testsuite.DevServerOptions{ExistingPath: program, LogLevel: "never", Stdout: io.Discard})
	check(t, err)
	t.Cleanup(func() { _ = s.temporal.Stop() })
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	s.model = []string{"--model", "openai:m", "--base-url", server.URL, "--modes", "full,window"}
	return s
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	s.mu.Lock()
	if s.calls = append(s.calls, time.Now()); s.onCall != nil {
		s.onCall(len(s.calls), r.Header.Get("Authorization"))
	}
	s.mu.Unlock()
	sum := crc32.ChecksumIEEE(body)
	w.Header().Set("Content-Type", "application/json")
	fmt.Fprintf(w, `{"choices":[{"message":{"content":"(%d, %d)"}}]}`, sum%500, sum/500%500)
}

func (s *site) command(verb string, args ...string) *exec.Cmd {
	return exec.CommandContext(s.t.Context(), "focusbench-fleet",
		slices.Concat([]string{verb, "--temporal", s.temporal.FrontendHostPort()}, s.model, args)...)
}

// worker starts a worker whose key ends in name.
func (s *site) worker(name string, args ...string) *os.Process {
	cmd := s.command("worker", append(args, "--workers", "1", "--api-key-env", "MY_KEY")...)
	cmd.Env = append(os.Environ(), "MY_KEY="+key+name)
	check(s.t, cmd.Start())
	s.t.Cleanup(func() { _ = cmd.Wait() })
	return cmd.Process
}

func (s *site) run(args ...string) *runs.Run {
	out := s.t.TempDir()
	if said, err := s.command("run", append(args, "--out", out)...).CombinedOutput(); err != nil {
		s.t.Fatalf("%v\n%s", err, said)
	}
	r, err := runs.Read(out)
	check(s.t, err)
	return r
}

func outcomes(r *runs.Run) (list []string) {
	for _, t := range r.Trials {
		list = append(list, fmt.Sprint(t.Key, t.Outcome, t.Click, t.Fallback))
	}
	return list
}

func TestAWorkerKilledMidwayChangesNothing(t *testing.T) {
	s := newSite(t)
	selection := []string{"--limit", "6", "--repeats", "2"}
	s.mu.Lock()
	victim := s.worker("-victim", selection...)
	byVictim := 0
	s.onCall = func(_ int, key string) {
		if strings.HasSuffix(key, "-victim") {
			if byVictim++; byVictim == 6 {
				_ = victim.Kill()
				s.worker("-survivor", selection...)
			}
		}
	}
	s.mu.Unlock()
	got := s.run(append(selection, "--heartbeat", "5s")...)

	local := t.TempDir()
	args := slices.Concat([]string{"run", "--memory-sample", "0", "--out", local}, s.model, selection)
	if code := cli.Main(args, io.Discard, io.Discard); code != 0 {
		t.Fatalf("the local run ended with %d", code)
	}
	want, err := runs.Read(local)
	check(t, err)
	if len(got.Trials) != 24 || !slices.Equal(outcomes(got), outcomes(want)) || got.Dataset != want.Dataset {
		t.Errorf("the fleet gave\n%v\nand one machine\n%v", outcomes(got), outcomes(want))
	}
	_, err = os.Stat(filepath.Join(got.Dir, runs.ScreensDir, got.Labels[0].Screen.File))
	check(t, err)
	if history := s.histories(); !strings.Contains(history, "Heartbeat timeout") || strings.Contains(history, key) {
		t.Error("the histories must show a lost worker, and no key")
	}
}

func (s *site) histories() string {
	var text strings.Builder
	c := s.temporal.Client()
	list, err := c.ListWorkflow(s.t.Context(), &workflowservice.ListWorkflowExecutionsRequest{})
	check(s.t, err)
	for _, w := range list.Executions {
		const all = enums.HISTORY_EVENT_FILTER_TYPE_ALL_EVENT
		events := c.GetWorkflowHistory(s.t.Context(), w.Execution.WorkflowId, "", false, all)
		for events.HasNext() {
			event, err := events.Next()
			check(s.t, err)
			text.WriteString(event.String())
		}
	}
	return text.String()
}

func TestTheRateLimitHoldsAcrossWorkers(t *testing.T) {
	s := newSite(t)
	s.worker("-a", "--limit", "4")
	s.worker("-b", "--limit", "4")
	start := time.Now()
	s.run("--limit", "4", "--workers", "2", "--rpm", "120")
	s.mu.Lock()
	defer s.mu.Unlock()
	for i, at := range s.calls {
		if earliest := time.Duration(i+1) * time.Second / 2; at.Sub(start) < earliest {
			t.Errorf("call %d came after %v, before the limit allows it", i+1, at.Sub(start))
		}
	}
}

func TestAWorkerWithAnotherDatasetRefuses(t *testing.T) {
	s := newSite(t)
	s.worker("", "--limit", "3")
	cmd := s.command("run", "--limit", "2", "--out", t.TempDir())
	said, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 3 ||
		!strings.Contains(string(said), "refuses the work: its dataset differs") || len(s.calls) > 0 {
		t.Errorf("exit code %d after %d calls:\n%s", cmd.ProcessState.ExitCode(), len(s.calls), said)
	}
}

func TestLiveWorkGoesToADesktopAndComesBackReduced(t *testing.T) {
	if err := sandbox.Check("galculator", "mousepad"); err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	s := newSite(t)
	tasks := []string{"--live", "--limit", "1", "--category", "single-app"}
	s.worker("-no-desktop", "--limit", "1") // it would refuse, if it were asked
	s.worker("-desktop", tasks...)
	r := s.run(tasks...)
	for _, trial := range r.Trials {
		shown := trial.Last().Live.Label.Screen
		if _, err := r.Reader().LoadScreen(shown.File); err != nil || filepath.Ext(shown.File) != ".jpeg" {
			t.Errorf("%v has the screenshot %q", trial.Key, shown.File)
		}
	}
}
