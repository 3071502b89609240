package fleet

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/converter"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/testsuite"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A fakeModel says "not there" to every command, in so many bytes. It fails fatally at the command fatalAt.
type fakeModel struct {
	replyBytes int
	fatalAt    string
	asked      []string
}

func (m *fakeModel) Ask(_ context.Context, r chat.Request) (focus.Reply, error) {
	m.asked = append(m.asked, r.Command)
	if r.Command == m.fatalAt {
		return focus.Reply{}, &chat.Fault{Severity: chat.Fatal, Message: "bad key"}
	}
	return focus.Reply{Text: `{"found": false}` + strings.Repeat(" ", m.replyBytes)}, nil
}

// A blankPlayer shows every scenario on a small blank screen.
type blankPlayer struct{}

func (blankPlayer) Attach(runner.ScreenStore, []runs.Label) error { return nil }

func (blankPlayer) Play(ctx context.Context, label runs.Label, agent focus.Agent) ([]runs.Step, error) {
	step, err := runner.Decide(ctx, agent, label.Scenario, screen.FromImage(image.NewGray(image.Rect(0, 0, 8, 8)), nil))
	return []runs.Step{step}, err
}

// planOf puts the commands a to d, which have nothing to click, to provider.
func planOf(provider chat.Provider) runner.Plan {
	spec := models.Spec{Model: "openai:m"}
	model := spec.Describe(models.Options{})
	model.Provider = spec.Policy().Apply(provider, chat.NewLimiter(0, 0))
	plan := runner.Plan{Suite: runner.Suite{Name: "letters", Player: blankPlayer{}}, Workers: 1}
	for _, id := range []string{"a", "b", "c", "d"} {
		label := runs.Label{Scenario: scenarios.Scenario{ID: id, Command: id, Absent: true}}
		plan.Suite.Labels = append(plan.Suite.Labels, label)
	}
	plan.Variants = []runner.Variant{{
		Variant: runs.Setup{Model: "m", Mode: "full"}.Named("full"),
		Agent:   focus.Agent{Mode: focus.Full(), Locator: model},
	}}
	return plan
}

func batchOf(plan runner.Plan) runner.Batch {
	var batch runner.Batch
	for i := range plan.Suite.Labels {
		trial := runner.PlannedTrial{Label: &plan.Suite.Labels[i], Variant: &plan.Variants[0]}
		batch.Trials = append(batch.Trials, trial)
	}
	return batch
}

// A fakeServer hands each workflow's request straight to a worker's activity.
type fakeServer struct {
	client.Client
	worker *trialWorker
	// heartbeat, if set, is what a worker that died on the request left.
	heartbeat *batchResult
	requests  []batchRequest
}

func newFakeServer(t *testing.T, plan runner.Plan) *fakeServer {
	worker, err := newTrialWorker(plan)
	check(t, err)
	return &fakeServer{worker: worker}
}

func (s *fakeServer) ExecuteWorkflow(
	_ context.Context, _ client.StartWorkflowOptions, _ any, args ...any,
) (client.WorkflowRun, error) {
	s.requests = append(s.requests, args[0].(batchRequest))
	var suite testsuite.WorkflowTestSuite
	suite.SetLogger(log.NewStructuredLogger(slog.New(slog.DiscardHandler)))
	env := suite.NewTestActivityEnvironment()
	env.RegisterActivity(s.worker.play)
	if s.heartbeat != nil {
		env.SetHeartbeatDetails(s.heartbeat)
	}
	value, err := env.ExecuteActivity(s.worker.play, args...)
	return finishedWorkflow{value: value, err: err}, nil
}

type finishedWorkflow struct {
	client.WorkflowRun
	value converter.EncodedValue
	err   error
}

func (w finishedWorkflow) Get(_ context.Context, result any) error {
	if w.err != nil {
		return w.err
	}
	return w.value.Get(result)
}

// make has the server's worker make every trial of plan, and returns them with the errors that they ended in.
func (s *fakeServer) make(t *testing.T, plan runner.Plan) (trials []runs.Trial, errs []error, stopped error) {
	stopped = newCoordinator(s, plan, Options{}).Make(t.Context(), batchOf(plan), func(t runs.Trial, err error) {
		trials = append(trials, t)
		errs = append(errs, err)
	})
	return trials, errs, stopped
}

func verdicts(trials []runs.Trial) string {
	var words []string
	for _, t := range trials {
		words = append(words, fmt.Sprint(t.Scenario, ":", t.Outcome))
	}
	return strings.Join(words, " ")
}

func TestABatchComesBackInOrder(t *testing.T) {
	plan := planOf(new(fakeModel))
	server := newFakeServer(t, plan)
	trials, _, err := server.make(t, plan)
	if got := verdicts(trials); err != nil || got != "a:hit b:hit c:hit d:hit" || len(server.requests) != 1 {
		t.Errorf("%d requests gave %s, %v", len(server.requests), got, err)
	}
}

func TestWhatAFullResultLeavesOutIsAskedForAgain(t *testing.T) {
	model := &fakeModel{replyBytes: 300 << 10}
	plan := planOf(model)
	server := newFakeServer(t, plan)
	trials, _, err := server.make(t, plan)
	check(t, err)
	if len(server.requests) != 2 || len(trials) != 4 || !slices.Equal(model.asked, []string{"a", "b", "c", "d"}) {
		t.Errorf("%d requests gave %s, from calls for %v", len(server.requests), verdicts(trials), model.asked)
	}
}

func TestAWorkerCarriesOnFromTheLastHeartbeat(t *testing.T) {
	model := new(fakeModel)
	plan := planOf(model)
	server := newFakeServer(t, plan)
	done := runs.Trial{Key: runs.Key{Scenario: "a", Variant: "full"}, Outcome: runs.Miss}
	server.heartbeat = &batchResult{Trials: []runs.Trial{done}}
	trials, _, err := server.make(t, plan)
	if got := verdicts(trials); err != nil || got != "a:miss b:hit c:hit d:hit" || slices.Contains(model.asked, "a") {
		t.Errorf("got %s, %v, from calls for %v", got, err, model.asked)
	}
}

func TestATrialThatWasNotAskedForIsRefused(t *testing.T) {
	plan := planOf(new(fakeModel))
	server := newFakeServer(t, plan)
	server.heartbeat = &batchResult{Trials: []runs.Trial{{Key: runs.Key{Scenario: "z", Variant: "full"}}}}
	if trials, _, err := server.make(t, plan); err == nil || len(trials) > 0 {
		t.Errorf("got %s, %v", verdicts(trials), err)
	}
}

func TestAFatalErrorEndsTheBatch(t *testing.T) {
	plan := planOf(&fakeModel{fatalAt: "b"})
	trials, errs, err := newFakeServer(t, plan).make(t, plan)
	if got := verdicts(trials); err == nil || got != "a:hit b:error" {
		t.Fatalf("got %s, %v", got, err)
	}
	if errs[0] != nil || !errors.Is(errs[1], focus.ErrFatal) {
		t.Errorf("the trials ended in %v", errs)
	}
}

func TestAWorkerWithAnotherExperimentRefuses(t *testing.T) {
	for want, change := range map[string]func(*runner.Plan){
		"its dataset differs (3 scenarios of letters)": func(p *runner.Plan) { p.Suite.Labels = p.Suite.Labels[1:] },
		"it has other prices":                          func(p *runner.Plan) { p.Prices = "other prices" },
		"it has no variant full":                       func(p *runner.Plan) { p.Variants[0].Name = "window" },
		"its variant full differs": func(p *runner.Plan) {
			p.Variants[0].Variant = runs.Setup{Model: "other", Mode: "full"}.Named("full")
		},
	} {
		model := new(fakeModel)
		own := planOf(model)
		change(&own)
		_, _, err := newFakeServer(t, own).make(t, planOf(model))
		if err == nil || !strings.Contains(err.Error(), "refuses the work: "+want) || len(model.asked) > 0 {
			t.Errorf("got %v after %d calls, want %q", err, len(model.asked), want)
		}
	}
}

func TestEachBatchKeepsToItsPartOfTheRateLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		plan := planOf(new(fakeModel))
		plan.Workers = 5
		request := newCoordinator(nil, plan, Options{PerMinute: 30}).request
		worker, err := newTrialWorker(plan)
		check(t, err)
		playAll := func(pace chat.Pace) time.Duration {
			start := time.Now()
			for _, trial := range batchOf(plan).Trials {
				_, err := plan.Suite.Try(t.Context(), new(meter.Cache), worker.planned(trial.Key(), pace))
				check(t, err)
			}
			return time.Since(start).Round(time.Second)
		}
		if took := playAll(chat.NewPace(request.PerMinute)); took != 40*time.Second {
			t.Errorf("four calls at a fifth of 30 a minute took %v", took)
		}
		if took := playAll(chat.NewPace(0)); took != 0 {
			t.Errorf("a later batch with no limit took %v", took)
		}
	})
}

func TestAHugeReplyIsJudgedAndThenClipped(t *testing.T) {
	plan := planOf(&fakeModel{replyBytes: 600 << 10})
	trials, _, err := newFakeServer(t, plan).make(t, plan)
	check(t, err)
	reply := trials[0].Last().Calls[0].Reply
	if trials[0].Outcome != runs.Hit || len(reply.Text) > 5000 || !strings.HasPrefix(reply.Text, `{"found": false}`) {
		t.Errorf("got a %s with %d bytes of text", trials[0].Outcome, len(reply.Text))
	}
	if !reply.Clipped || reply.Request != "" || !reply.Billed() {
		t.Errorf("clipped: %v, reusable as %q, billed: %v", reply.Clipped, reply.Request, reply.Billed())
	}
}

func liveTrial(screens ...string) *runs.Trial {
	t := new(runs.Trial)
	for _, name := range screens {
		t.Steps = append(t.Steps, runs.Step{Live: &runs.Live{Label: runs.Label{Screen: runs.Screen{File: name}}}})
	}
	return t
}

func TestALiveScreenshotIsReducedAndHeldForEachOfItsTrials(t *testing.T) {
	file, err := screen.Encode(image.NewRGBA(image.Rect(0, 0, 1920, 1080)))
	check(t, err)
	buffer := newScreenBuffer()
	for range 2 {
		check(t, buffer.KeepScreen("start.png", "", func() ([]byte, error) { return file.Data, nil }))
	}
	for range 2 {
		trial := liveTrial("start.png")
		taken := buffer.take(trial)
		config, err := jpeg.DecodeConfig(bytes.NewReader(taken[trial.Last().Live.Label.Screen.File]))
		if err != nil || config.Width != 1280 || config.Height != 720 {
			t.Errorf("got a picture of %dx%d, %v", config.Width, config.Height, err)
		}
	}
	if len(buffer.screens) > 0 {
		t.Error("the screenshot is still held")
	}
}

func TestTheLastScreenshotsAreKeptWhenNotAllFit(t *testing.T) {
	buffer := newScreenBuffer()
	for _, name := range []string{"1", "2", "3"} {
		buffer.screens[name] = &bufferedScreen{data: bytes.Repeat([]byte(name), screensBudget/2), uses: 1}
	}
	trial := liveTrial("1", "2", "3")
	taken := buffer.take(trial)
	var kept []bool
	for _, step := range trial.Steps {
		kept = append(kept, taken[step.Live.Label.Screen.File] != nil)
	}
	if len(taken) != 2 || !slices.Equal(kept, []bool{false, true, true}) {
		t.Errorf("%d screenshots were taken, for the steps %v", len(taken), kept)
	}
}
