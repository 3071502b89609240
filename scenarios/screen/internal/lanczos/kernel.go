package lanczos

import "math"

const lobes = 3

// A kernel is the weights with which a run of source pixels makes one new pixel. They add up to exactly one.
type kernel struct {
	first   int
	weights []int64
}

// end returns the index after the kernel's last source pixel.
func (k kernel) end() int { return k.first + len(k.weights) }

// kernels returns the kernel of each pixel of a line that is resized.
func kernels(from, to int) []kernel {
	scale := float64(from) / float64(to)
	spread := max(scale, 1)
	list := make([]kernel, to)
	var exact []float64
	for i := range list {
		centre := (float64(i) + 0.5) * scale
		first := max(int(math.Round(centre-lobes*spread)), 0)
		end := min(int(math.Round(centre+lobes*spread)), from)
		exact = exact[:0]
		for at := first; at < end; at++ {
			exact = append(exact, lanczos((float64(at)+0.5-centre)/spread))
		}
		list[i] = kernel{first: first, weights: round(exact)}
	}
	return list
}

func lanczos(x float64) float64 {
	if x == 0 {
		return 1
	}
	x *= math.Pi
	third := math.Sin(x / 3)
	whole := third * (3 - 4*third*third) // sin(x)
	return 3 * whole * third / (x * x)
}

// round scales weights to add up to one. It rounds their running total, so that the errors do not build up.
func round(exact []float64) []int64 {
	total := 0.0
	for _, weight := range exact {
		total += weight
	}
	weights := make([]int64, len(exact))
	var running float64
	var given int64
	for i, weight := range exact {
		running += weight
		weights[i] = int64(math.Round(running/total*one)) - given
		given += weights[i]
	}
	return weights
}

// apply returns the kernel's pixel, from source pixels that begin at its first.
func (k kernel) apply(source []colour) colour {
	weights := k.weights
	source = source[:len(weights)]
	var even, odd colour // two sums, so that neither waits for the other
	i := 0
	for ; i < len(weights)-3; i += 4 {
		even += source[i]*colour(weights[i]) + source[i+2]*colour(weights[i+2])
		odd += source[i+1]*colour(weights[i+1]) + source[i+3]*colour(weights[i+3])
	}
	for ; i < len(weights); i++ {
		even += source[i] * colour(weights[i])
	}
	return (even + odd).normalise()
}
