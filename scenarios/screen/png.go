package screen

import (
	"bytes"
	"encoding/binary"
	"io"
	"iter"

	"github.com/klauspost/compress/zlib"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen/internal/fastpng"
)

// Where a PNG file's first chunk keeps these fields.
const (
	pngDepthAt      = 24
	pngColourTypeAt = 25
	pngInterlaceAt  = 28
)

// pngChunks yields the kind and the data of each chunk of a PNG file.
func pngChunks(file io.ReaderAt) iter.Seq2[string, *io.SectionReader] {
	return func(yield func(string, *io.SectionReader) bool) {
		// After the signature, each chunk is a length, a kind, data and a checksum.
		for offset := int64(len(fastpng.Signature)); ; {
			head, ok := bytesAt(file, offset, 8)
			kind := string(head[4:])
			length := int64(binary.BigEndian.Uint32(head))
			if !ok || kind == "IEND" || !yield(kind, io.NewSectionReader(file, offset+8, length)) {
				return
			}
			offset += 8 + length + 4
		}
	}
}

func (h *Header) readPNG(file io.ReaderAt) {
	depth, _ := bytesAt(file, pngDepthAt, 1)
	h.unusual = depth[0] > 8
	for kind, data := range pngChunks(file) {
		switch kind {
		case "eXIf":
			h.Orientation = exifOrientation(data)
		case "tRNS", "acTL": // transparent colours, and animation
			h.unusual = true
		}
	}
}

// pngIsOpaque reports whether a PNG file of at most 8 bits a channel is known to
// have no transparency in an alpha channel. Most screenshot tools write such a
// channel and leave it unused. Its rows are unpacked, but no pixels are made.
func pngIsOpaque(file []byte, size geom.Size) bool {
	const greyAndAlpha, colourAndAlpha = 4, 6
	channels, hasAlpha := map[byte]int{greyAndAlpha: 2, colourAndAlpha: 4}[file[pngColourTypeAt]]
	if !hasAlpha {
		return true
	}
	if file[pngInterlaceAt] != 0 {
		return false
	}
	var packed []io.Reader
	for kind, data := range pngChunks(bytes.NewReader(file)) {
		if kind == "IDAT" {
			packed = append(packed, data)
		}
	}
	rows, err := zlib.NewReader(io.MultiReader(packed...))
	if err != nil {
		return false
	}
	row := make([]byte, 1+size.W*channels)
	var above byte
	for range size.H {
		if _, err := io.ReadFull(rows, row); err != nil || !rowIsOpaque(row, channels, above) {
			return false
		}
		above = opaque
	}
	return true
}

const opaque = 0xff

// rowIsOpaque checks a row as it is stored: a filter, and then each byte's
// difference from what the filter predicts. The row above has one alpha throughout.
func rowIsOpaque(row []byte, channels int, above byte) bool {
	filter := row[0]
	if row[channels] != opaque-predictAlpha(filter, 0, above) {
		return false
	}
	want := opaque - predictAlpha(filter, opaque, above)
	for i := 2 * channels; i < len(row); i += channels {
		if row[i] != want {
			return false
		}
	}
	return true
}

// predictAlpha applies a PNG filter to neighbours that are opaque, or else 0 because they are beyond the edge.
func predictAlpha(filter, left, above byte) byte {
	const sub, up, average, paeth = 1, 2, 3, 4
	switch filter {
	case sub:
		return left
	case up:
		return above
	case average:
		return byte((int(left) + int(above)) / 2)
	case paeth:
		return max(left, above)
	}
	return 0
}
