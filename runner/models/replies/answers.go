package replies

import (
	"slices"

	"github.com/focusbench/focusbench/runner/models/replies/internal/lexicon"
)

// A stance is what a reply, or a statement in it, says to the question that was asked.
type stance uint8

const (
	silent   stance = iota // nothing
	given                  // here is the answer
	absent                 // it is not there
	unusable               // something else, or something in doubt
)

// An answer has a value if its stance is given.
type answer[T comparable] struct {
	stance stance
	value  T
}

// doubts are the cues that keep a sentence from giving an answer.
const doubts = lexicon.Refusal | lexicon.Negation | lexicon.Hedge | lexicon.OtherAction

// settle returns the answer that a reply's statements give, each of which read interprets.
// It is silent if only prose could hold one.
func settle[T comparable](o outline, read func(script []action) answer[T]) answer[T] {
	o = o.joinScripts()
	start := o.announced()
	if found := settleFrom(o, start, read); found.stance != silent || start == 0 {
		return found
	}
	// A heading may also follow the answer, with nothing of note behind it.
	if rest := o[start:]; rest.holds(mention) || rest.cues().Has(doubts|lexicon.Absent) {
		return answer[T]{}
	}
	return settleFrom(o, 0, read)
}

func settleFrom[T comparable](o outline, start int, read func([]action) answer[T]) answer[T] {
	var last answer[T]
	at := 0
	for i := start; i < len(o); i++ {
		if o[i].kind != statement {
			continue
		}
		next := read(o[i].script)
		if next.stance == silent {
			continue
		}
		if last.stance != silent && next != last && !o.supersedes(i, at, last.stance) {
			return answer[T]{stance: unusable}
		}
		last = next
		at = i
	}
	if last.stance == given && !o.stands(at) {
		return answer[T]{stance: unusable}
	}
	return last
}

// supersedes reports whether the statement at i replaces a different one before it, rather than rivals it.
func (o outline) supersedes(i, earlier int, was stance) bool {
	const longestLead = 20 // parts
	lead := o[max(0, earlier-longestLead):earlier].lastSentence().cues()
	between := o[earlier:i].cues()
	switch {
	case between.Has(lexicon.Correction):
		return true
	case between.Has(lexicon.Alternative | lexicon.Sequence), lead.Has(lexicon.Alternative):
		return false
	}
	return was != unusable && (!o[earlier].isCalled() || !o[i].isCalled())
}

// stands reports whether the prose around the part at i lets it be the answer.
func (o outline) stands(i int) bool {
	lead := o[:i].lastSentence()
	after := o[i+1:]
	if o[i].startsLine {
		// A line that ends in a colon leads up to it, and may well be reasoning.
		if lead.afterTurn().cues().Has(lexicon.Refusal | lexicon.Negation) {
			return false
		}
	} else if lead.isDoubtful() {
		return false
	}
	if after.firstSentence().isDoubtful() || after.cues().Has(lexicon.Refusal|lexicon.Correction) {
		return false
	}
	if len(after) > 0 && after[0].cue.Has(lexicon.Alternative) {
		return false
	}
	if o[i].isCalled() {
		return true
	}
	// A bare place takes its action from the prose next to it.
	before := o[:i].trimEnd()
	previous := before.lastSentence()
	heading := len(before) - len(previous) - 1
	if heading >= 0 && o[heading].kind == actionHeading && previous.isDoubtful() {
		return false
	}
	nearby := previous.afterTurn().cues() | after.cues()
	return !nearby.Has(lexicon.OtherAction) && !endsRefusing(before.phrases())
}

// endsRefusing reports whether prose refuses, and does not go on to a firm conclusion.
func endsRefusing(phrases []lexicon.Cue) bool {
	refused := false
	refusing := false
	for _, cue := range phrases {
		switch {
		case cue.Has(lexicon.Refusal), refused && cue.Has(lexicon.Hedge):
			refused = true
			refusing = true
		case cue.Has(lexicon.Turn | lexicon.Correction):
			refusing = false
		}
	}
	return refusing
}

// joinScripts makes one statement of calls that follow each other with no word between.
func (o outline) joinScripts() outline {
	var joined outline
	open := -1
	for _, p := range o {
		switch {
		case p.isCalled() && open >= 0:
			joined[open].script = append(joined[open].script, p.script...)
			continue
		case p.isCalled():
			open = len(joined)
			p.script = slices.Clone(p.script)
		case p.kind != stop && p.kind != actionHeading:
			open = -1
		}
		joined = append(joined, p)
	}
	return joined
}

func (p part) isCalled() bool { return p.kind == statement && p.script[0].called }

func (p part) isHeading() bool { return p.kind == answerHeading || p.kind == actionHeading }

func (p part) endsSentence() bool { return p.kind == stop || p.isHeading() }

// announced returns where the answer starts: after the last "Answer:" and the first "Action:" behind that, or at 0.
func (o outline) announced() int {
	start := len(o) - len(o.afterLast(func(p part) bool { return p.kind == answerHeading }))
	return start + 1 + slices.IndexFunc(o[start:], func(p part) bool { return p.kind == actionHeading })
}

func (o outline) afterLast(test func(part) bool) outline {
	for i, p := range slices.Backward(o) {
		if test(p) {
			return o[i+1:]
		}
	}
	return o
}

func (o outline) lastSentence() outline { return o.afterLast(part.endsSentence) }

func (o outline) afterTurn() outline {
	return o.afterLast(func(p part) bool { return p.cue.Has(lexicon.Turn) })
}

func (o outline) firstSentence() outline {
	if end := slices.IndexFunc(o, part.endsSentence); end >= 0 {
		return o[:end]
	}
	return o
}

// trimEnd returns o without the stops and headings at its end.
func (o outline) trimEnd() outline {
	for len(o) > 0 && o[len(o)-1].endsSentence() {
		o = o[:len(o)-1]
	}
	return o
}

func (o outline) holds(kind partKind) bool {
	return slices.ContainsFunc(o, func(p part) bool { return p.kind == kind })
}

func (o outline) phrases() []lexicon.Cue {
	var cues []lexicon.Cue
	for _, p := range o {
		if p.kind == phrase {
			cues = append(cues, p.cue)
		}
	}
	return cues
}

func (o outline) cues() lexicon.Cue {
	var all lexicon.Cue
	for _, p := range o {
		all |= p.cue
	}
	return all
}

// isDoubtful reports whether o refuses, negates, hedges or asks for something other than a click.
func (o outline) isDoubtful() bool {
	verb := slices.IndexFunc(o, func(p part) bool { return p.cue.Has(lexicon.Click | lexicon.Typing) })
	return o.cues().Has(doubts) || verb >= 0 && o[verb].cue.Has(lexicon.Typing)
}

// saysAbsent reports whether the answer is no more than words such as "Not found".
func (o outline) saysAbsent() bool {
	rest := o[o.announced():].trimEnd()
	return len(rest) == 1 && rest[0].cue.Has(lexicon.Absent)
}
