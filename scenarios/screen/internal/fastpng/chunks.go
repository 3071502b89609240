// Package fastpng reads and writes the kind of PNG file that screenshots come in:
// 8-bit colour, not interlaced. Most of a screen is like the pixels above or beside
// it, which PNG stores as zeros, and this package passes over those in bulk.
package fastpng

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
)

// Signature begins every PNG file.
const Signature = "\x89PNG\r\n\x1a\n"

// The colour types that this package knows.
const (
	typeRGB  = 2
	typeRGBA = 6
)

// The filters, by which each row says what its bytes are differences from (PNG, section 9).
const (
	filterNone = iota
	filterSub
	filterUp
	filterAverage
	filterPaeth
)

// In a file, a chunk is a length, a kind, data and a checksum.
type chunk struct {
	kind string
	data []byte
}

const chunkFraming = 12

var errDamaged = errors.New("the PNG file is cut off or damaged")

// Verify returns an error unless a PNG file of any kind is whole, and its chunks match their checksums.
func Verify(file []byte) error {
	_, err := readChunks(file)
	return err
}

// readChunks returns the chunks of a file, up to and with the one that ends it.
func readChunks(file []byte) ([]chunk, error) {
	if len(file) < len(Signature) || string(file[:len(Signature)]) != Signature {
		return nil, errDamaged
	}
	var chunks []chunk
	for rest := file[len(Signature):]; len(rest) >= chunkFraming; {
		length := binary.BigEndian.Uint32(rest)
		if uint64(length) > uint64(len(rest)-chunkFraming) {
			break
		}
		end := 8 + int(length)
		if crc32.ChecksumIEEE(rest[4:end]) != binary.BigEndian.Uint32(rest[end:]) {
			break
		}
		c := chunk{kind: string(rest[4:8]), data: rest[8:end]}
		chunks = append(chunks, c)
		if c.kind == "IEND" {
			return chunks, nil
		}
		rest = rest[end+4:]
	}
	return nil, errDamaged
}

// writeChunks returns the file that consists of chunks.
func writeChunks(chunks ...chunk) []byte {
	size := 0
	for _, c := range chunks {
		size += chunkFraming + len(c.data)
	}
	file := slices.Grow([]byte(Signature), size)
	for _, c := range chunks {
		file = binary.BigEndian.AppendUint32(file, uint32(len(c.data)))
		start := len(file)
		file = append(file, c.kind...)
		file = append(file, c.data...)
		file = binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
	}
	return file
}
