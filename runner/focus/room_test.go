package focus

import (
	"image"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/scenarios/geom"
)

func TestScreensThatFillTheRoomTakeTurnsOffTheClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := &room{space: semaphore.NewWeighted(roomPixels)}
		start := time.Now()
		var trials sync.WaitGroup
		for range 3 {
			trials.Go(func() {
				ctx := meter.Ensure(t.Context())
				watch := meter.Watch(ctx)
				leave, err := r.enter(ctx, geom.Size{W: 10_000, H: 10_000})
				if err != nil {
					t.Error(err)
					return
				}
				defer leave()
				time.Sleep(time.Second)
				if charged, _ := watch(); charged != time.Second {
					t.Errorf("charged %v, want 1s", charged)
				}
			})
		}
		trials.Wait()
		if took := time.Since(start); took != 3*time.Second {
			t.Errorf("three pictures of a second each took %v, want 3s", took)
		}
	})
}

func TestTheRoomKeepsItsLastScreensUntilItIsEmpty(t *testing.T) {
	r := &room{space: semaphore.NewWeighted(roomPixels)}
	leave, err := r.enter(t.Context(), geom.Size{W: 1, H: 1})
	if err != nil {
		t.Fatal(err)
	}
	fourK := image.Rect(0, 0, 3840, 2160)
	first := &image.RGBA{Rect: fourK}
	second := &image.RGBA{Rect: fourK}
	third := &image.RGBA{Rect: fourK}
	for _, s := range []*image.RGBA{first, second, first, third, third} {
		r.keep(s)
	}
	if !slices.Equal(r.recent, []*image.RGBA{third, first}) {
		t.Errorf("kept %d screens, want the third and the first", len(r.recent))
	}
	leave()
	if len(r.recent) != 0 {
		t.Errorf("an empty room keeps %d screens", len(r.recent))
	}
}
