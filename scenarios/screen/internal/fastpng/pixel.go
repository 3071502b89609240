package fastpng

import "encoding/binary"

// stretch is how many pixels are passed over at once.
const stretch = 32

// A pixel holds red in its lowest byte, and then green, blue and alpha.
// Its arithmetic is done on each byte apart, modulo 256.
type pixel uint32

const (
	alpha   pixel = 0xff000000
	topBits pixel = 0x80808080
)

func load(row []byte, at int) pixel { return pixel(binary.LittleEndian.Uint32(row[at : at+4 : at+4])) }

func store(row []byte, at int, p pixel) { binary.LittleEndian.PutUint32(row[at:at+4:at+4], uint32(p)) }

func (p pixel) plus(q pixel) pixel { return (p&^topBits + q&^topBits) ^ (p^q)&topBits }

func (p pixel) minus(q pixel) pixel { return ((p | topBits) - q&^topBits) ^ (p^^q)&topBits }

// average rounds down.
func average(p, q pixel) pixel { return p&q + ((p^q)>>1)&^topBits }

// paeth is PNG's predictor of that name (section 9.4).
func paeth(left, above, corner pixel) pixel {
	if above == corner {
		return left
	}
	if left == corner {
		return above
	}
	predicted := paethByte(byte(left), byte(above), byte(corner))
	predicted |= paethByte(byte(left>>8), byte(above>>8), byte(corner>>8)) << 8
	predicted |= paethByte(byte(left>>16), byte(above>>16), byte(corner>>16)) << 16
	if left&above&corner&alpha == alpha {
		return predicted | alpha
	}
	return predicted | paethByte(byte(left>>24), byte(above>>24), byte(corner>>24))<<24
}

// paethByte returns whichever neighbour is nearest to left+above-corner.
// The choice is written as two thresholds, which compile without branches.
func paethByte(left, above, corner byte) pixel {
	low := min(int(left), int(above))
	high := max(int(left), int(above))
	nearest := int(corner)
	threshold := 3*nearest - low - high
	if high <= threshold {
		nearest = low
	}
	if threshold <= low {
		nearest = high
	}
	return pixel(nearest)
}
