package fastpng

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"slices"

	"github.com/klauspost/compress/flate"
)

// Decode returns the pixels of a sound 8-bit RGB or RGBA file that is not interlaced.
// For any other file it returns false, and [image/png] can read it or say what is wrong.
// The caller must have checked that the picture is small enough to hold.
func Decode(file []byte) (image.Image, bool) {
	chunks, err := readChunks(file)
	if err != nil {
		return nil, false
	}
	size, channels, ok := readHeader(chunks[0])
	if !ok {
		return nil, false
	}
	stream, ok := pixelData(chunks[1:])
	if !ok || !hasZlibHeader(stream) {
		return nil, false
	}
	img := image.NewRGBA(image.Rectangle{Max: size})
	if !readRows(img, channels, bytes.NewReader(stream[2:])) {
		return nil, false
	}
	if channels == 4 {
		return (*image.NRGBA)(img), true
	}
	return img, true
}

func readHeader(c chunk) (size image.Point, channels int, ok bool) {
	if c.kind != "IHDR" || len(c.data) != 13 {
		return size, 0, false
	}
	size.X = int(int32(binary.BigEndian.Uint32(c.data)))
	size.Y = int(int32(binary.BigEndian.Uint32(c.data[4:])))
	depth := c.data[8]
	channels = map[byte]int{typeRGB: 3, typeRGBA: 4}[c.data[9]]
	usualMethods := isZero(c.data[10:]) // of compressing, filtering and interlacing
	return size, channels, size.X > 0 && size.Y > 0 && depth == 8 && channels != 0 && usualMethods
}

// pixelData joins the data chunks among those that follow the header.
// It returns false if they are apart, or if another chunk bears on the pixels.
func pixelData(chunks []chunk) ([]byte, bool) {
	var parts [][]byte
	for i, c := range chunks {
		switch c.kind {
		case "IHDR", "PLTE", "tRNS":
			return nil, false
		case "IEND":
			return slices.Concat(parts...), len(c.data) == 0
		case "IDAT":
			if len(parts) > 0 && chunks[i-1].kind != "IDAT" {
				return nil, false
			}
			parts = append(parts, c.data)
		}
	}
	return nil, false
}

// hasZlibHeader reports whether stream says that it is deflated, with no preset dictionary (RFC 1950).
func hasZlibHeader(stream []byte) bool {
	const (
		fixedBits = 0x8f20 // the method, the top bit of the window's size, and the dictionary's flag
		deflated  = 0x0800
	)
	if len(stream) < 2 {
		return false
	}
	header := binary.BigEndian.Uint16(stream)
	return header&fixedBits == deflated && header%31 == 0
}

// readRows fills img, and reports whether stream held just its rows and their checksum.
func readRows(img *image.RGBA, channels int, stream *bytes.Reader) bool {
	padded := make([]byte, 1+channels*img.Rect.Dx()+1)
	stored := padded[:len(padded)-1]
	u := unfilterer{channels: channels, differences: padded[1:], above: make([]byte, img.Stride)}
	if channels == 3 {
		u.absent = alpha
		for at := 0; at < len(u.above); at += 4 {
			store(u.above, at, alpha)
		}
	}
	rows := flate.NewReader(stream)
	checksum := newAdler()
	for row := range slices.Chunk(img.Pix, img.Stride) {
		if _, err := io.ReadFull(rows, stored); err != nil || stored[0] > filterPaeth {
			return false
		}
		checksum.add(stored)
		u.filter = stored[0]
		u.row = row
		u.unfilter()
		u.above = row
	}
	if _, err := io.ReadFull(rows, stored); err != io.EOF {
		return false
	}
	var want uint32
	err := binary.Read(stream, binary.BigEndian, &want)
	return err == nil && want == checksum.sum() && stream.Len() == 0
}
