package screen

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
)

// Verify returns an error if the screen's file is cut off or damaged. A PNG is
// checked by its checksums, which is many times faster than decoding it.
func (s *Screen) Verify() error {
	if s.file.Format != "png" {
		_, err := s.Pixels()
		return err
	}
	// After the signature, each chunk is a length, a type, data and a checksum.
	const framing = 12
	for rest := s.file.Data[len(pngSignature):]; len(rest) >= framing; {
		length := binary.BigEndian.Uint32(rest)
		if uint64(length) > uint64(len(rest)-framing) {
			break
		}
		end := 8 + int(length)
		if crc32.ChecksumIEEE(rest[4:end]) != binary.BigEndian.Uint32(rest[end:]) {
			break
		}
		if string(rest[4:8]) == "IEND" {
			return nil
		}
		rest = rest[end+4:]
	}
	return errors.New("the PNG file is cut off or damaged")
}
