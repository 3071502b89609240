package focus

import (
	"context"
	"image"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/scenarios/geom"
)

const (
	pixelsAt4K = 3840 * 2160 // 33 MB
	// roomPixels bounds the screens that pictures are being made from at once.
	roomPixels = 3 * pixelsAt4K
	// keptPixels bounds the screens that are kept for the pictures to come.
	keptPixels = 2 * pixelsAt4K
)

// A room rations the memory and the cores with which pictures are made.
type room struct {
	space *semaphore.Weighted

	mu sync.Mutex
	// callers counts those that are making a picture, or waiting to.
	callers int
	// recent holds the screens that were last used, newest first, until there are no callers.
	recent []*image.RGBA
}

// pictureRoom serves the whole process, as its memory and cores do.
var pictureRoom = &room{space: semaphore.NewWeighted(roomPixels)}

// enter waits, off the clock, until a picture can be made from a screen. Each takes at least a core's share
// of the room, since more pictures at once than cores would come no sooner, and each would seem to take longer.
func (r *room) enter(ctx context.Context, screen geom.Size) (leave func(), err error) {
	oneCore := roomPixels / runtime.GOMAXPROCS(0)
	share := int64(min(max(screen.Pixels(), oneCore), roomPixels))
	r.addCallers(1)
	asked := time.Now()
	err = r.space.Acquire(ctx, share)
	meter.Exclude(ctx, time.Since(asked))
	if err != nil {
		r.addCallers(-1)
		return nil, err
	}
	return func() {
		r.space.Release(share)
		r.addCallers(-1)
	}, nil
}

func (r *room) addCallers(n int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.callers += n
	if r.callers == 0 {
		r.recent = nil
	}
}

// keep saves a decoded screen from the collector, for the callers who are waiting. Beside it stay
// those used before it: one for each core, as far as keptPixels allows.
func (r *room) keep(screen *image.RGBA) {
	r.mu.Lock()
	defer r.mu.Unlock()
	others := slices.DeleteFunc(r.recent, func(s *image.RGBA) bool { return s == screen })
	kept := []*image.RGBA{screen}
	pixels := screen.Rect.Dx() * screen.Rect.Dy()
	for _, other := range others[:min(len(others), runtime.GOMAXPROCS(0))] {
		pixels += other.Rect.Dx() * other.Rect.Dy()
		if pixels > keptPixels {
			break
		}
		kept = append(kept, other)
	}
	r.recent = kept
}
