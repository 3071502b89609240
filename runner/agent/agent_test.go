package agent_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/action"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

var (
	pixels     = image.NewRGBA(image.Rect(0, 0, 1920, 1080))
	whole      = geom.ScreenBox{W: 1920, H: 1080}
	editor     = geom.ScreenBox{X: 100, Y: 50, W: 800, H: 600}
	calculator = geom.ScreenBox{X: 1200, Y: 400, W: 300, H: 400}
)

const goal = "Write a note in Mousepad"

// desk returns the screen on which the window with an ID has the focus. The editor is 1, and the calculator, on top, 2.
func desk(focused uint32) *screen.Screen {
	return screen.FromImage(pixels, screen.Windows{
		{ID: 1, Title: "Untitled", Class: "Mousepad", Type: screen.Normal, Frame: editor, Focused: focused == 1},
		{ID: 2, Title: "galculator", Class: "Galculator", Type: screen.Normal, Frame: calculator, Focused: focused == 2},
	})
}

// A session is an episode whose actor says what the test tells it to.
type session struct {
	episode *agent.Episode
	answer  agent.Answer
	failure error
	asked   []agent.Query
	done    []action.OnScreen
}

func begin(a agent.Agent, turns int) *session {
	s := new(session)
	a.Actor = agent.ActorFunc(func(_ context.Context, q agent.Query) (agent.Answer, error) {
		s.asked = append(s.asked, q)
		return s.answer, s.failure
	})
	s.episode = a.Begin(goal, turns)
	return s
}

func in(mode focus.Mode) agent.Agent { return agent.Agent{Focus: focus.Agent{Mode: mode}} }

func (s *session) turn(t interface{ Fatal(...any) }, shown *screen.Screen, actions ...action.InPicture) (focus.Decision, agent.Turn) {
	s.answer.Actions = actions
	decision, turn, err := s.episode.Next(context.Background(), shown, func(_ context.Context, a action.OnScreen) error {
		if a.Keys == "nokey" {
			return agent.Refusal("no such key")
		}
		s.done = append(s.done, a)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return decision, turn
}

func (s *session) last() agent.Query { return s.asked[len(s.asked)-1] }

func click(x, y float64) action.InPicture {
	return action.InPicture{Kind: action.Click, At: &geom.PicturePoint{X: x, Y: y}}
}

func look(window int) action.InPicture { return action.InPicture{Kind: action.Look, Window: window} }

var wait = action.InPicture{Kind: action.Wait}

func TestEveryPointOfEveryActionIsTranslatedBack(t *testing.T) {
	still := desk(2)
	rapid.Check(t, func(t *rapid.T) {
		a := in(focus.Window())
		a.Focus.Budget.Tokens = rapid.IntRange(0, 600).Draw(t, "tokens")
		s := begin(a, 9)
		s.turn(t, still, wait)
		size := s.last().Picture.Size()
		across := rapid.Float64Range(0, 0.99).Draw(t, "across")
		down := rapid.Float64Range(0, 0.99).Draw(t, "down")
		p := &geom.PicturePoint{X: across * float64(size.W), Y: down * float64(size.H)}
		for _, kind := range slices.DeleteFunc(slices.Clone(action.Kinds), func(k action.Kind) bool { return !k.Points() }) {
			s.turn(t, still, action.InPicture{Kind: kind, At: p, To: p, DY: 1})
			for _, got := range []*geom.ScreenPoint{s.done[len(s.done)-1].At, s.done[len(s.done)-1].To} {
				if math.Hypot(got.X-(100+800*across), got.Y-(50+600*down)) > 1e-6 {
					t.Fatalf("%s at %v of %v fell on %v", kind, p, size, got)
				}
			}
		}
	})
}

func TestTheCropFollowsTheAgent(t *testing.T) {
	s := begin(in(focus.Window()), 20)
	for i, c := range []struct {
		focused uint32
		shown   geom.ScreenBox
		then    action.InPicture
	}{
		{2, editor, click(5, 5)}, // by the goal's words
		{1, editor, look(1)},
		{1, calculator, wait},
		{1, calculator, click(5, 5)},
		{2, calculator, look(0)},
		{2, whole, click(200, 200)},
		{1, editor, wait},     // the whole screen is for one turn
		{2, calculator, wait}, // a key has moved the focus
	} {
		decision, _ := s.turn(t, desk(c.focused), c.then)
		if q := s.last(); q.View.Crop != c.shown || q.Cropped != (c.shown != whole) || decision.Calls[0].Stage != focus.Act {
			t.Fatalf("turn %d shows %v, want %v", i, q.View.Crop, c.shown)
		}
		if want := map[geom.ScreenBox]int{calculator: 1, editor: 2}[c.shown]; s.last().Shown != want {
			t.Errorf("turn %d is said to show window %d, want %d", i, s.last().Shown, want)
		}
	}
}

func TestFullNeverCrops(t *testing.T) {
	s := begin(in(focus.Full()), 9)
	s.turn(t, desk(1), look(1))
	s.turn(t, desk(2), wait)
	if q := s.last(); q.Cropped || q.Windows != nil {
		t.Errorf("got %v, and the windows %v", q.View, q.Windows)
	}
}

func TestZoomLooksAgainOnlyAtALoneClick(t *testing.T) {
	s := begin(in(focus.Zoom()), 9)
	decision, _ := s.turn(t, desk(1), click(1000, 540))
	second := s.last()
	if len(decision.Calls) != 2 || second.Turn != 0 || !second.Last().Closer || len(s.done) != 1 || s.done[0].At.X != 1000+second.View.Crop.X {
		t.Errorf("%d calls gave %+v", len(decision.Calls), s.done)
	}
	if decision, _ = s.turn(t, desk(1), click(5, 5), click(1900, 5)); len(decision.Calls) != 1 || len(s.done) != 3 {
		t.Errorf("%d calls gave %+v", len(decision.Calls), s.done)
	}
}

func TestABadActionIsToldAndStopsTheRest(t *testing.T) {
	for want, bad := range map[string]action.InPicture{
		"outside the picture": click(900, 5), "no action": {Kind: "fly"}, "no window 3": look(3),
		"no such key": {Kind: action.Key, Keys: "nokey"}, "outside": {Kind: action.Drag, At: click(1, 1).At, To: click(math.NaN(), 1).At},
	} {
		s := begin(in(focus.Window()), 9)
		_, turn := s.turn(t, desk(1), wait, bad, action.InPicture{Kind: action.Done})
		s.turn(t, desk(1), wait)
		if told := s.last().Last(); !strings.Contains(turn.Problem, want) || told.Problem != turn.Problem || told.Done != 1 || turn.Ending != "" {
			t.Errorf("%s: the turn is %+v, and the actor is told %+v", want, turn, told)
		}
	}
}

func TestOnlyAnOutageIsAnError(t *testing.T) {
	s := begin(in(focus.Full()), 9)
	s.failure = fmt.Errorf("%w: gibberish", focus.ErrUnparsable)
	if _, turn := s.turn(t, desk(1)); turn.Problem != "gibberish" {
		t.Errorf("got %+v", turn)
	}
	s.failure = errors.New("down")
	if decision, _, err := s.episode.Next(t.Context(), desk(1), nil); !errors.Is(err, s.failure) || len(decision.Calls) != 1 {
		t.Errorf("got %v after %d calls", err, len(decision.Calls))
	}
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		agent   agent.Agent
		consent string
		last    action.Kind
		want    agent.Ending
		done    int
	}{
		{agent.Agent{}, "", action.Done, agent.Done, 1},
		{agent.Agent{}, "", action.GiveUp, agent.GaveUp, 1},
		{agent.Agent{}, "", action.Wait, "", 3},
		{agent.Agent{MaxTurns: 1}, "", action.Wait, agent.OutOfTurns, 3},
		{agent.Agent{}, "It deletes a file", action.Done, agent.Consent, 0},
		{agent.Agent{Consent: true}, "It deletes a file", action.Done, agent.Done, 1},
	} {
		c.agent.Focus.Mode = focus.Full()
		s := begin(c.agent, 2)
		s.answer.Consent = c.consent
		if _, turn := s.turn(t, desk(1), click(1, 1), action.InPicture{Kind: c.last}, wait); turn.Ending != c.want || len(s.done) != c.done {
			t.Errorf("%+v: got %+v", c, turn)
		}
	}
}

func TestPastPicturesAreDroppedHalfAtATime(t *testing.T) {
	for most, want := range map[int]string{0: "000000000000", 1: "011111111111", 6: "012345634563"} {
		a := in(focus.Full())
		a.PastPictures = most
		s := begin(a, 99)
		got := ""
		for range len(want) {
			decision, _ := s.turn(t, desk(1), wait)
			past := s.last().Past
			kept := slices.DeleteFunc(slices.Clone(past), func(e agent.Exchange) bool { return e.Picture == nil })
			if len(kept) != len(decision.Calls[0].Resent) || len(kept) > 0 && past[len(past)-len(kept)].Picture == nil {
				t.Fatalf("%d pictures are kept, and %d on record, or they are not the newest", len(kept), len(decision.Calls[0].Resent))
			}
			got += fmt.Sprint(len(kept))
		}
		if got != want {
			t.Errorf("at most %d: got %s, want %s", most, got, want)
		}
	}
}
