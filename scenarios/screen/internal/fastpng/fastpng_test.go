package fastpng

import (
	"bytes"
	"compress/zlib"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/adler32"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func deflated(rows []byte) []byte {
	var stream bytes.Buffer
	w := zlib.NewWriter(&stream)
	_, _ = w.Write(rows)
	_ = w.Close()
	return stream.Bytes()
}

func header(width, height int, colourType byte) chunk {
	data := binary.BigEndian.AppendUint32(nil, uint32(width))
	data = binary.BigEndian.AppendUint32(data, uint32(height))
	return chunk{"IHDR", append(data, 8, colourType, 0, 0, 0)}
}

var end = chunk{kind: "IEND"}

// decodeLikeStandard fails if Decode takes a file and reads it otherwise than image/png. It reports whether it took it.
func decodeLikeStandard(t *testing.T, file []byte) bool {
	t.Helper()
	got, ok := Decode(file)
	if !ok {
		return false
	}
	want, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatalf("read a file that image/png refuses: %v", err)
	}
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("the pixels of a %v %T differ from image/png's", got.Bounds(), got)
	}
	return true
}

// sparseFile returns a sound file whose rows have any filters, and are zero but for what marks says:
// pairs of a distance to skip and a byte to put there.
func sparseFile(width int, hasAlpha bool, filters, marks []byte) []byte {
	channels := 3
	colourType := byte(typeRGB)
	if hasAlpha {
		channels = 4
		colourType = typeRGBA
	}
	stride := 1 + channels*width
	rows := make([]byte, stride*len(filters))
	at := 0
	for ; len(marks) >= 2; marks = marks[2:] {
		at = (at + int(marks[0])) % len(rows)
		rows[at] = marks[1]
	}
	for y, filter := range filters {
		rows[y*stride] = filter % (filterPaeth + 1)
	}
	stream := deflated(rows)
	return writeChunks(header(width, len(filters), colourType), chunk{"IDAT", stream[:3]}, chunk{"IDAT", stream[3:]}, end)
}

func randomBytes(random *rand.Rand, n int) []byte {
	data := make([]byte, n)
	for i := range data {
		data[i] = byte(random.Uint32())
	}
	return data
}

func FuzzRows(f *testing.F) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 200 {
		marks := 2 << random.IntN(12)
		f.Add(byte(random.Uint32()), i%2 == 0, randomBytes(random, 1+random.IntN(12)), randomBytes(random, marks))
	}
	f.Fuzz(func(t *testing.T, width byte, hasAlpha bool, filters, marks []byte) {
		if len(filters) > 0 && !decodeLikeStandard(t, sparseFile(1+int(width), hasAlpha, filters, marks)) {
			t.Fatal("a sound file was declined")
		}
	})
}

// FuzzChunks has the checksums of the chunks made right, so that damage gets past them.
func FuzzChunks(f *testing.F) {
	stream := deflated([]byte{filterSub, 1, 2, 3, 0, 0, 0, filterPaeth, 0, 0, 0, 9, 9, 9})
	for _, kind := range []string{"tEXt", "IDAT", "IEND", "IHDR", "PLTE", "tRNS"} {
		f.Add(header(2, 2, typeRGB).data, stream[:7], kind, make([]byte, 6), stream[7:])
		f.Add(header(2, 2, typeRGB).data, stream, kind, []byte{}, []byte{})
	}
	f.Fuzz(func(t *testing.T, head, first []byte, kind string, extra, second []byte) {
		size, _, _ := readHeader(chunk{"IHDR", head})
		if len(kind) != 4 || size.X > 300 || size.Y > 300 {
			return
		}
		ihdr := chunk{"IHDR", head}
		other := chunk{kind, extra}
		a := chunk{"IDAT", first}
		b := chunk{"IDAT", second}
		decodeLikeStandard(t, writeChunks(ihdr, other, a, b, end))
		decodeLikeStandard(t, writeChunks(ihdr, a, other, b, end))
		decodeLikeStandard(t, writeChunks(ihdr, a, b, other, end))
	})
}

func TestDamagedFilesAreDeclined(t *testing.T) {
	row := []byte{filterNone, 1, 2, 3}
	fileOf := func(stream []byte) []byte { return writeChunks(header(1, 1, typeRGB), chunk{"IDAT", stream}, end) }
	sound := fileOf(deflated(row))
	wrongSum := deflated(row)
	wrongSum[len(wrongSum)-1]++
	for name, file := range map[string][]byte{
		"empty":          nil,
		"cut off":        sound[:len(sound)-1],
		"short row":      fileOf(deflated(row[:3])),
		"extra row":      fileOf(deflated(slices.Concat(row, row))),
		"unknown filter": fileOf(deflated([]byte{5, 1, 2, 3})),
		"wrong checksum": fileOf(wrongSum),
	} {
		if _, ok := Decode(file); ok {
			t.Errorf("%s: the file was read", name)
		}
	}
	if !decodeLikeStandard(t, sound) {
		t.Error("the sound file was declined")
	}
}

func TestPaethIsAsSpecified(t *testing.T) {
	distance := func(a, b int) int { return max(a-b, b-a) }
	for i := range 1 << 24 {
		left := i & 0xff
		above := i >> 8 & 0xff
		corner := i >> 16
		estimate := left + above - corner
		want := left
		if distance(estimate, above) < distance(estimate, want) {
			want = above
		}
		if distance(estimate, corner) < distance(estimate, want) {
			want = corner
		}
		if got := paethByte(byte(left), byte(above), byte(corner)); int(got) != want {
			t.Fatalf("paeth(%d, %d, %d) is %d, want %d", left, above, corner, got, want)
		}
	}
}

func TestAdlerMatchesTheStandardLibrary(t *testing.T) {
	noise := randomBytes(rand.New(rand.NewPCG(2, 2)), 5001)
	got := newAdler()
	want := adler32.New()
	for _, data := range [][]byte{nil, noise, make([]byte, 1000), bytes.Repeat([]byte{0xff}, 3<<20), noise[:7]} {
		got.add(data)
		_, _ = want.Write(data)
		if got.sum() != want.Sum32() {
			t.Fatalf("after %d more bytes the sum is %x, want %x", len(data), got.sum(), want.Sum32())
		}
	}
}

// A stored reply is reused only for the same bytes, so a change here makes users pay for their crops again.
func TestEncodedBytesStayTheSame(t *testing.T) {
	img := image.NewRGBA(image.Rect(0, 0, 701, 403))
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			img.SetRGBA(x, y, color.RGBA{R: byte(x / 50 * 20), G: byte(y / 9 * 31), B: byte(x * y / 997), A: 0xff})
		}
	}
	const want = "6b5ac600a18b4e60797fde51af0a11ae7b36cb37b8c8caca83913ce1a425db04"
	if got := fmt.Sprintf("%x", sha256.Sum256(Encode(img))); got != want {
		t.Errorf("the file's digest is %s, want %s", got, want)
	}
}
