package lanczos

import "encoding/binary"

// A colour holds red, green and blue in lanes of 21 bits, so that one multiplication weighs all three.
// A lane has 12 bits for a weight's fraction, 8 for a level, and one for the filter's overshoot.
type colour int64

const (
	laneBits     = 21
	fractionBits = 12
	// one is the weight that keeps a colour as it is.
	one = 1 << fractionBits
	// eachLane, times a number, has that number in every lane.
	eachLane = 1 | 1<<laneBits | 1<<(2*laneBits)
)

func colourOf(rgba []byte) colour {
	p := colour(binary.LittleEndian.Uint32(rgba))
	return p&0xff | p&0xff00<<(laneBits-8) | p&0xff0000<<(2*laneBits-16)
}

// put writes c as an opaque RGBA pixel.
func (c colour) put(rgba []byte) {
	binary.LittleEndian.PutUint32(rgba, uint32(c&0xff|c>>(laneBits-8)&0xff00|c>>(2*laneBits-16)&0xff0000)|0xff000000)
}

// normalise turns a weighted sum into a colour: it rounds each lane, and clamps it to between 0 and 255.
// The filter overshoots by less than 128 levels, so a lane that is raised by 128 is between 0 and 511.
func (c colour) normalise() colour {
	raised := (c + eachLane*(128*one+one/2)) >> fractionBits
	has256 := raised >> 8 & eachLane
	has128 := raised >> 7 & eachLane
	notUnder := (has256 | has128) * 0xff
	over := (has256 & has128) * 0xff
	return (raised^eachLane*128)&notUnder | over
}
