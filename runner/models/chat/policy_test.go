package chat_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/models/chat"
)

// A script is a provider that takes a second, by synctest's clock, to give each of its errors and then succeeds.
type script struct {
	errs  []error
	asked int
}

var errHang = errors.New("hang")

func (s *script) Ask(ctx context.Context, _ chat.Request) (focus.Reply, error) {
	time.Sleep(time.Second)
	if s.asked++; s.asked > len(s.errs) {
		return focus.Reply{Text: "the key is sk-very-secret"}, nil
	}
	err := s.errs[s.asked-1]
	if errors.Is(err, errHang) {
		<-ctx.Done()
	}
	return focus.Reply{}, err
}

var policy = chat.Policy{Retries: 3, Timeout: time.Minute, Secrets: []string{"sk-very-secret", ""}}

func TestRetriesAreKeptOffTheClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx := meter.Ensure(t.Context())
		watch := meter.Watch(ctx)
		s := &script{errs: []error{errors.New("reset"), errHang,
			&chat.Fault{Severity: chat.Throttled, Delay: 48 * time.Second}}}
		reply, err := policy.Apply(s, chat.NewLimiter(0, 0)).Ask(ctx, chat.Request{})
		charged, waited := watch()
		if err != nil || reply.Retries != 3 || reply.Text != "the key is [key]" {
			t.Errorf("got %+v, %v", reply, err)
		}
		if charged != time.Second || waited < 110*time.Second || waited > 112*time.Second {
			t.Errorf("charged %v and waited %v; want 1s, and the timeout, the server's delay and a little more",
				charged, waited)
		}
	})
}

func TestWhatIsNotRetried(t *testing.T) {
	for name, c := range map[string]struct {
		fault chat.Fault
		asked int
		fatal bool
	}{
		"passing, to the limit": {chat.Fault{}, 4, false},
		"rejected":              {chat.Fault{Severity: chat.Rejected}, 1, false},
		"fatal":                 {chat.Fault{Severity: chat.Fatal}, 1, true},
		"a delay of hours":      {chat.Fault{Severity: chat.Throttled, Delay: 5 * time.Hour}, 1, true},
	} {
		synctest.Test(t, func(t *testing.T) {
			c.fault.Message = "bad key sk-very-secret"
			s := &script{errs: []error{&c.fault, &c.fault, &c.fault, &c.fault}}
			_, err := policy.Apply(s, chat.NewLimiter(0, 0)).Ask(t.Context(), chat.Request{})
			if s.asked != c.asked || errors.Is(err, focus.ErrFatal) != c.fatal ||
				!strings.HasSuffix(err.Error(), "bad key [key]") {
				t.Errorf("%s: asked %d times, %v", name, s.asked, err)
			}
		})
	}
}

func TestProvidersThatShareALimiterShareItsRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter := chat.NewLimiter(6, 0)
		providers := []chat.Provider{policy.Apply(new(script), limiter), policy.Apply(new(script), limiter)}
		start := time.Now()
		for i := range 4 {
			if reply, err := providers[i%2].Ask(t.Context(), chat.Request{}); err != nil || reply.Took != time.Second {
				t.Fatal(reply, err)
			}
		}
		if took := time.Since(start).Round(time.Second); took != 31*time.Second {
			t.Errorf("four calls at six a minute took %v", took)
		}
	})
}
