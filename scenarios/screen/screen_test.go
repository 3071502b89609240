package screen_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/focusbench/focusbench/scenarios/screen"
)

func encode(t *testing.T, img image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestEveryKindOfPNGGivesTheSamePixels(t *testing.T) {
	bounds := image.Rect(0, 0, 2, 1)
	for name, img := range map[string]interface {
		image.Image
		Set(x, y int, c color.Color)
	}{
		"palette": image.NewPaletted(bounds, color.Palette{color.Transparent, red}),
		"alpha":   image.NewNRGBA(bounds),
		"16-bit":  image.NewNRGBA64(bounds),
	} {
		img.Set(1, 0, red)
		s, err := screen.FromFile(encode(t, img), nil)
		if err != nil {
			t.Fatal(err)
		}
		pixels, err := s.Pixels()
		if want := []byte{255, 255, 255, 255, 255, 0, 0, 255}; err != nil || !bytes.Equal(pixels.Pix, want) {
			t.Errorf("%s: got %v, %v; want white and red", name, pixels, err)
		}
	}
}

func TestEncodeKeepsEveryPixel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 100)
		area := func() image.Rectangle {
			return image.Rect(0, 0, side.Draw(t, "w"), side.Draw(t, "h")).Add(image.Pt(side.Draw(t, "x"), side.Draw(t, "y")))
		}
		all := image.NewRGBA(image.Rect(0, 0, 200, 200))
		draw.Draw(all, all.Rect, image.Black, image.Point{}, draw.Src)
		for range 10 {
			c := rapid.SliceOfN(rapid.Byte(), 3, 3).Draw(t, "colour")
			draw.Draw(all, area(), image.NewUniform(color.RGBA{c[0], c[1], c[2], 255}), image.Point{}, draw.Src)
		}
		crop := all.SubImage(area()).(*image.RGBA)
		file, err := screen.Encode(crop)
		if err != nil {
			t.Fatal(err)
		}
		got, err := png.Decode(bytes.NewReader(file.Data))
		want, _ := screen.FromImage(crop, nil).Pixels()
		if err != nil || !reflect.DeepEqual(got, image.Image(want)) {
			t.Fatalf("the pixels of %v changed; %v", crop.Rect, err)
		}
	})
}

func TestVerifyFindsDamage(t *testing.T) {
	whole := encode(t, image.NewGray(image.Rect(0, 0, 50, 50)))
	flipped := bytes.Clone(whole)
	flipped[len(flipped)-20] ^= 1
	for name, data := range map[string][]byte{"whole": whole, "cut": whole[:len(whole)-15], "flipped": flipped} {
		s, err := screen.FromFile(data, nil)
		if err != nil {
			t.Fatal(err)
		}
		if err := s.Verify(); (err == nil) != (name == "whole") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestHugeImageIsRefusedByItsHeader(t *testing.T) {
	data := encode(t, image.NewGray(image.Rect(0, 0, 1, 1)))
	binary.BigEndian.PutUint32(data[16:], 60_000)
	binary.BigEndian.PutUint32(data[20:], 60_000)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	if _, err := screen.FromFile(data, nil); err == nil || !strings.Contains(err.Error(), "60000x60000") {
		t.Errorf("got %v, want a refusal that gives the size", err)
	}
}
