package tesseract

import (
	"encoding/binary"
	"image"
)

// The TIFF 6.0 tags of an uncompressed grey image.
const (
	tagWidth         = 256
	tagHeight        = 257
	tagBitsPerSample = 258
	tagPhotometric   = 262
	tagStripOffset   = 273
	tagStripBytes    = 279

	typeLong    = 4
	blackIsZero = 1
)

// encodePages returns a TIFF file with a page per image: the one way to pass
// Tesseract many images on a pipe. x/image/tiff writes only single pages.
func encodePages(pages []*image.Gray) []byte {
	order := binary.LittleEndian
	file := []byte("II*\x00\x00\x00\x00\x00")
	for _, page := range pages {
		start := len(file)
		link := start - 4 // the file so far ends with the link to this page
		size := page.Rect.Size()
		for y := range size.Y {
			file = append(file, page.Pix[y*page.Stride:][:size.X]...)
		}
		if len(file)%2 == 1 {
			file = append(file, 0) // a directory starts on a word boundary
		}
		order.PutUint32(file[link:], uint32(len(file)))
		directory := [][2]int{
			{tagWidth, size.X}, {tagHeight, size.Y}, {tagBitsPerSample, 8},
			{tagPhotometric, blackIsZero}, {tagStripOffset, start}, {tagStripBytes, size.X * size.Y},
		}
		file = order.AppendUint16(file, uint16(len(directory)))
		for _, entry := range directory {
			file = order.AppendUint16(file, uint16(entry[0]))
			file = order.AppendUint16(file, typeLong)
			file = order.AppendUint32(file, 1)
			file = order.AppendUint32(file, uint32(entry[1]))
		}
		file = order.AppendUint32(file, 0) // the link to the next page
	}
	return file
}
