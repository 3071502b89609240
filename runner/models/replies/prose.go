package replies

import (
	"math"
	"slices"

	"github.com/focusbench/focusbench/runner/models/replies/internal/lexicon"
	"github.com/focusbench/focusbench/runner/models/replies/internal/syntax"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// placed returns the answer that a place gives.
func placed(m mark) answer[mark] {
	switch {
	case m.isNowhere():
		return answer[mark]{stance: absent}
	case m.isReversed():
		return answer[mark]{stance: unusable}
	}
	return answer[mark]{stance: given, value: m}
}

// bare reads a place that is the whole reply, or all that follows its heading.
func (o outline) bare() answer[mark] {
	start := o.announced()
	rest := o[start:].trimEnd()
	for len(rest) > 0 && rest[0].kind == stop {
		rest = rest[1:]
		start++
	}
	switch {
	case len(rest) != 1 || rest[0].kind != mention:
		return answer[mark]{}
	case !rest[0].place.isNowhere() && !o.stands(start):
		return answer[mark]{stance: unusable}
	}
	return placed(*rest[0].place)
}

// captioned reads Save[[3, 4]] and Save(1, 2),(3, 4), which remain when a server strips a model's special tokens.
// The caption repeats the user's command, so a "not" or a "scroll" in it says nothing about the answer.
func captioned(nodes []syntax.Node) answer[mark] {
	nodes = syntax.Trim(nodes)
	if len(nodes) < 2 || lineEnd(nodes) < len(nodes) {
		return answer[mark]{}
	}
	last := nodes[len(nodes)-1]
	caption := nodes[:len(nodes)-1]
	place := []syntax.Node{last}
	if call := len(nodes) - 3; call >= 0 && nodes[call].Kind == syntax.Call && nodes[call+1].Is(",") && isPair(last) {
		caption = append(slices.Clone(nodes[:call]), syntax.Node{Kind: syntax.Word, Text: nodes[call].Text})
		place = slices.Concat(nodes[call].Items, place)
	} else if !last.Glued || last.Text != "[" || len(last.Items) != 1 || last.Items[0].Kind != syntax.Group {
		return answer[mark]{}
	}
	m, ok := listedPlace(place)
	text := syntax.Field{Value: caption}.Text()
	if !ok || lexicon.Only(text, lexicon.OtherAction) || lexicon.In(text).Has(lexicon.Refusal) || len(structures(caption)) > 0 {
		return answer[mark]{}
	}
	return placed(m)
}

// inProse reads the one place that a reply's prose points at, in a picture whose far corner is extent.
func (o outline) inProse(extent geom.Size) answer[mark] {
	start := o.announced()
	prose := slices.DeleteFunc(o[start:].joinRanges(), func(p part) bool {
		return p.kind == mention && describesPicture(*p.place, extent)
	}).trimEnd()
	places := prose.places()
	switch {
	case len(places) == 0:
		return answer[mark]{}
	case len(places) == 1 && places[0].isNowhere():
		return answer[mark]{stance: absent}
	case o.cues().Has(lexicon.Refusal), prose.cues().Has(lexicon.OtherAction):
		return answer[mark]{stance: unusable}
	case prose.endsInPlace():
		return placed(*prose[len(prose)-1].place)
	case prose.isDoubtful(), prose.isUnfinished(), prose.cues().Has(lexicon.Correction):
		return answer[mark]{stance: unusable}
	}
	if m, ok := centreAmong(places); ok {
		return placed(m)
	}
	if clicked := prose.clicked(); len(clicked) == 1 && !prose.cues().Has(lexicon.Alternative) {
		return placed(clicked[0])
	}
	return answer[mark]{stance: unusable}
}

// describesPicture reports whether m runs between the picture's origin and its far corner, or is one of them.
// A reply may repeat these from the prompt.
func describesPicture(m mark, extent geom.Size) bool {
	isCorner := func(x, y float64) bool { return x == 0 && y == 0 || x == float64(extent.W) && y == float64(extent.H) }
	return isCorner(m.x0, m.y0) && isCorner(m.x1, m.y1)
}

// joinRanges returns a copy of o in which "(1, 2) to (3, 4)" is one box.
func (o outline) joinRanges() outline {
	var joined outline
	for _, p := range o {
		from := len(joined) - 2
		if p.isPoint() && from >= 0 && joined[from].isPoint() && joined[from+1].cue.Has(lexicon.Range) {
			joined[from].place = new(joined[from].place.to(*p.place))
			joined = joined[:from+1]
			continue
		}
		joined = append(joined, p)
	}
	return joined
}

func (p part) isPoint() bool { return p.kind == mention && p.place.isPoint() }

// places returns the different places that o mentions.
func (o outline) places() []mark {
	var places []mark
	seen := map[mark]bool{}
	for _, p := range o {
		if p.kind == mention && !seen[*p.place] {
			seen[*p.place] = true
			places = append(places, *p.place)
		}
	}
	return places
}

// endsInPlace reports whether o is reasoning that ends firmly, and then a place on a line of its own.
func (o outline) endsInPlace() bool {
	last := len(o) - 1
	startsLine := func(p part) bool { return p.kind == mention && p.startsLine }
	if !startsLine(o[last]) || slices.ContainsFunc(o[:last], startsLine) {
		return false
	}
	ending := o[:last].trimEnd().lastSentence().afterTurn()
	return !ending.isDoubtful() && !ending.cues().Has(lexicon.Alternative|lexicon.Sequence)
}

// isUnfinished reports whether o is labelled as thought, or breaks off at a word such as "but".
func (o outline) isUnfinished() bool {
	const leadsOn = lexicon.Dangling | lexicon.Turn | lexicon.Sequence | lexicon.Alternative | lexicon.Range
	return o.cues().Has(lexicon.Thought) || o[len(o)-1].cue.Has(leadsOn)
}

// clicked returns the places that come just after a word such as "click".
func (o outline) clicked() []mark {
	const reach = 3 // as in "click it at (3, 4)"
	var mentions outline
	for i, p := range o {
		before := o[max(0, i-reach):i].afterLast(func(p part) bool { return p.kind != phrase })
		if p.kind == mention && before.cues().Has(lexicon.Click) {
			mentions = append(mentions, p)
		}
	}
	return mentions.places()
}

// centreAmong returns the one place that the others only describe: a point with its box, or with the box's corners.
func centreAmong(places []mark) (mark, bool) {
	if len(places) == 1 {
		return places[0], true
	}
	if len(places) > 3 {
		return mark{}, false
	}
	for i, point := range places {
		others := slices.Delete(slices.Clone(places), i, i+1)
		outside := slices.ContainsFunc(others, func(box mark) bool { return box.isPoint() || !box.contains(point) })
		if point.isPoint() && (!outside || len(others) == 2 && isMiddle(point, others[0].to(others[1]))) {
			return point, true
		}
	}
	return mark{}, false
}

// isMiddle allows for rounding. Points in one row or column are more likely a list of controls.
func isMiddle(point, box mark) bool {
	near := func(v, from, to float64) bool { return from < to && math.Abs(v-(from+to)/2) <= (to-from)/20 }
	return near(point.x0, box.x0, box.x1) && near(point.y0, box.y0, box.y1)
}
