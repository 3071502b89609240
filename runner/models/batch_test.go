package models_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/batchtest"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/servicetest"
	"github.com/focusbench/focusbench/runner/models/prices"
	"github.com/focusbench/focusbench/scenarios/geom"
)

var batchSpecs = map[string]models.Spec{
	"anthropic": {Model: "anthropic:m"},
	"gemini":    {Model: "gemini:m"},
	"openai":    {Model: "openai:m"},
	"responses": {Model: "openai:m", Settings: chat.Settings{API: chat.Responses}},
}

const batchKey = "sk-a-key-for-batches"

// A batchRun asks a model for some trials in rounds, as a run does.
type batchRun struct {
	*testing.T
	spec  models.Spec
	dir   string
	limit float64
	// prices are at the full rate. At first, each of a servicetest's answers costs $1 in a batch.
	prices string
	direct *servicetest.Server
	server *batchtest.Server
	// computer is the provider's tool to declare, if any.
	computer string
}

var commandNumber = regexp.MustCompile(`item-(\d+)`)

// echoNumber clicks at the number in the command, so that an answer shows which request it is for.
func echoNumber(r servicetest.Request) servicetest.Answer {
	return servicetest.Answer{Text: fmt.Sprintf(`{"x":%s,"y":1}`, commandNumber.FindSubmatch(r.Body)[1])}
}

func newBatchRun(
	t *testing.T, spec models.Spec, answer func(servicetest.Request) servicetest.Answer, options batchtest.Options,
) *batchRun {
	r := &batchRun{T: t, spec: spec, dir: t.TempDir(), limit: math.Inf(1), direct: servicetest.Start(t, answer, "note")}
	r.server = batchtest.Start(t, r.direct, options)
	r.prices = "input: 2000, output: 0"
	r.spec.BaseURL = r.server.URL
	r.spec.KeyEnv = "BATCH_KEY"
	r.spec.Batch = true
	r.spec.RPM = 0.001
	r.spec.Timeout = time.Second
	r.spec.Retries = new(1)
	return r
}

// eachBatchAPI runs a test for every API at once.
func eachBatchAPI(t *testing.T, test func(*testing.T, models.Spec)) {
	t.Setenv("BATCH_KEY", batchKey)
	t.Run("all", func(t *testing.T) {
		for name, spec := range batchSpecs {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				test(t, spec)
			})
		}
	})
}

func (r *batchRun) check(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

type trialKey struct{}

func (r *batchRun) open() (*chat.Model, *models.Pool) {
	path := filepath.Join(r.TempDir(), "prices.yaml")
	r.check(os.WriteFile(path, []byte("prices: [{model: m, "+r.prices+"}]"), 0o600))
	list, err := prices.Load(path, time.Now())
	r.check(err)
	pool := models.NewPool([]models.Spec{r.spec}, io.Discard)
	r.Cleanup(func() { r.check(pool.Close()) })
	asker := func(ctx context.Context) chat.Asker { return chat.Asker{Trial: fmt.Sprint(ctx.Value(trialKey{}))} }
	opened, err := pool.Open(r.spec, models.Options{Prices: list.AtBatchRate(), Asker: asker})
	r.check(err)
	model := opened.(*chat.Model)
	model.Computer = r.computer
	return model, pool
}

type batchAnswer struct {
	focus.Location
	err error
}

func numbered(trial int) focus.Query {
	small := query.Picture.Scaled(geom.Size{W: 64, H: 48})
	return focus.Query{Command: fmt.Sprint("item-", trial), Picture: small}
}

// command is one process's work on so many trials.
func (r *batchRun) command(trials int) (map[int]batchAnswer, error) {
	model, pool := r.open()
	desk := pool.Desks()[0]
	r.check(desk.Begin(r.dir, r.limit))
	answers := map[int]batchAnswer{}
	for len(answers) < trials {
		for trial := range trials {
			if _, done := answers[trial]; done {
				continue
			}
			got, err := model.Locate(context.WithValue(r.Context(), trialKey{}, trial), numbered(trial))
			if !errors.Is(err, focus.ErrLater) {
				answers[trial] = batchAnswer{got, err}
			}
		}
		if err := desk.Await(r.Context()); err != nil {
			return answers, err
		}
	}
	return answers, nil
}

// succeeds checks that a command gives each trial its own answer, and that the folder has taken batches of these sizes.
func (r *batchRun) succeeds(trials int, sizes ...int) {
	r.Helper()
	answers, err := r.command(trials)
	r.check(err)
	for trial, got := range answers {
		reply := got.Reply
		if got.err != nil || !strings.Contains(reply.Text, fmt.Sprintf(`"x":%d,`, trial)) {
			r.Fatalf("trial %d got %q, %v", trial, reply.Text, got.err)
		}
		if !reply.Untimed || reply.Took != 0 || *reply.USD != 1 {
			r.Errorf("trial %d took %v and cost $%v", trial, reply.Took, *reply.USD)
		}
	}
	if got := r.server.Sizes(); !slices.Equal(got, sizes) || r.server.Files() > 0 {
		r.Errorf("batches of %v, want %v; %d files are left", got, sizes, r.server.Files())
	}
}

func (r *batchRun) stops(trials int, want string) {
	r.Helper()
	if _, err := r.command(trials); err == nil || !strings.Contains(err.Error(), want) ||
		strings.Contains(err.Error(), batchKey) {
		r.Fatalf("got %v, want %q", err, want)
	}
}

// failing returns options that answer each step with its statuses in turn, and then carry on.
func failing(statuses map[batchtest.Step][]int) batchtest.Options {
	return batchtest.Options{At: func(step batchtest.Step) int {
		left := statuses[step]
		if len(left) == 0 {
			return 0
		}
		statuses[step] = left[1:]
		return left[0]
	}}
}

func TestABatchHoldsTheBodiesAndHeadersOfDirectCalls(t *testing.T) {
	eachBatchAPI(t, func(t *testing.T, spec models.Spec) {
		spec.Headers = models.Headers{"X-Team": "vision"}
		spec.ExtraBody = `{"note": "a\nb"}`
		r := newBatchRun(t, spec, echoNumber, batchtest.Options{})
		r.succeeds(8, 8)
		r.succeeds(8, 8) // a second command pays nothing
		r.spec.Batch = false
		r.spec.BaseURL = r.direct.URL
		model, _ := r.open()
		_, err := model.Locate(t.Context(), numbered(0))
		r.check(err)
		sent := r.direct.Requests()
		if !bytes.Equal(sent[0].Body, bytes.TrimSpace(sent[8].Body)) || sent[0].Header.Get("X-Team") != "vision" {
			t.Errorf("in a batch, with %v:\n%s\ndirectly:\n%s", sent[0].Header, sent[0].Body, sent[8].Body)
		}
	})
}

func TestABatchsFilesArePrivateAndHoldNoKeyOrPicture(t *testing.T) {
	eachBatchAPI(t, func(t *testing.T, spec models.Spec) {
		r := newBatchRun(t, spec, servicetest.Script(servicetest.Answer{Text: batchKey}), batchtest.Options{})
		_, err := r.command(1)
		r.check(err)
		files, _ := filepath.Glob(filepath.Join(r.dir, "batches", "*"))
		text, err := os.ReadFile(files[0])
		r.check(err)
		info, err := os.Stat(files[0])
		r.check(err)
		if len(files) != 1 || info.Mode().Perm() != 0o600 || !bytes.Contains(text, []byte("[key]")) ||
			bytes.Contains(text, []byte(batchKey)) || bytes.Contains(text, []byte("iVBOR")) {
			t.Errorf("%v, of mode %v:\n%s", files, info.Mode(), text)
		}
	})
}

func TestAComputerToolsTurnsTakeRounds(t *testing.T) {
	t.Setenv("BATCH_KEY", batchKey)
	for _, tool := range computerTools {
		spec := models.Spec{Model: strings.Replace(tool.model, "azure", "openai", 1)}
		if spec.CheckBatch() != nil {
			continue
		}
		script := servicetest.Script(acting("", tool.idle[0]), acting("", tool.click))
		r := newBatchRun(t, spec, script, batchtest.Options{})
		r.computer = tool.kind
		answers, err := r.command(1)
		reply := answers[0].Reply
		if err != nil || !clicksAt(reply, 30, 40) || *reply.USD != 2 || !slices.Equal(r.server.Sizes(), []int{1, 1}) {
			t.Errorf("%s: got %+v, %v", tool.kind, answers[0], err)
		}
	}
}

func TestARequestWithNoAnswerIsAnErrorUntilTheNextCommand(t *testing.T) {
	eachBatchAPI(t, func(t *testing.T, spec models.Spec) {
		isFirst := true
		isAbout := func(body []byte, command string) bool { return isFirst && bytes.Contains(body, []byte(command)) }
		answer := func(r servicetest.Request) servicetest.Answer {
			if isAbout(r.Body, "item-0") {
				return servicetest.Answer{Status: 500, Body: `{"error":{"code":500,"message":"it broke"}}`}
			}
			if isAbout(r.Body, "item-1") {
				return servicetest.Answer{Body: `{}`}
			}
			return echoNumber(r)
		}
		r := newBatchRun(t, spec, answer, batchtest.Options{Fate: func(body []byte) batchtest.Fate {
			if isAbout(body, "item-2") {
				return batchtest.Missing
			}
			return batchtest.Answered
		}})
		answers, err := r.command(5)
		r.check(err)
		for trial, want := range []string{"it broke", "the server's answer", "missing from the results"} {
			got := answers[trial]
			if !strings.Contains(fmt.Sprint(got.err), want) || (got.Reply.Lost == 1) != (trial > 0) {
				t.Errorf("trial %d: %v, with %d lost", trial, got.err, got.Reply.Lost)
			}
		}
		isFirst = false
		r.succeeds(5, 5, 3)
	})
}

func TestAnExpiredRequestIsSubmittedAgain(t *testing.T) {
	eachBatchAPI(t, func(t *testing.T, spec models.Spec) {
		fates := []batchtest.Fate{batchtest.Expired, 6: batchtest.Answered}
		r := newBatchRun(t, spec, echoNumber, batchtest.Options{Fate: func([]byte) batchtest.Fate {
			defer func() { fates = fates[1:] }()
			return fates[0]
		}})
		if answers, err := r.command(3); err != nil || !strings.Contains(fmt.Sprint(answers[0].err), "expired") {
			t.Fatalf("got %v, %v", answers[0].err, err)
		}
		if spec.Model == "gemini:m" {
			r.succeeds(3, 3, 3)
		} else {
			r.succeeds(3, 3, 1)
		}
	})
}

func TestFailedCallsNeverSubmitTwice(t *testing.T) {
	eachBatchAPI(t, func(t *testing.T, spec models.Spec) {
		for _, step := range []batchtest.Step{
			batchtest.Upload, batchtest.Create, batchtest.Created, batchtest.Poll, batchtest.Download, batchtest.Delete,
		} {
			r := newBatchRun(t, spec, echoNumber, failing(map[batchtest.Step][]int{step: {http.StatusBadGateway}}))
			r.succeeds(3, 3)
		}
	})
}

func TestABatchIsFoundAmongOthersOfItsSize(t *testing.T) {
	eachBatchAPI(t, func(t *testing.T, spec models.Spec) {
		for _, failsAt := range []batchtest.Step{batchtest.Create, batchtest.Created} {
			var r *batchRun
			failed := false
			r = newBatchRun(t, spec, echoNumber, batchtest.Options{At: func(step batchtest.Step) int {
				if step != failsAt || failed {
					return 0
				}
				failed = true
				r.server.AddOthers(3)
				return http.StatusGatewayTimeout
			}})
			r.succeeds(3, 3, 3)
			if paid := len(r.direct.Requests()); paid != 3 {
				t.Errorf("%d requests were paid for", paid)
			}
		}
	})
}

func TestABatchThatCannotBeLookedForStopsTheRun(t *testing.T) {
	eachBatchAPI(t, func(t *testing.T, spec models.Spec) {
		statuses := map[batchtest.Step]int{}
		r := newBatchRun(t, spec, echoNumber, batchtest.Options{At: func(step batchtest.Step) int {
			if step == batchtest.Created {
				statuses[batchtest.List] = http.StatusForbidden
				return http.StatusBadGateway
			}
			return statuses[step]
		}})
		r.stops(3, "cannot tell whether a batch was made")
		r.stops(3, "if there is none, delete "+r.dir)
		clear(statuses)
		r.succeeds(3, 3)
	})
}

func TestARefusalStopsTheRunWithItsCause(t *testing.T) {
	eachBatchAPI(t, func(t *testing.T, spec models.Spec) {
		r := newBatchRun(t, spec, echoNumber, failing(map[batchtest.Step][]int{
			batchtest.Create: {401, 400, 404},
			batchtest.Poll:   {401, 404},
		}))
		for _, cause := range []string{
			"key was refused", "Bad Request", "has no batch API", "go on at the provider", "the key that submitted it",
		} {
			r.stops(2, cause)
		}
		r.succeeds(2, 2)
		r.spec.BaseURL = r.direct.URL
		r.dir = t.TempDir()
		r.stops(2, "has no batch API")
	})
}

func TestAFullQueueGetsSmallerBatches(t *testing.T) {
	t.Setenv("BATCH_KEY", batchKey)
	for _, name := range []string{"openai", "gemini"} {
		r := newBatchRun(t, batchSpecs[name], echoNumber, batchtest.Options{Queue: 3})
		r.spec.Retries = new(0)
		r.succeeds(8, 2, 2, 2, 2)
		r = newBatchRun(t, batchSpecs[name], echoNumber, batchtest.Options{Queue: -1})
		r.spec.Retries = new(0)
		r.stops(2, "no room for even one request")
	}
}

func TestWavesFitTheLimit(t *testing.T) {
	eachBatchAPI(t, func(t *testing.T, spec models.Spec) {
		r := newBatchRun(t, spec, echoNumber, batchtest.Options{})
		r.limit = 0.3 // the first request is expected to cost less than it does
		r.stops(9, "$1.0000 is spent")
		r.limit = 5.5
		r.stops(9, "$5.0000 is spent or possibly billed, and another request could pass --max-cost; raise it to go on")
		r.limit = 9.5
		r.succeeds(9, 1, 4, 4)
	})
}

func TestLongRepliesAfterShortOnesStayWithinTheLimit(t *testing.T) {
	t.Setenv("BATCH_KEY", batchKey)
	const reply = `{"choices":[{"message":{"content":"(1, 2)"}}],"usage":{"prompt_tokens":1,"completion_tokens":%d}}`
	short := servicetest.Answer{Body: fmt.Sprintf(reply, 10)}
	long := servicetest.Answer{Body: fmt.Sprintf(reply, 1000)}
	script := servicetest.Script(append(slices.Repeat([]servicetest.Answer{short}, 10), long)...)
	r := newBatchRun(t, batchSpecs["openai"], script, batchtest.Options{})
	r.prices = "input: 0, output: 2000"
	r.spec.MaxOutput = 1000
	r.limit = 5.5
	r.stops(100, "$5.1000 is spent")
}

func TestNoUsageStopsARunWithALimit(t *testing.T) {
	t.Setenv("BATCH_KEY", batchKey)
	silent := servicetest.Script(servicetest.Answer{Body: `{"choices":[{"message":{"content":"(1, 2)"}}]}`})
	r := newBatchRun(t, batchSpecs["openai"], silent, batchtest.Options{})
	r.limit = 100
	r.stops(2, "openai:m reported no usage")
}

func TestOnlyTheMakersOwnAPIsTakeBatches(t *testing.T) {
	for _, spec := range []models.Spec{
		{Model: "vertex:m"}, {Model: "azure:m"}, {Model: "exec:agent"}, {Model: "files:folder"},
		{Model: "openai:m", BaseURL: "https://resource.openai.azure.com/openai/v1"},
	} {
		if err := spec.CheckBatch(); err == nil || !strings.Contains(err.Error(), "--batch is for gemini:") {
			t.Errorf("%s: got %v", spec.Model, err)
		}
	}
}

// replayed serves a recorded batch, with the ids of the batch that it is sent in place of "0" and "1".
func replayed(t *testing.T, provider string) http.Handler {
	files := recorded(t, "tools-and-batches/"+provider+"-batch-*.json")
	ended := slices.Concat(files["anthropic-batch-ended"], files["openai-batch-completed"])
	var results []json.RawMessage
	if provider == "gemini" {
		ended, results = withResultsInAFile(t, files["gemini-batch-succeeded"])
	} else if err := json.Unmarshal(files[provider+"-batch-results"], &results); err != nil {
		t.Fatal(err)
	}
	var ids [][]byte
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		ids = append(ids, regexp.MustCompile(`"focusbench-\w+_[\w-]+"`).FindAll(body, -1)...)
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("X-Goog-Upload-Url", "http://"+r.Host+"/upload/1")
		w.Header().Set("X-Goog-Upload-Status", "final")
		answer := ended
		switch path := r.URL.Path; {
		case strings.HasPrefix(path, "/upload/"):
			answer = []byte(`{"file":{"name":"files/input"}}`)
		case path == "/files":
			answer = files["openai-batch-file"]
		case r.Method == http.MethodPost:
			answer = files[provider+"-batch-created"]
		case regexp.MustCompile(`(results|content|download)$`).MatchString(path):
			answer = nil
			for i, result := range results {
				var line bytes.Buffer
				_ = json.Compact(&line, result) // it has been parsed
				answer = append(answer, bytes.Replace(line.Bytes(), fmt.Appendf(nil, `"%d"`, i), ids[i], 1)...)
				answer = append(answer, '\n')
			}
		}
		_, _ = w.Write(answer)
	})
}

// withResultsInAFile turns Gemini's recorded batch, whose results are inline, into one whose results are in a file.
func withResultsInAFile(t *testing.T, data []byte) (ended []byte, results []json.RawMessage) {
	var inline struct {
		Response struct {
			InlinedResponses struct {
				InlinedResponses []struct{ Response json.RawMessage }
			}
		}
	}
	if err := json.Unmarshal(data, &inline); err != nil {
		t.Fatal(err)
	}
	for i, result := range inline.Response.InlinedResponses.InlinedResponses {
		results = append(results, fmt.Appendf(nil, `{"key":"%d","response":%s}`, i, result.Response))
	}
	return bytes.Replace(data, []byte(`"inlinedResponses"`), []byte(`"responsesFile":"files/out","inline"`), 1), results
}

func TestConformanceOfRecordedBatches(t *testing.T) {
	t.Setenv("BATCH_KEY", batchKey)
	for name, want := range map[string]string{
		"anthropic": "4 25, Jupiter 23", "responses": "4 127, Jupiter 133", "gemini": "4 57, Jupiter 67",
	} {
		r := newBatchRun(t, batchSpecs[name], nil, batchtest.Options{})
		server := httptest.NewServer(replayed(t, strings.TrimSuffix(r.spec.Model, ":m")))
		t.Cleanup(server.Close)
		r.spec.BaseURL = server.URL
		answers, err := r.command(2)
		r.check(err)
		first, second := answers[0].Reply, answers[1].Reply
		got := fmt.Sprintf("%s %d, %s %d", first.Text, total(first.Usage), second.Text, total(second.Usage))
		if got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
