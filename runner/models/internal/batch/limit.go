package batch

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/spend"

	"github.com/focusbench/focusbench/runner/models/chat"
)

func (e entry) dollars() float64 { return *cmp.Or(e.USD, new(0.0)) }

// A class is the requests whose costs say something about one another.
type class struct {
	model      string
	hasPicture bool
}

func classOf(model string, stage focus.Stage) class { return class{model, stage != focus.Choose} }

// costs are what the answered requests of a class have cost.
type costs struct {
	highest float64
	// leastRatio is the lowest ratio of a cost to its estimate. Above 1, the estimates are all too low.
	leastRatio float64
}

// most returns the most that a request is likely to cost.
func (c costs) most(q spend.Quote) float64 {
	return max(q.Ceiling+q.Expected*max(0, c.leastRatio-1), c.highest)
}

// spending is what a run's batches have cost.
type spending struct {
	total float64
	seen  map[class]costs
	// unknown is a model that gave a response with no price, if there is one.
	unknown *Model
}

func (d *Desk) spending() spending {
	s := spending{seen: map[class]costs{}}
	for _, r := range d.records {
		for _, e := range r.Entries {
			s.total += e.dollars()
			if e.Body == "" {
				continue
			}
			if e.USD == nil {
				s.unknown = d.models[r.Model]
			}
			s.learn(classOf(r.Model, e.Stage), e)
		}
	}
	return s
}

func (s spending) learn(of class, e entry) {
	ratio := 1.0
	if e.Expected > 0 {
		ratio = e.dollars() / e.Expected
	}
	c, isKnown := s.seen[of]
	if !isKnown || ratio < c.leastRatio {
		c.leastRatio = ratio
	}
	c.highest = max(c.highest, e.dollars())
	s.seen[of] = c
}

// affordable returns the first items that the limit has room for even if every reply is long.
// When it has room for none, they go one at a time, so a run passes it by one request at most.
func (d *Desk) affordable(items []*item) ([]*item, error) {
	if math.IsInf(d.limit, 1) {
		return items, nil
	}
	spent := d.spending()
	if spent.unknown != nil {
		return nil, fmt.Errorf("--max-cost cannot be kept: %s reported no usage, or cached tokens that have no price; "+
			"drop the limit, or start anew with --prices", spent.unknown.Label)
	}
	items = spent.oneOfEachUnseen(items)
	left := d.limit - spent.total
	reserved := 0.0
	for i, it := range items {
		seen := spent.seen[it.class()]
		reserved += seen.most(it.quote) * it.callsToCome()
		if reserved <= left {
			continue
		}
		if i == 0 && !d.mayGoAlone(it, left, seen.highest) {
			return nil, d.exhausted(spent.total)
		}
		return items[:max(i, 1)], nil
	}
	return items, nil
}

// oneOfEachUnseen keeps only the first item of a class that has no answer yet, since a quote can be far too low.
func (s spending) oneOfEachUnseen(items []*item) []*item {
	var kept []*item
	taken := map[class]bool{}
	for _, it := range items {
		if _, isKnown := s.seen[it.class()]; isKnown || !taken[it.class()] {
			kept = append(kept, it)
		}
		taken[it.class()] = true
	}
	return kept
}

func (it *item) class() class { return classOf(it.kind.model.Name, it.stage) }

// callsToCome allows for the call that follows the finding of a window.
func (it *item) callsToCome() float64 {
	if it.stage == focus.Locate {
		return 1
	}
	return 2
}

// mayGoAlone lets a trial finish while anything is left, and one begin if it is likely to fit.
func (d *Desk) mayGoAlone(it *item, left, highest float64) bool {
	const rounding = 1e-9
	if left <= d.limit*rounding {
		return false
	}
	return d.hasBegun(it) || highest*it.callsToCome() <= left*(1+rounding)
}

func (d *Desk) hasBegun(it *item) bool {
	_, begun := d.round.paid[it.asker]
	return begun
}

// begunFirst returns the round's items, with those of the trials that have been paid for in part first.
func (d *Desk) begunFirst() []*item {
	isNew := func(it *item) bool { return !d.hasBegun(it) }
	begun := slices.DeleteFunc(slices.Clone(d.round.items), isNew)
	return append(begun, slices.DeleteFunc(slices.Clone(d.round.items), d.hasBegun)...)
}

func (d *Desk) exhausted(spent float64) error {
	unfinished := 0.0
	counted := map[chat.Asker]bool{}
	for _, it := range d.round.items {
		if !counted[it.asker] {
			unfinished += d.round.paid[it.asker]
		}
		counted[it.asker] = true
	}
	message := fmt.Sprintf("$%.4f is spent or possibly billed", spent)
	if unfinished > 0 {
		message += fmt.Sprintf(", $%.4f of it on trials that are not yet whole", unfinished)
	}
	return fmt.Errorf("%s, and another request could pass --max-cost; raise it to go on", message)
}
