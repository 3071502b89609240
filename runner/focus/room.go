package focus

import (
	"context"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// roomPixels bounds the screens that pictures are being made from at once: four at 4K, or 133 MB.
const roomPixels = 4 * 3840 * 2160

var room = semaphore.NewWeighted(roomPixels)

// awaitRoom waits, off the clock, for the memory and a core with which to make a picture from a screen.
// More pictures at once than cores would come no sooner, and each would seem to take longer.
func awaitRoom(ctx context.Context, screen geom.Size) (done func(), err error) {
	oneCore := roomPixels / runtime.GOMAXPROCS(0)
	share := int64(min(max(screen.Pixels(), oneCore), roomPixels))
	asked := time.Now()
	err = room.Acquire(ctx, share)
	meter.Exclude(ctx, time.Since(asked))
	if err != nil {
		return nil, err
	}
	return func() { room.Release(share) }, nil
}
