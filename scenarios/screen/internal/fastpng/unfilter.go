package fastpng

import "bytes"

// An unfilterer turns a row, as PNG stores it, into RGBA pixels.
type unfilterer struct {
	// channels is the stored bytes of a pixel: 3 or 4.
	channels int
	// absent is alpha if the file has no such channel, and is set in every pixel.
	absent pixel

	filter byte
	// differences has a byte to spare, so that its last pixel can be loaded whole.
	differences []byte
	row, above  []byte
}

func (u *unfilterer) unfilter() {
	width := len(u.row) / 4
	for from := 0; from < width; from += stretch {
		to := min(from+stretch, width)
		if !isZero(u.differences[from*u.channels:to*u.channels]) || !u.repeat(from, to) {
			u.add(from, to)
		}
	}
}

// before returns the pixels to the left of x, in this row and the one above. Beyond the edge they are zero.
func (u *unfilterer) before(x int) (left, corner pixel) {
	if x == 0 {
		return 0, 0
	}
	return load(u.row, 4*x-4), load(u.above, 4*x-4)
}

// repeat fills pixels that are just as the filter predicts, if they repeat a neighbour. It reports whether they do.
func (u *unfilterer) repeat(from, to int) bool {
	row := u.row[4*from : 4*to]
	above := u.above[4*from : 4*to]
	left, corner := u.before(from)
	switch {
	case u.filter == filterUp, u.filter == filterPaeth && left == corner:
		copy(row, above)
	case u.filter == filterSub, u.filter == filterPaeth && isAll(above, corner):
		for at := 0; at < len(row); at += 4 {
			store(row, at, left|u.absent)
		}
	default:
		return false
	}
	return true
}

func isAll(row []byte, p pixel) bool {
	return load(row, 0) == p && bytes.Equal(row[4:], row[:len(row)-4])
}

// add sets each pixel to what the filter predicts, plus its difference.
// Each filter has a loop of its own, which is much faster than choosing at every pixel.
func (u *unfilterer) add(from, to int) {
	row := u.row
	above := u.above
	differences := u.differences
	channels := u.channels
	absent := u.absent
	left, corner := u.before(from)
	switch u.filter {
	case filterNone:
		for x := from; x < to; x++ {
			store(row, 4*x, load(differences, channels*x)|absent)
		}
	case filterSub:
		for x := from; x < to; x++ {
			left = left.plus(load(differences, channels*x)) | absent
			store(row, 4*x, left)
		}
	case filterUp:
		for x := from; x < to; x++ {
			store(row, 4*x, load(above, 4*x).plus(load(differences, channels*x))|absent)
		}
	case filterAverage:
		for x := from; x < to; x++ {
			left = average(left, load(above, 4*x)).plus(load(differences, channels*x)) | absent
			store(row, 4*x, left)
		}
	case filterPaeth:
		for x := from; x < to; x++ {
			up := load(above, 4*x)
			left = paeth(left, up, corner).plus(load(differences, channels*x)) | absent
			store(row, 4*x, left)
			corner = up
		}
	}
}
