package sandbox

import (
	"bytes"
	"context"
	"image"
	"time"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// HoldButton puts the left button down, or lets it up, where the pointer is.
func (d *Desktop) HoldButton(down bool) error { return d.x.HoldButton(down) }

// Pointer returns where the pointer is.
func (d *Desktop) Pointer() (geom.ScreenPoint, error) { return d.x.Pointer() }

// Cursor returns a number that is the same whenever the pointer has the same shape.
func (d *Desktop) Cursor() (uint32, error) { return d.x.Cursor() }

// SettleArea is a quick [Desktop.Settle] for a small part of the screen. It returns that part once it has stayed the
// same for quiet with the programs idle, or as it is after a few seconds.
func (d *Desktop) SettleArea(ctx context.Context, area image.Rectangle, quiet time.Duration) (*image.RGBA, error) {
	const interval = 10 * time.Millisecond
	const limit = 3 * time.Second
	var latest *image.RGBA
	start := time.Now()
	since := start
	err := desktop.Poll(ctx, interval, "a part of the screen to stop changing", func() (bool, error) {
		now, err := d.x.CaptureArea(area)
		if err != nil {
			return false, err
		}
		if latest == nil || !bytes.Equal(latest.Pix, now.Pix) || len(d.busyPrograms()) > 0 {
			since = time.Now()
		}
		latest = now
		return time.Since(since) >= quiet || time.Since(start) >= limit, nil
	})
	return latest, err
}
