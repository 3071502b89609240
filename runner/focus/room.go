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

// roomPixels bounds the screens that pictures are being made from at once: four at 4K, or 133 MB.
const roomPixels = 4 * 3840 * 2160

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

// shareOf returns the space that a picture of a screen takes. It is at least a core's share,
// since more pictures at once than cores would come no sooner, and each would seem to take longer.
func shareOf(screenPixels int) int {
	return min(max(screenPixels, roomPixels/runtime.GOMAXPROCS(0)), roomPixels)
}

// enter waits, off the clock, until a picture can be made from a screen.
func (r *room) enter(ctx context.Context, screen geom.Size) (leave func(), err error) {
	share := int64(shareOf(screen.Pixels()))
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

// keep saves a decoded screen from the collector for the callers who are waiting.
// It keeps as many as the room has space for, and one more.
func (r *room) keep(screen *image.RGBA) {
	r.mu.Lock()
	defer r.mu.Unlock()
	kept := []*image.RGBA{screen}
	used := 0
	for _, other := range slices.DeleteFunc(r.recent, func(s *image.RGBA) bool { return s == screen }) {
		used += shareOf(other.Rect.Dx() * other.Rect.Dy())
		if used > roomPixels {
			break
		}
		kept = append(kept, other)
	}
	r.recent = kept
}
