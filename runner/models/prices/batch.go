package prices

import "strings"

// AtBatchRate returns the list as it holds for batch APIs, which charge half.
func (l List) AtBatchRate() List {
	l.batch = true
	l.Source += ", at the batch rate"
	return l
}

func (p Price) inBatch(model string) Price {
	half := func(usd *float64) *float64 {
		if usd == nil {
			return nil
		}
		return new(*usd / 2)
	}
	p.Input = half(p.Input)
	p.Output = half(p.Output)
	p.CacheWrite = half(p.CacheWrite)
	if !strings.HasPrefix(model, "gemini:") { // Google does not discount what it has cached
		p.Cached = half(p.Cached)
	}
	return p
}
