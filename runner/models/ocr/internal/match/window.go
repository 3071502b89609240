package match

import (
	"image"
	"math"
	"slices"
)

// A Choice is the frame that a command is most likely about.
type Choice struct {
	// Match has no Text if the frame was chosen by its name or its focus alone.
	Match
	// Confidence is the chance that the frame is the right one.
	Confidence float64
}

const (
	// leadScale is the lead in score that makes a frame e times as likely as its rival.
	leadScale = 0.12
	// solidScore is the score from which a match is seldom chance. Trust in the
	// best frame grows up to it, from leastTrust to fullTrust.
	solidScore = 1.2
	leastTrust = 0.55
	fullTrust  = 0.97
)

// Choose returns the frame that command is about, or false if the command
// seems to be about something outside every frame.
func (p *Page) Choose(command string) (Choice, bool) {
	around := p.search(parse(command))
	matches := p.find(around)
	// Each frame, and the area outside them all, scores as its best match. A frame with
	// no match can still score by the words that name it, since its target may be an icon.
	var rivals []Match
	for frame := -1; frame < len(p.Frames); frame++ {
		support, context := around.support(frame, image.Rectangle{}, alignment{})
		rival := Match{Frame: frame, Context: context, Score: support + p.prior(frame)}
		i := slices.IndexFunc(matches, func(m Match) bool { return m.Frame == frame })
		if i >= 0 && matches[i].Score >= rival.Score {
			rival = matches[i]
		}
		rivals = append(rivals, rival)
	}
	best := slices.MinFunc(rivals, byScore)
	if best.Frame < 0 {
		return Choice{}, false
	}
	odds := 0.0
	for _, rival := range rivals {
		odds += math.Exp((rival.Score - best.Score) / leadScale)
	}
	trust := leastTrust + (fullTrust-leastTrust)*min(best.Score/solidScore, 1)
	return Choice{Match: best, Confidence: trust / odds * p.Frames[best.Frame].Certainty}, true
}
