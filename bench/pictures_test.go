package bench_test

import (
	"context"
	"testing"

	"github.com/focusbench/focusbench/datasets/core"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// onScreens runs work on core's first 1080p and 4K screens, with a view of a quarter of each.
func onScreens(b *testing.B, work func(ctx context.Context, stored, decoded *screen.Screen, crop geom.View) error) {
	d, err := core.Open()
	if err != nil {
		b.Fatal(err)
	}
	wanted := map[int]bool{1080: true, 2160: true}
	for _, scenario := range d.Scenarios {
		stored, err := d.Screen(scenario)
		if err != nil {
			b.Fatal(err)
		}
		if !wanted[stored.Size.H] {
			continue
		}
		delete(wanted, stored.Size.H)
		pixels, err := stored.Pixels()
		if err != nil {
			b.Fatal(err)
		}
		all := stored.Size.Box()
		decoded := screen.FromImage(pixels, nil)
		crop := geom.ViewOf(geom.ScreenBox{X: all.W / 4, Y: all.H / 4, W: all.W / 2, H: all.H / 2})
		b.Run("screen="+stored.Size.String(), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := work(b.Context(), stored, decoded, crop); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkDecode(b *testing.B) {
	onScreens(b, func(_ context.Context, stored, _ *screen.Screen, _ geom.View) error {
		_, err := stored.Pixels()
		return err
	})
}

func BenchmarkCrop(b *testing.B) {
	onScreens(b, func(ctx context.Context, _, decoded *screen.Screen, crop geom.View) error {
		_, err := focus.NewPicture(decoded, crop).Pixels(ctx)
		return err
	})
}

func BenchmarkResize(b *testing.B) {
	onScreens(b, func(ctx context.Context, _, decoded *screen.Screen, _ geom.View) error {
		_, err := focus.Whole(decoded).Scaled(geom.Size{W: 960, H: 540}).Pixels(ctx)
		return err
	})
}

func BenchmarkEncode(b *testing.B) {
	onScreens(b, func(ctx context.Context, _, decoded *screen.Screen, crop geom.View) error {
		_, err := focus.NewPicture(decoded, crop).File(ctx)
		return err
	})
}

func BenchmarkTranslate(b *testing.B) {
	view := geom.ViewOf(geom.ScreenBox{X: 400, Y: 300, W: 800, H: 600}).Scaled(geom.Size{W: 400, H: 300})
	for b.Loop() {
		view.Translate(geom.PicturePoint{X: 50, Y: 20})
	}
}
