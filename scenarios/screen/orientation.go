package screen

import (
	"encoding/binary"
	"image"
	"io"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// An Orientation is the value of an image's EXIF orientation tag, from 2 to 8.
// It is 0 if the image is stored upright, which a missing or damaged tag also means.
type Orientation int

// A turn says where an upright pixel is stored: its x and y are swapped, and then each is counted from the far edge.
type turn struct{ swap, mirrorX, mirrorY bool }

// turns holds what each orientation asks of a viewer.
var turns = map[Orientation]turn{
	2: {mirrorX: true},
	3: {mirrorX: true, mirrorY: true},
	4: {mirrorY: true},
	5: {swap: true},
	6: {swap: true, mirrorY: true},
	7: {swap: true, mirrorX: true, mirrorY: true},
	8: {swap: true, mirrorX: true},
}

func (o Orientation) size(stored geom.Size) geom.Size {
	if turns[o].swap {
		return geom.Size{W: stored.H, H: stored.W}
	}
	return stored
}

// apply returns an image, whose origin is at (0,0), upright.
func (o Orientation) apply(img *image.RGBA) *image.RGBA {
	t, turned := turns[o]
	if !turned {
		return img
	}
	stored := geom.Size{W: img.Rect.Dx(), H: img.Rect.Dy()}
	upright := image.NewRGBA(o.size(stored).Box().Rect())
	for y := range upright.Rect.Dy() {
		for x := range upright.Rect.Dx() {
			from := t.source(image.Pt(x, y), stored)
			upright.SetRGBA(x, y, img.RGBAAt(from.X, from.Y))
		}
	}
	return upright
}

func (t turn) source(p image.Point, stored geom.Size) image.Point {
	if t.swap {
		p = image.Pt(p.Y, p.X)
	}
	if t.mirrorX {
		p.X = stored.W - 1 - p.X
	}
	if t.mirrorY {
		p.Y = stored.H - 1 - p.Y
	}
	return p
}

// exifPrefix comes before EXIF data in a JPEG file. Some programs write it in other formats too.
const exifPrefix = "Exif\x00\x00"

func hasExifPrefix(data io.ReaderAt) bool {
	prefix, _ := bytesAt(data, 0, len(exifPrefix))
	return string(prefix) == exifPrefix
}

// exifOrientation reads EXIF data, or a TIFF file, which has the same layout (TIFF 6.0, section 2).
func exifOrientation(data io.ReaderAt) Orientation {
	const (
		entrySize      = 12
		orientationTag = 0x0112
		longType       = 4
	)
	if hasExifPrefix(data) {
		data = from(data, int64(len(exifPrefix)))
	}
	head, _ := bytesAt(data, 0, 8)
	var order binary.ByteOrder
	switch string(head[:4]) {
	case "II*\x00":
		order = binary.LittleEndian
	case "MM\x00*":
		order = binary.BigEndian
	default:
		return 0
	}
	directory := int64(order.Uint32(head[4:]))
	count, _ := bytesAt(data, directory, 2)
	for i := range int64(order.Uint16(count)) {
		entry, ok := bytesAt(data, directory+2+i*entrySize, entrySize)
		if !ok {
			break
		}
		if order.Uint16(entry) != orientationTag {
			continue
		}
		o := Orientation(order.Uint16(entry[8:]))
		if order.Uint16(entry[2:]) == longType {
			o = Orientation(order.Uint32(entry[8:]))
		}
		if _, known := turns[o]; known {
			return o
		}
	}
	return 0
}

// jpegOrientation reads the first EXIF segment of a JPEG file.
func jpegOrientation(file io.ReaderAt) Orientation {
	const (
		marker      = 0xff
		app1        = 0xe1
		startOfScan = 0xda
	)
	// After two bytes, each segment is a marker, a kind, a length that counts itself, and data.
	for offset := int64(2); ; {
		head, ok := bytesAt(file, offset, 4)
		if !ok {
			return 0
		}
		if padding := head[0] != marker || head[1] == marker || head[1] == 0; padding {
			offset++
			continue
		}
		if head[1] == startOfScan {
			return 0
		}
		length := int64(binary.BigEndian.Uint16(head[2:]))
		data := io.NewSectionReader(file, offset+4, max(length-2, 0))
		if head[1] == app1 && hasExifPrefix(data) {
			return exifOrientation(data)
		}
		offset += 2 + length
	}
}
