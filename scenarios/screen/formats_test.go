package screen_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

var (
	red   = color.RGBA{255, 0, 0, 255}
	green = color.RGBA{0, 255, 0, 255}
	blue  = color.RGBA{0, 0, 255, 255}
	white = color.RGBA{255, 255, 255, 255}
)

// samples returns the files that testdata/make.py describes, by name.
func samples(t testing.TB) map[string][]byte {
	t.Helper()
	entries, err := os.ReadDir("testdata")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string][]byte{}
	for _, e := range entries {
		if e.IsDir() || e.Name() == "make.py" {
			continue
		}
		if files[e.Name()], err = os.ReadFile(filepath.Join("testdata", e.Name())); err != nil {
			t.Fatal(err)
		}
	}
	return files
}

func load(t *testing.T, data []byte) (*screen.Screen, *image.RGBA) {
	t.Helper()
	s, err := screen.FromFile(data, nil)
	if err != nil {
		t.Fatal(err)
	}
	pixels, err := s.Pixels()
	if err != nil {
		t.Fatal(err)
	}
	return s, pixels
}

func near(a, b color.RGBA) bool {
	apart := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B)) <= 6 && a.A == b.A
}

func expectQuarters(t *testing.T, data []byte, plain bool) {
	t.Helper()
	want := geom.Size{W: 48, H: 32}
	s, pixels := load(t, data)
	streamed, _, _ := screen.Measure(iotest.HalfReader(bytes.NewReader(data)))
	if s.Size != want || streamed != want || pixels.Rect != want.Box().Rect() {
		t.Fatalf("the sizes are %v, %v and %v, want %v", s.Size, streamed, pixels.Rect, want)
	}
	for at, colour := range map[image.Point]color.RGBA{{6, 6}: red, {42, 6}: green, {6, 26}: blue, {42, 26}: white} {
		if got := pixels.RGBAAt(at.X, at.Y); !near(got, colour) {
			t.Errorf("%v is %v, want %v", at, got, colour)
		}
	}
	if s.Plain() != plain {
		t.Errorf("Plain is %v", s.Plain())
	}
}

func TestEveryFormatIsReadAsAPersonSeesIt(t *testing.T) {
	for name, data := range samples(t) {
		t.Run(name, func(t *testing.T) { expectQuarters(t, data, strings.HasPrefix(name, "plain")) })
	}
}

func chunk(kind string, data []byte) []byte {
	body := append([]byte(kind), data...)
	length := binary.BigEndian.AppendUint32(nil, uint32(len(data)))
	return binary.BigEndian.AppendUint32(append(length, body...), crc32.ChecksumIEEE(body))
}

func TestATagIsFoundWhereverItIsWritten(t *testing.T) {
	files := samples(t)
	stored, _ := screen.FromFile(files["turned.png"], nil)
	sideways, _ := stored.Unturned().Pixels()
	untagged := encode(t, sideways)
	end := len(untagged) - 12
	tagged := func(exif string) []byte {
		return slices.Concat(untagged[:end], chunk("eXIf", []byte(exif)), untagged[end:])
	}
	const littleEndian = "II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00\x06\x00\x00\x00"
	const long = "MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x04\x00\x00\x00\x01\x00\x00\x00\x06"
	jpeg := files["turned-6.jpg"]
	for name, data := range map[string][]byte{
		"after the pixels": tagged(littleEndian),
		"as a long":        tagged(long),
		"with a prefix":    tagged("Exif\x00\x00" + littleEndian),
		"after XMP":        slices.Concat(jpeg[:2], []byte("\xff\xe1\x00\x07http:"), jpeg[2:]),
		"after fill bytes": slices.Concat(jpeg[:2], []byte("\xff\xff\xff"), jpeg[2:]),
	} {
		t.Run(name, func(t *testing.T) { expectQuarters(t, data, false) })
	}
	if s, _ := load(t, tagged(littleEndian[:15])); s.Turned() || !s.Plain() {
		t.Error("a tag that is cut off was not ignored")
	}
}

func TestSixteenBitsAreNotPlain(t *testing.T) {
	deep := image.NewGray16(image.Rect(0, 0, 1, 1))
	deep.SetGray16(0, 0, color.Gray16{Y: 0x8080})
	s, pixels := load(t, encode(t, deep))
	if got := pixels.RGBAAt(0, 0); s.Plain() || got != (color.RGBA{128, 128, 128, 255}) {
		t.Errorf("got %v, and Plain is %v", got, s.Plain())
	}
}

func TestASmallFirstFrameKeepsItsPlace(t *testing.T) {
	frame := image.NewPaletted(image.Rect(3, 2, 4, 3), color.Palette{red})
	var file bytes.Buffer
	canvas := image.Config{Width: 6, Height: 5}
	err := gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{frame}, Delay: []int{0}, Config: canvas})
	if err != nil {
		t.Fatal(err)
	}
	_, pixels := load(t, file.Bytes())
	if pixels.Rect != image.Rect(0, 0, 6, 5) || pixels.RGBAAt(3, 2) != red || pixels.RGBAAt(0, 0) != white {
		t.Errorf("got %v", pixels)
	}
}

// The standard decoder says whether rows with any filters, and alphas that are opaque under some, are opaque.
func TestUnusedAlphaIsToldFromTransparency(t *testing.T) {
	// For each filter: the alphas stored for an opaque first and later pixel, in the first row and in later ones.
	stored := [5][2][2]byte{
		{{255, 255}, {255, 255}},
		{{255, 0}, {255, 0}},
		{{255, 255}, {0, 0}},
		{{255, 128}, {128, 0}},
		{{255, 0}, {0, 0}},
	}
	rapid.Check(t, func(t *rapid.T) {
		w := rapid.IntRange(1, 4).Draw(t, "w")
		h := rapid.IntRange(1, 4).Draw(t, "h")
		colours := rapid.SampledFrom([]int{1, 3}).Draw(t, "colours")
		var rows []byte
		for y := range h {
			filter := rapid.IntRange(0, 4).Draw(t, "filter")
			rows = append(rows, byte(filter))
			for x := range w {
				rows = append(rows, rapid.SliceOfN(rapid.Byte(), colours, colours).Draw(t, "colour")...)
				rows = append(rows, stored[filter][min(y, 1)][min(x, 1)])
			}
		}
		if rapid.Bool().Draw(t, "clear") {
			y := rapid.IntRange(0, h-1).Draw(t, "y")
			rows[y*len(rows)/h+rapid.IntRange(1, w).Draw(t, "x")*(colours+1)]--
		}
		var packed bytes.Buffer
		packer := zlib.NewWriter(&packed)
		_, _ = packer.Write(rows)
		_ = packer.Close()
		header := []byte{0, 0, 0, byte(w), 0, 0, 0, byte(h), 8, byte(colours + 3), 0, 0, 0}
		file := slices.Concat([]byte("\x89PNG\r\n\x1a\n"), chunk("IHDR", header),
			chunk("IDAT", packed.Next(5)), chunk("IDAT", packed.Bytes()), chunk("IEND", nil))

		decoded, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		if s, _ := screen.FromFile(file, nil); s.Plain() != decoded.(*image.NRGBA).Opaque() {
			t.Fatalf("Plain is %v", s.Plain())
		}
	})
}

func FuzzFromFile(f *testing.F) {
	for _, data := range samples(f) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := screen.FromFile(data, nil)
		if err != nil || s.Size.W*s.Size.H > 1<<16 {
			return
		}
		plain := s.Plain()
		pixels, err := s.Pixels()
		if err == nil && (pixels.Rect != s.Size.Box().Rect() || !pixels.Opaque() || plain && s.Turned()) {
			t.Errorf("a screen of %v has the pixels %v; opaque %v, plain %v", s.Size, pixels.Rect, pixels.Opaque(), plain)
		}
	})
}
