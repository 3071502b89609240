package screen

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"iter"
	"math"
	"slices"

	"golang.org/x/image/webp"
)

// The layout of a WebP file is that of RFC 9649.
const (
	webpHeaderSize      = 12
	webpFrameHeaderSize = 16
	webpAlphaFlag       = 0x10 // in the chunks VP8X and VP8L alike
)

// webpChunks yields the kind and the data of each chunk, from an offset on.
func webpChunks(file io.ReaderAt, start int64) iter.Seq2[string, *io.SectionReader] {
	return func(yield func(string, *io.SectionReader) bool) {
		// Each chunk is a kind, a length, and data that is padded to an even length.
		for offset := start; ; {
			head, ok := bytesAt(file, offset, 8)
			length := int64(binary.LittleEndian.Uint32(head[4:]))
			if !ok || !yield(string(head[:4]), io.NewSectionReader(file, offset+8, length)) {
				return
			}
			offset += 8 + length + length%2
		}
	}
}

func webpChunk(file io.ReaderAt, start int64, wanted string) (*io.SectionReader, bool) {
	for kind, data := range webpChunks(file, start) {
		if kind == wanted {
			return data, true
		}
	}
	return nil, false
}

func (h *Header) readWebP(file io.ReaderAt) {
	for kind, data := range webpChunks(file, webpHeaderSize) {
		switch kind {
		case "EXIF":
			h.Orientation = exifOrientation(data)
		case "ALPH", "ANMF": // transparency, and a frame of an animation
			h.unusual = true
		case "VP8L":
			head, _ := bytesAt(data, 0, 5)
			h.unusual = h.unusual || head[4]&webpAlphaFlag != 0
		}
	}
}

// decodeWebP returns a WebP file's picture, or the first frame of its animation, and its place on the canvas.
func decodeWebP(file []byte, canvas image.Rectangle) (image.Image, image.Rectangle, error) {
	place := canvas
	if frame, ok := webpChunk(bytes.NewReader(file), webpHeaderSize, "ANMF"); ok {
		file, place = stillOf(frame)
	}
	if !place.In(canvas) {
		return nil, place, errors.New("the animation's first frame is outside its picture")
	}
	img, err := webp.Decode(bytes.NewReader(file))
	switch lossy := img.(type) {
	case *image.YCbCr:
		widenRange(lossy)
	case *image.NYCbCrA:
		widenRange(&lossy.YCbCr)
	}
	return img, place, err
}

// stillOf returns a frame of an animation as a file of its own, which the decoder can read, and its place.
func stillOf(frame *io.SectionReader) ([]byte, image.Rectangle) {
	head, _ := bytesAt(frame, 0, webpFrameHeaderSize)
	field := func(i int) int { return int(binary.LittleEndian.Uint32(head[3*i:]) & 0xffffff) }
	corner := image.Pt(2*field(0), 2*field(1))
	size := image.Pt(field(2)+1, field(3)+1)

	extended := slices.Concat(make([]byte, 4), head[6:12]) // flags, and the frame's size
	if _, ok := webpChunk(frame, webpFrameHeaderSize, "ALPH"); ok {
		extended[0] = webpAlphaFlag
	}
	chunks, _ := io.ReadAll(from(frame, webpFrameHeaderSize)) // it is in memory
	body := slices.Concat([]byte("WEBP"), riffChunk("VP8X", extended), chunks)
	return riffChunk("RIFF", body), image.Rectangle{Min: corner, Max: corner.Add(size)}
}

func riffChunk(kind string, data []byte) []byte {
	return append(binary.LittleEndian.AppendUint32([]byte(kind), uint32(len(data))), data...)
}

// widenRange converts lossy WebP's levels (Rec. 601, where white is 235) to those of JPEG,
// which [image.YCbCr] assumes. Without it, white is grey.
func widenRange(img *image.YCbCr) {
	rescale(img.Y, func(v float64) float64 { return (v - 16) * 255 / 219 })
	for _, plane := range [][]byte{img.Cb, img.Cr} {
		rescale(plane, func(v float64) float64 { return (v-128)*255/224 + 128 })
	}
}

func rescale(plane []byte, level func(float64) float64) {
	var table [256]byte
	for v := range table {
		table[v] = byte(min(max(math.Round(level(float64(v))), 0), 255))
	}
	for i, v := range plane {
		plane[i] = table[v]
	}
}
