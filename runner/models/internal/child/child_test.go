package child_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/child"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func start(t *testing.T, command string) *child.Agent {
	t.Helper()
	agent, err := child.New(command, "", child.Log{To: io.Discard, Redact: strings.Clone})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { agent.Close() })
	return agent
}

func request(stage focus.Stage, command string) chat.Request {
	return chat.Request{Stage: stage, Command: command, Size: geom.Size{W: 800, H: 600},
		Prompt: prompts.Plain("Where?", screen.File{Data: make([]byte, 1<<20), Format: "png"})}
}

func TestThePythonExampleAnswersEveryStage(t *testing.T) {
	agent := start(t, "python3 ../../../../docs/examples/agent.py")
	choose := func(command string) chat.Request {
		windows := screen.Windows{
			{ID: 7, Type: screen.Normal, Class: "Mail", Title: "Inbox"},
			{ID: 8, Type: screen.Normal, Class: "Editor", Title: "notes.txt", Focused: true},
			{ID: 9, Type: screen.Panel, Class: "Dock"},
		}
		prompt := prompts.Plain("Which?", screen.File{})
		return chat.Request{Stage: focus.Choose, Command: command, Prompt: prompt, Windows: windows}
	}
	for want, r := range map[string]chat.Request{
		`"x": 400.0, "y": 300.0`:            request(focus.Locate, "Сохранить"),
		`"found_target_application": false`: request(focus.Detect, "Сохранить"),
		`"window": 3`:                       choose("Empty the inbox"),
		`"window": 2`:                       choose("Save"),
	} {
		if reply, err := agent.Ask(t.Context(), r); err != nil || !strings.Contains(reply.Text, want) {
			t.Errorf("%s: got %q, %v; want %s", r.Stage, reply.Text, err, want)
		}
	}
}

const moody = `python3 -c '
import json, os, sys, time
print("loading...", flush=True)
for line in sys.stdin:
    r = json.loads(line)
    if r["command"] == "die": sys.exit(1)
    if r["command"] == "hang": time.sleep(600)
    print(json.dumps({"id": r["id"], "reply": str(os.getpid()), "usage": {"input_tokens": 7}}), flush=True)
'`

func TestAChildLivesLongAndIsReplacedWhenItFails(t *testing.T) {
	agent := start(t, moody)
	pid := func() string {
		reply, err := agent.Ask(t.Context(), request(focus.Locate, "work"))
		if err != nil || reply.Usage.Input != 7 {
			t.Fatal(reply, err)
		}
		return reply.Text
	}
	for _, mood := range []string{"die", "hang"} {
		before := pid()
		if pid() != before {
			t.Error("the child did not stay")
		}
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		_, err := agent.Ask(ctx, request(focus.Locate, mood))
		if cancel(); err == nil || errors.Is(err, focus.ErrFatal) || pid() == before {
			t.Errorf("%s: got %v", mood, err)
		}
	}
}

func TestAMistypedReplyIsRefusedAtOnce(t *testing.T) {
	_, err := start(t, strings.Replace(moody, "7", "7.5", 1)).Ask(t.Context(), request(focus.Locate, "work"))
	if err == nil || !strings.Contains(err.Error(), "usage.input_tokens") {
		t.Errorf("got %v", err)
	}
}

func TestAChildThatNeverStartsStopsTheRun(t *testing.T) {
	agent := start(t, "python3 -c 'import nothing_of_the_kind'")
	var err error
	for range 3 {
		_, err = agent.Ask(t.Context(), request(focus.Locate, "work"))
	}
	if !errors.Is(err, focus.ErrFatal) {
		t.Errorf("got %v", err)
	}
}
