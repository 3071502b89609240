package models_test

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/servicetest"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/action"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// twoWindows has the focused one at (100, 200), with a size in which a thousandth is a pixel.
var twoWindows = screen.FromImage(image.NewRGBA(image.Rect(0, 0, 1400, 1300)), screen.Windows{
	{ID: 1, Title: "Other", Type: screen.Normal, Frame: geom.ScreenBox{X: 1150, W: 200, H: 200}},
	{ID: 2, Title: "Notes", Type: screen.Normal, Frame: geom.ScreenBox{X: 100, Y: 200, W: 1000, H: 1000}, Focused: true},
})

func actorOf(t *testing.T, spec models.Spec, computer string) *chat.Model {
	t.Helper()
	pool := models.NewPool([]models.Spec{spec}, io.Discard)
	t.Cleanup(func() { pool.Close() })
	model, err := pool.Open(spec, models.Options{})
	if err != nil {
		t.Fatal(err)
	}
	actor := model.(*chat.Model)
	actor.Computer = computer
	return actor
}

// pursue plays an episode on a screen that never changes.
func pursue(ctx context.Context, t *testing.T, a agent.Agent) (turns []agent.Turn) {
	t.Helper()
	a.Focus.Mode = focus.Active()
	episode := a.Begin("Save the note", 20)
	for len(turns) == 0 || turns[len(turns)-1].Ending == "" {
		_, turn, err := episode.Next(ctx, twoWindows, func(context.Context, action.OnScreen) error { return nil })
		if err != nil {
			t.Error(err)
			return append(turns, agent.Turn{})
		}
		turns = append(turns, turn)
	}
	return turns
}

func TestAnEpisodeGoesThroughEachComputerTool(t *testing.T) {
	for _, tool := range computerTools {
		t.Run(tool.model+"/"+tool.kind, func(t *testing.T) {
			server := servicetest.Start(t, servicetest.Script(
				acting("First this.", tool.click, tool.idle[0]), acting("", tool.click, "fly", tool.click),
				acting("", `look {"window":2}`), acting("", tool.idle[0]), acting("", tool.idle[0]), acting("It is saved."),
			))
			actor := actorOf(t, models.Spec{Model: tool.model, BaseURL: server.URL, Coords: replies.Pixels}, tool.kind)
			turns := pursue(t.Context(), t, agent.Agent{Actor: actor, PastPictures: 2})
			if len(turns) != 6 || turns[5].Ending != agent.Done || *turns[0].Actions[0].At != (geom.ScreenPoint{X: 130, Y: 240}) {
				t.Fatalf("got %+v", turns)
			}
			requests := server.Requests()
			if len(turns[1].Actions) != 1 || !strings.Contains(string(requests[2].Body), `no action \"fly\"`) {
				t.Errorf("after %+v the model is sent %s", turns[1], requests[2].Transcript)
			}
			var shown []string
			for _, r := range requests {
				pictures := slices.DeleteFunc(slices.Clone(r.Transcript), func(line string) bool {
					return !strings.HasSuffix(line, "picture 1000x1000") && !strings.HasSuffix(line, "picture 200x200")
				})
				shown = append(shown, fmt.Sprint(len(pictures), pictures[len(pictures)-1][len(pictures[len(pictures)-1])-4:]))
			}
			if got := strings.Join(shown, " "); got != "11000 21000 31000 2x200 3x200 2x200" {
				t.Errorf("the counts of pictures, and the ends of the last one's size, are %s", got)
			}
		})
	}
}

// A provider's cache holds for as much of a request as repeats the last.
func TestARequestRepeatsTheLastUntilPicturesAreDropped(t *testing.T) {
	for _, r := range everyRoute {
		server := servicetest.Start(t, servicetest.Script(servicetest.Answer{Text: `{"action":"wait"}`}))
		actor := actorOf(t, models.Spec{Model: r.model, BaseURL: server.URL, Settings: chat.Settings{API: r.api}}, "")
		pursue(t.Context(), t, agent.Agent{Actor: actor, PastPictures: 4, MaxTurns: 10})
		requests := server.Requests()
		var breaks []int
		for i := 1; i < len(requests); i++ {
			before := requests[i-1].Transcript
			if !slices.Equal(before, requests[i].Transcript[:len(before)]) {
				breaks = append(breaks, i)
			}
		}
		if len(requests) != 10 || !slices.Equal(breaks, []int{5, 8}) {
			t.Errorf("%v: of %d requests, these change the past: %v", r, len(requests), breaks)
		}
		if marks := strings.Count(string(requests[9].Body), "cache_control"); r.model == "anthropic:m" && marks != 2 {
			t.Errorf("Claude is sent %d marks for its cache", marks)
		}
	}
}

func TestARequestForConsentEndsAnEpisodeUnlessItIsGiven(t *testing.T) {
	const checked = `{"status":"completed","output":[{"type":"computer_call","call_id":"c","actions":[{"type":"wait"}],` +
		`"pending_safety_checks":[{"id":"s1","code":"sensitive","message":"It deletes"}]}]}`
	for _, c := range []struct {
		model, tool, acknowledges string
		asks                      servicetest.Answer
	}{
		{"openai:m", "computer", `"acknowledged_safety_checks":[{"id":"s1"`, servicetest.Answer{Body: checked}},
		{"gemini:m", "computer_use", `"safety_acknowledgement":"true"`,
			acting("", `click {"x":1,"y":1,"safety_decision":{"decision":"require_confirmation","explanation":"It deletes"}}`)},
	} {
		for _, given := range []bool{false, true} {
			server := servicetest.Start(t, servicetest.Script(c.asks, acting("", "give_up")))
			turns := pursue(t.Context(), t, agent.Agent{Actor: actorOf(t, models.Spec{Model: c.model, BaseURL: server.URL}, c.tool), Consent: given})
			requests := server.Requests()
			want := map[bool]agent.Ending{false: agent.Consent, true: agent.GaveUp}[given]
			acknowledged := strings.Contains(string(requests[len(requests)-1].Body), c.acknowledges)
			if turns[len(turns)-1].Ending != want || turns[0].Consent != "It deletes" || acknowledged != given || (turns[0].Actions != nil) != given {
				t.Errorf("%s, given %t: got %+v, acknowledged %t", c.model, given, turns, acknowledged)
			}
		}
	}
}

func TestAFolderWaitsForEachReplyAndOutlastsAHalfWrittenOne(t *testing.T) {
	dir := t.TempDir()
	actor := actorOf(t, models.Spec{Model: "files:" + dir, Waits: true}, "")
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	played := make(chan []agent.Turn, 1)
	go func() { played <- pursue(ctx, t, agent.Agent{Actor: actor}) }()
	replies, err := os.Create(filepath.Join(dir, "replies.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	defer replies.Close()
	for turn, reply := range []string{`"action":"click","x":30,"y":40}`, `"action":"done"}`} {
		var request struct {
			ID, Stage, Command, Picture string
			Turn                        int
		}
		for request.ID == "" || request.Turn != turn {
			time.Sleep(10 * time.Millisecond)
			line, _ := os.ReadFile(filepath.Join(dir, "missing.jsonl"))
			if _ = json.Unmarshal(line, &request); ctx.Err() != nil {
				t.Fatalf("turn %d was never asked", turn)
			}
		}
		if _, err := os.Stat(filepath.Join(dir, request.Picture)); err != nil || request.Stage != "act" || request.Command != "Save the note" {
			t.Errorf("got %+v, %v", request, err)
		}
		fmt.Fprintf(replies, `{"id":%q,`, request.ID)
		time.Sleep(60 * time.Millisecond)
		fmt.Fprintln(replies, reply)
	}
	if turns := <-played; len(turns) != 2 || *turns[0].Actions[0].At != (geom.ScreenPoint{X: 130, Y: 240}) {
		t.Errorf("got %+v", turns)
	}
	if left, err := os.ReadFile(filepath.Join(dir, "missing.jsonl")); err != nil || len(left) > 0 {
		t.Errorf("still missing: %s, %v", left, err)
	}
}

// counter types its process's number, and is done at its third turn of an episode.
const counter = `exec:python3 -uc 'import sys, json, os, collections
seen = collections.Counter()
for line in sys.stdin:
    r = json.loads(line)
    seen[r["episode"]] += 1
    last = "done" if seen[r["episode"]] == 3 else "wait"
    print(json.dumps({"id": r["id"], "actions": [{"action": "type", "text": str(os.getpid())}, {"action": last}]}))'`

func TestTheTurnsOfAnEpisodeGoToOneProcess(t *testing.T) {
	actor := actorOf(t, models.Spec{Model: counter, Processes: 3}, "")
	played := make(chan []agent.Turn)
	for range 6 {
		go func() { played <- pursue(t.Context(), t, agent.Agent{Actor: actor}) }()
	}
	processes := map[string]bool{}
	for range 6 {
		turns := <-played
		if len(turns) != 3 {
			t.Errorf("an episode took %d turns", len(turns))
			continue
		}
		processes[turns[0].Actions[0].Text] = true
	}
	if len(processes) != 3 {
		t.Errorf("the processes were %v", processes)
	}
}
