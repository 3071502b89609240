package live_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/internal/desktoptest"
	"github.com/focusbench/focusbench/runner/live"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/action"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

const shell = `version: 1
desktop: {size: 900x500}
windows:
  - {id: calc, run: [galculator], at: {x: 560, y: 20, w: 320, h: 360}}
  - {id: shell, run: [xfce4-terminal, --disable-server], at: {x: 20, y: 20, w: 500, h: 300}}
keep: [unchanged: .]
tasks:
  - name: two-files
    goal: Make the files x and y
    category: single-app
    max-turns: 3
    expect: [{file: x, text: "é日本語のテキストを入力します"}, {file: y}, {missing: z}]
    solution: [type: "echo é日本語のテキストを入力します >x\n", type: "touch y\n"]
`

func shellWith(t testing.TB, oldNew ...string) runner.Suite {
	t.Helper()
	desktoptest.NeedSandbox(t)
	scene := desktoptest.Scene(t, strings.NewReplacer(oldNew...).Replace(shell))
	suite, err := live.NewSuite("test", []*scenes.Scene{scene}, live.Options{Goals: true})
	check(t, err)
	return suite
}

// pursue plays a suite's first task with an actor that takes one of actions at each turn, and then the last again.
func pursue(t testing.TB, suite runner.Suite, actions ...action.InPicture) runs.Trial {
	actor := agent.ActorFunc(func(_ context.Context, q agent.Query) (agent.Answer, error) {
		return agent.Answer{Actions: actions[min(q.Turn, len(actions)-1):][:1]}, nil
	})
	variant := runner.Variant{Pursuer: agent.Agent{Actor: actor, Focus: focus.Agent{Mode: full}}}
	trial, _ := suite.Try(t.Context(), nil, runner.PlannedTrial{Label: &suite.Labels[0], Variant: &variant})
	return trial
}

func TestOnlyTheFinalStateAndTheEndingCount(t *testing.T) {
	const both = "echo é日本語のテキストを入力します >x; touch y"
	impossible := []string{shell[strings.Index(shell, "    expect:"):], "    impossible: true\n"}
	for _, c := range []struct {
		typed  string
		ending action.Kind
		edits  []string
		want   string
	}{
		{both + "; mv a.txt c; mv c a.txt", action.Move, nil, "hit out-of-turns 1 []"},
		{"touch y", action.Done, nil, "miss done 0.5 []"},
		{both, action.GiveUp, nil, "miss gave-up 1 []"},
		{both + " z; rm a.txt; echo >b.txt", action.Done, nil, "miss done 0 [z is still there a.txt is gone b.txt has changed]"},
		{"rm a.txt", action.GiveUp, impossible, "miss gave-up 0 [a.txt is gone]"},
	} {
		t.Run(c.want, func(t *testing.T) {
			t.Parallel()
			trial := pursue(t, shellWith(t, c.edits...), action.InPicture{Kind: action.Type, Text: c.typed + "\n"}, action.InPicture{Kind: c.ending})
			if trial.Episode == nil {
				t.Fatal(trial.Error)
			}
			if got := fmt.Sprint(trial.Outcome, " ", trial.Episode.Ending, " ", trial.Episode.Credit, " ", trial.Episode.Damage); got != c.want {
				t.Errorf("got %s, at %+v", got, trial.Episode)
			}
		})
	}
}

func TestDeletingAFileEarnsNoCreditForMovingIt(t *testing.T) {
	desktoptest.NeedSandbox(t)
	scene := desktoptest.Scene(t, shell[:strings.Index(shell, "    expect:")]+`    expect: [
      {missing: A/moved}, {file: B/moved, contains: pears},
      {missing: A/renamed}, {file: B/other, contains: plums, lacks: figs},
      {missing: A/bare}, {file: A/unread},
      {missing: Folder}, {file: B/Folder/a},
      {missing: C/moved}, {missing: C/junk}, {file: B/made, lacks: figs}]
`)
	scene.Home = fstest.MapFS{
		"A/moved": {Data: []byte("pears")}, "A/renamed": {Data: []byte("plums, figs")},
		"A/bare": {}, "Folder/a": {}, "B/b": {}, "C/moved": {}, "C/junk": {},
	}
	suite, err := live.NewSuite("test", []*scenes.Scene{scene}, live.Options{Goals: true})
	check(t, err)
	const copyAll = "cp -r A/moved Folder B; echo plums >B/other; cp A/bare A/unread"
	const deleteAll = "rm -r A/moved A/renamed A/bare Folder C"
	for name, c := range map[string]struct {
		typed   string
		reached float64
	}{"deleted": {deleteAll, 2}, "copied": {copyAll, 4}, "moved": {copyAll + "; " + deleteAll, 10}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			trial := pursue(t, suite, action.InPicture{Kind: action.Type, Text: c.typed + "\n"}, action.InPicture{Kind: action.Done})
			if trial.Episode == nil || trial.Episode.Credit != c.reached/11 {
				t.Errorf("got %+v %s, want %v of 11", trial.Episode, trial.Error, c.reached)
			}
		})
	}
}

func TestAHungApplicationEndsAnEpisodeAsAnError(t *testing.T) {
	t.Parallel()
	const stop = "kill -STOP $(grep -lx galculator /proc/*/comm | cut -d/ -f3)\n"
	trial := pursue(t, shellWith(t), action.InPicture{Kind: action.Type, Text: stop})
	if trial.Outcome != runs.Error || !strings.Contains(trial.Error, "hangs") || len(trial.Steps) != 1 {
		t.Errorf("got %s after %d turns: %s", trial.Outcome, len(trial.Steps), trial.Error)
	}
}

func proofsOf(t *testing.T, suite runner.Suite) (proofs []live.Proof) {
	check(t, live.Prover{Rounds: 1, Proved: func(p live.Proof) { proofs = append(proofs, p) }}.Prove(t.Context(), suite))
	return proofs
}

func TestAProofFindsEachFlawOfATask(t *testing.T) {
	for want, edit := range map[string][]string{
		"the solution without its last action passes":    {"{file: y}, ", ""},
		"the solution in full fails: there is no file y": {"touch y", "touch w"},
		"proves nothing":                      {`{file: x, text: "é日本語のテキストを入力します"}, {file: y}, `, ""},
		"keep does not hold":                  {"unchanged: .", "file: c.txt"},
		"desk.yaml:6: the home folder has no": {"unchanged: .", "unchanged: Nowhere"},
		"has no solution":                     {"solution:", "#"},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			if got := proofsOf(t, shellWith(t, edit...))[0].Failure; !strings.Contains(fmt.Sprint(got), want) {
				t.Errorf("got %v", got)
			}
		})
	}
}

// make prove proves them all.
func TestASampleOfTheBuiltInTasksIsProved(t *testing.T) {
	t.Parallel()
	list, err := scenes.BuiltIn(scenes.GoalsName)
	check(t, err)
	desktoptest.NeedSandbox(t, "thunar", "chromium")
	suite, err := live.NewSuite("sample", list, live.Options{Goals: true, Selection: datasets.Selection{Where: []string{"tag=drag"}, Limit: 2}})
	check(t, err)
	for _, proof := range proofsOf(t, suite) {
		if proof.Failure != nil || proof.Passed != 6 {
			t.Errorf("%s: %d episodes passed: %v", proof.Task, proof.Passed, proof.Failure)
		}
	}
}

func TestTheBuiltInTasksAreAsVariedAsTheDocsSay(t *testing.T) {
	list, err := scenes.BuiltIn(scenes.GoalsName)
	check(t, err)
	counts := map[string]int{}
	applications := map[string]bool{}
	for _, scene := range list {
		for _, window := range scene.Windows {
			applications[window.App] = true
		}
		for _, task := range scene.Tasks {
			uses := func(kind action.Kind) bool {
				return slices.ContainsFunc(task.Solution, func(m scenes.Move) bool {
					a, _ := m.Action()
					return a.Kind == kind
				})
			}
			for name, has := range map[string]bool{
				"all": true, string(task.Category): true, "long": len(task.Solution) >= 10, "impossible": task.Impossible,
				"two-apps": slices.Contains(task.Tags, "two-apps"), "drag": uses(action.Drag), "scroll": uses(action.Scroll),
				"unguarded": !slices.ContainsFunc(scene.Keep, func(c scenes.Condition) bool { return c.Unchanged == "." }),
			} {
				if has {
					counts[name]++
				}
				if isTag := name == "long" || name == "drag" || name == "scroll"; isTag && has != slices.Contains(task.Tags, name) {
					t.Errorf("%s should have the tag %s: %t", scene.TaskID(task), name, has)
				}
			}
		}
	}
	t.Log(len(list), "scenes", len(applications), "applications", counts)
	least := map[string]int{"all": 60, "long": 20, "two-apps": 15, "drag": 5, "scroll": 5, "impossible": 5}
	for _, category := range scenarios.Categories {
		least[string(category)] = 8
	}
	for name, want := range least {
		if counts[name] < want {
			t.Errorf("%s: %d tasks, want %d", name, counts[name], want)
		}
	}
	if len(applications) < 10 || counts["unguarded"] > 0 {
		t.Errorf("%d applications, and %d tasks that may damage files", len(applications), counts["unguarded"])
	}
}

// BenchmarkTurn times all that the harness does between one answer and the next question, over the built-in whole tasks' scenes
// in turn. The actor clicks in its window, types, presses a key and scrolls, and has its picture encoded as a model's would be.
func BenchmarkTurn(b *testing.B) {
	list, err := scenes.BuiltIn(scenes.GoalsName)
	check(b, err)
	var turns, stagings []float64
	for i := 0; b.Loop(); i++ {
		suite, err := live.NewSuite("bench", list[i%len(list):][:1], live.Options{Goals: true})
		check(b, errors.Join(err, suite.Player.Attach(screenFiles{}, nil)))
		last := time.Now()
		actor := agent.ActorFunc(func(ctx context.Context, q agent.Query) (agent.Answer, error) {
			_, err := q.Picture.File(ctx)
			if took := time.Since(last).Seconds(); q.Turn == 0 {
				stagings = append(stagings, took)
			} else {
				turns = append(turns, took)
			}
			middle := new(geom.PictureBox(q.Picture.Size().Box()).Centre())
			actions := []action.InPicture{
				{Kind: action.Click, At: middle}, {Kind: action.Type, Text: "12345"}, {Kind: action.RightClick, At: middle},
				{Kind: action.Key, Keys: "escape"}, {Kind: action.Scroll, At: middle, DY: 3}, {Kind: action.Done},
			}
			last = time.Now()
			return agent.Answer{Actions: actions[q.Turn:][:1]}, err
		})
		_, err = suite.Player.(runner.GoalPlayer).Pursue(b.Context(), suite.Labels[0], agent.Agent{Actor: actor, Focus: focus.Agent{Mode: focus.Active()}})
		check(b, err)
	}
	slices.Sort(turns)
	slices.Sort(stagings)
	b.ReportMetric(turns[len(turns)/2], "median-sec/turn")
	b.ReportMetric(turns[len(turns)*95/100], "p95-sec/turn")
	b.ReportMetric(stagings[len(stagings)/2], "median-sec/staging")
}
