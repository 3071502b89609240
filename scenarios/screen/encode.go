package screen

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"sync"

	"github.com/klauspost/compress/zlib"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// A compressor is kept between pictures, since it is larger than most of them.
type compressor struct {
	zlib *zlib.Writer
	out  bytes.Buffer
}

var compressors = sync.Pool{New: func() any {
	writer, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // the level is valid
	return &compressor{zlib: writer}
}}

// Encode returns an opaque image as a PNG file. It is several times faster
// than [image/png], which tries five filters on every row.
func Encode(img *image.RGBA) (File, error) {
	if img.Rect.Empty() {
		return File{}, errors.New("cannot encode a picture with no pixels")
	}
	c := compressors.Get().(*compressor)
	defer compressors.Put(c)
	data := c.compress(img)

	header := binary.BigEndian.AppendUint32(nil, uint32(img.Rect.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(img.Rect.Dy()))
	header = append(header, 8, 2, 0, 0, 0) // 8 bits, RGB, deflated, filtered by row, not interlaced
	file := append(make([]byte, 0, len(data)+64), pngSignature...)
	file = appendChunk(file, "IHDR", header)
	file = appendChunk(file, "IDAT", data)
	return File{appendChunk(file, "IEND", nil), "png"}, nil
}

// compress returns img's rows as PNG stores them. The result is valid until the next call.
func (c *compressor) compress(img *image.RGBA) []byte {
	const up = 2 // the filter that stores a row's difference from the one above
	c.out.Reset()
	c.zlib.Reset(&c.out)
	width := img.Rect.Dx()
	row, above := make([]byte, 1+3*width), make([]byte, 4*width)
	row[0] = up
	for y := range img.Rect.Dy() {
		pixels := img.Pix[y*img.Stride:][:4*width]
		subtract(row[1:], pixels, above)
		_, _ = c.zlib.Write(row) // writing to memory cannot fail
		above = pixels
	}
	_ = c.zlib.Close()
	return c.out.Bytes()
}

// subtract sets rgb to the difference between two rows of RGBA pixels.
func subtract(rgb, pixels, above []byte) {
	const stretch = 4 * 32 // most of a screen is like the row above, so such stretches are skipped
	clear(rgb)
	for start := 0; start < len(pixels); start += stretch {
		end := min(start+stretch, len(pixels))
		if bytes.Equal(pixels[start:end], above[start:end]) {
			continue
		}
		for i := start; i < end; i += 4 {
			to, p, a := rgb[i/4*3:][:3], pixels[i:][:3], above[i:][:3]
			to[0], to[1], to[2] = p[0]-a[0], p[1]-a[1], p[2]-a[2]
		}
	}
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
