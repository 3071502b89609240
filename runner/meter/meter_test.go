package meter_test

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/focusbench/focusbench/runner/meter"
)

type key string

// work shares a job that takes d on top of inner. Time is synctest's, not real.
func work(ctx context.Context, name key, d time.Duration, runs *int, inner func(context.Context)) {
	_, _ = meter.Share(ctx, name, func(ctx context.Context) (bool, error) {
		*runs++
		inner(ctx)
		time.Sleep(d)
		return true, nil
	})
}

func TestEveryTrialPaysOnceForSharedWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var cache meter.Cache
		var decodes, reads int
		decode := func(ctx context.Context) { work(ctx, "decode", time.Second, &decodes, func(context.Context) {}) }
		var trials sync.WaitGroup
		for _, delay := range []time.Duration{0, 5 * time.Second, time.Minute} { // first, overlapping, late
			trials.Go(func() {
				time.Sleep(delay)
				ctx := meter.Start(t.Context(), &cache)
				watch := meter.Watch(ctx)
				work(ctx, "read", 10*time.Second, &reads, decode)
				decode(ctx)
				if charged, _ := watch(); charged != 11*time.Second {
					t.Errorf("the trial that began after %v was charged %v, want 11s", delay, charged)
				}
			})
		}
		trials.Wait()
		if decodes != 1 || reads != 1 {
			t.Errorf("decoded %d times and read %d times, want once each", decodes, reads)
		}
	})
}

func TestWaitingIsKeptApart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx := meter.Ensure(t.Context())
		watch := meter.Watch(ctx)
		time.Sleep(5 * time.Second)
		meter.Exclude(ctx, 3*time.Second)
		if charged, excluded := watch(); charged != 2*time.Second || excluded != 3*time.Second {
			t.Errorf("charged %v and excluded %v, want 2s and 3s", charged, excluded)
		}
	})
}

func TestWorkThatWasCollectedIsDoneAgainAndPaidForOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var cache meter.Cache
		decodes := 0
		decode := func(ctx context.Context) *[1000]byte {
			pixels, _ := meter.ShareWeakly(ctx, key("decode"), func(context.Context) (*[1000]byte, error) {
				decodes++
				time.Sleep(time.Duration(decodes) * time.Second)
				return new([1000]byte), nil
			})
			return pixels
		}
		first := meter.Start(t.Context(), &cache)
		watchFirst := meter.Watch(first)
		inUse := decode(first)
		runtime.GC()
		if decode(first) != inUse {
			t.Error("a result that is in use was not shared")
		}
		runtime.GC()
		decode(first)
		chargedFirst, _ := watchFirst()

		runtime.GC()
		second := meter.Start(t.Context(), &cache)
		watchSecond := meter.Watch(second)
		decode(second)
		chargedSecond, _ := watchSecond()
		if decodes != 3 || chargedFirst != time.Second || chargedSecond != time.Second {
			t.Errorf("%d decodes cost %v and %v, want 3 that cost each trial 1s", decodes, chargedFirst, chargedSecond)
		}
	})
}

func TestWaitingWithinSharedWorkIsChargedToNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx := meter.Ensure(t.Context())
		watch := meter.Watch(ctx)
		work(ctx, "encode", time.Second, new(int), func(ctx context.Context) {
			time.Sleep(time.Minute)
			meter.Exclude(ctx, time.Minute)
		})
		if charged, _ := watch(); charged != time.Second {
			t.Errorf("charged %v, want 1s", charged)
		}
	})
}

func TestFailureIsNotShared(t *testing.T) {
	ctx := meter.Ensure(t.Context())
	_, first := meter.Share(ctx, key("k"), func(context.Context) (int, error) { return 0, errors.New("no") })
	got, second := meter.Share(ctx, key("k"), func(context.Context) (int, error) { return 7, nil })
	if first == nil || second != nil || got != 7 {
		t.Errorf("got %v, then %d, %v", first, got, second)
	}
}
