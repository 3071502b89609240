package fastpng

import (
	"bytes"
	"encoding/binary"
	"image"
	"sync"

	"github.com/klauspost/compress/flate"
)

// A compressor is kept between pictures, since it is larger than most of them.
type compressor struct {
	deflate *flate.Writer
	out     bytes.Buffer
}

var compressors = sync.Pool{New: func() any {
	writer, _ := flate.NewWriter(nil, flate.BestSpeed) // the level is valid
	return &compressor{deflate: writer}
}}

// Encode returns an opaque image that is not empty as a PNG file.
func Encode(img *image.RGBA) []byte {
	c := compressors.Get().(*compressor)
	defer compressors.Put(c)

	header := binary.BigEndian.AppendUint32(nil, uint32(img.Rect.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(img.Rect.Dy()))
	header = append(header, 8, typeRGB, 0, 0, 0) // 8 bits, deflated, filtered by row, not interlaced
	return writeChunks(chunk{"IHDR", header}, chunk{"IDAT", c.compress(img)}, chunk{"IEND", nil})
}

// compress returns img's rows as a zlib stream. The result is valid until the next call.
func (c *compressor) compress(img *image.RGBA) []byte {
	const zlibHeader = "\x78\x01" // deflate at its fastest
	c.out.Reset()
	c.out.WriteString(zlibHeader)
	c.deflate.Reset(&c.out)

	width := img.Rect.Dx()
	above := make([]byte, 4*width)
	padded := make([]byte, 1+3*width+1)
	row := padded[:len(padded)-1]
	row[0] = filterUp
	checksum := newAdler()
	for y := range img.Rect.Dy() {
		pixels := img.Pix[y*img.Stride:][:4*width]
		subtract(padded[1:], pixels, above)
		checksum.add(row)
		_, _ = c.deflate.Write(row) // writing to memory cannot fail
		above = pixels
	}
	_ = c.deflate.Close()
	return binary.BigEndian.AppendUint32(c.out.Bytes(), checksum.sum())
}

// subtract sets rgb, which has a byte to spare, to the difference between two rows of RGBA pixels.
func subtract(rgb, pixels, above []byte) {
	clear(rgb)
	for start := 0; start < len(pixels); start += 4 * stretch {
		end := min(start+4*stretch, len(pixels))
		if bytes.Equal(pixels[start:end], above[start:end]) {
			continue
		}
		subtractStretch(rgb[start/4*3:], pixels[start:end], above[start:end])
	}
}

func subtractStretch(rgb, pixels, above []byte) {
	for len(rgb) >= 4 && len(pixels) >= 4 && len(above) >= 4 {
		store(rgb, 0, load(pixels, 0).minus(load(above, 0))&^alpha)
		rgb = rgb[3:]
		pixels = pixels[4:]
		above = above[4:]
	}
}
