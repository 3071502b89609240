package fastpng

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// zeros is as long as anything that isZero is asked about.
var zeros [128]byte

func isZero(data []byte) bool { return bytes.Equal(data, zeros[:len(data)]) }

// An adler is the checksum of a zlib stream (RFC 1950). The standard library's
// takes a byte at a time, which costs as much as inflating a screen does.
type adler struct{ low, high uint64 }

func newAdler() adler { return adler{low: 1} }

func (a adler) sum() uint32 { return uint32(a.high<<16 | a.low) }

func (a *adler) add(data []byte) {
	const (
		modulus = 65521
		// safe is how many bytes can be added before the sums must be reduced.
		safe = 1 << 20
	)
	for part := range slices.Chunk(data, safe) {
		for ; len(part) >= len(zeros); part = part[len(zeros):] {
			a.addBlock(part[:len(zeros)])
		}
		for _, b := range part {
			a.low += uint64(b)
			a.high += a.low
		}
		a.low %= modulus
		a.high %= modulus
	}
}

// addBlock adds bytes eight at a time. A multiplication by four 16-bit weights
// leaves the weighted sum of four bytes in the top 16 bits.
func (a *adler) addBlock(block []byte) {
	const (
		everyOther  = 0x00ff_00ff_00ff_00ff
		ones        = 0x0001_0001_0001_0001
		evenWeights = 0x0008_0006_0004_0002
		oddWeights  = 0x0007_0005_0003_0001
	)
	if isZero(block) {
		a.high += uint64(len(block)) * a.low
		return
	}
	low := a.low
	high := a.high
	for ; len(block) >= 8; block = block[8:] {
		word := binary.LittleEndian.Uint64(block)
		even := word & everyOther
		odd := word >> 8 & everyOther
		high += 8*low + (even*evenWeights+odd*oddWeights)>>48
		low += (even + odd) * ones >> 48
	}
	a.low = low
	a.high = high
}
