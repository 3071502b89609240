package batch

import (
	"fmt"
	"math"
)

// A queue is what has been learnt of how much a provider takes of one model at once.
type queue struct {
	// room is the most requests to submit in a round.
	room int
	// taken and refused count this round's requests, and refusal is the provider's reason.
	taken, refused int
	refusal        string
	// unmade counts the calls in a row that failed and made no batch.
	unmade int
}

func (d *Desk) queueOf(m *Model) *queue {
	if d.queues[m.Name] == nil {
		d.queues[m.Name] = &queue{room: math.MaxInt32}
	}
	return d.queues[m.Name]
}

// withinQueues returns the first items of each model that its queue has room for.
func (d *Desk) withinQueues(items []*item) []*item {
	var kept []*item
	counts := map[*Model]int{}
	for _, it := range items {
		m := it.kind.model
		counts[m]++
		if counts[m] <= d.queueOf(m).room {
			kept = append(kept, it)
		}
	}
	return kept
}

// noteFull notes that the provider had no room for a batch.
func (d *Desk) noteFull(m *Model, job Job, reason string) {
	q := d.queueOf(m)
	q.refused += job.Requests
	q.refusal = m.Policy.OneLine(reason)
	d.say(m, "the provider's queue has no room for %s: %s", requests(job.Requests), reason)
}

// adjustQueues sets the room for the next round by what this round's batches met.
func (d *Desk) adjustQueues() error {
	for name, q := range d.queues {
		switch {
		case q.refused == 0:
			q.room += min(q.room/2+1, math.MaxInt32-q.room) // other work may have left the queue
		case q.taken > 0:
			q.room = q.taken
		case q.refused > 1:
			q.room = q.refused / 2
		default:
			const format = "%s: the provider's queue has no room for even one request: %s"
			return fmt.Errorf(format, d.models[name].Label, q.refusal)
		}
		q.taken = 0
		q.refused = 0
	}
	return nil
}
