package record_test

import (
	"bytes"
	"image"
	"testing"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/record"
	"github.com/focusbench/focusbench/scenarios"
)

func TestWebPKeepsEveryPixel(t *testing.T) {
	if err := record.CheckWebP(); err != nil {
		t.Skip(err)
	}
	r := record.Recording{Name: "noise", WebP: true, Scenarios: []scenarios.Scenario{{Command: "Mute", Absent: true}}}
	r.Pixels = image.NewRGBA(image.Rect(0, 0, 64, 48))
	for i := range r.Pixels.Pix {
		r.Pixels.Pix[i] = byte(i*i*31) | byte(i%4/3*255)
	}
	dir := t.TempDir()
	if err := r.Save(dir); err != nil {
		t.Fatal(err)
	}
	d, err := datasets.Open(dir, datasets.Options{})
	if err != nil {
		t.Fatal(err)
	}
	saved, err := d.Screen(d.Scenarios[0])
	if err != nil {
		t.Fatal(err)
	}
	if got, err := saved.Pixels(); err != nil || d.Scenarios[0].Image != "screens/noise.webp" || !bytes.Equal(got.Pix, r.Pixels.Pix) {
		t.Errorf("%s has other pixels: %v", d.Scenarios[0].Image, err)
	}
}
