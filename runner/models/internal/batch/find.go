package batch

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
)

// find looks for the batch of a record that has no name, and sets the name if there is one. A provider may
// still be at work on a call whose caller has gone, so a batch has the model's timeout in which to appear.
func (d *Desk) find(ctx context.Context, m *Model, r *record) error {
	d.say(m, "checking whether a batch of %s was made", requests(r.Requests))
	giveUp := time.Now().Add(m.Policy.Timeout + min(0, time.Until(r.Deadline)))
	others := map[string]bool{}
	for _, known := range d.records {
		others[known.Name] = true
	}
	for pauses := newPauses(); ; {
		isLast := time.Now().After(giveUp)
		var names []string
		err := d.retry(ctx, m, patiently, 0, func(ctx context.Context) (err error) {
			names, err = m.Service.Find(ctx, r.Job)
			return err
		})
		if err != nil {
			return err
		}
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return others[name] }) {
			isOurs, err := d.confirm(ctx, m, r, name)
			if err != nil {
				return err
			}
			if isOurs {
				r.Name = name
				return nil
			}
			others[name] = true
		}
		if isLast {
			return nil
		}
		if err := pause(ctx, min(pauses.NextBackOff(), time.Until(giveUp))); err != nil {
			return err
		}
	}
}

// confirm reports whether the named batch is the record's. Only the results of an untagged one can tell.
func (d *Desk) confirm(ctx context.Context, m *Model, r *record, name string) (bool, error) {
	if !m.Service.Traits().Untagged {
		return true, nil
	}
	d.say(m, "batch %s may be the one; its results will tell", name)
	_, results, err := d.outcome(ctx, m, name, r.Requests)
	if err != nil {
		return false, err
	}
	if len(results) == 0 {
		return false, fmt.Errorf("batch %s has no results", name)
	}
	return strings.HasPrefix(results[0].ID, r.Tag), nil
}

// identify gives a record its batch's name or, if no batch was made, drops it.
func (d *Desk) identify(ctx context.Context, m *Model, r *record) error {
	err := d.find(ctx, m, r)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if err != nil {
		const format = "%w\nresume to look again, or look in the provider's console for a batch of %s " +
			"from just before %s; if there is none, delete %s and resume"
		cause := m.stop(ctx, "cannot tell whether a batch was made", err)
		return fmt.Errorf(format, cause, requests(r.Requests), r.Deadline.UTC().Format(time.RFC3339), r.path)
	}
	if r.Name != "" {
		d.say(m, "found it, as batch %s", r.Name)
		return r.save()
	}
	d.say(m, "it was not made")
	if err := d.drop(ctx, r); err != nil {
		return err
	}
	if r.failure == nil {
		return nil
	}
	q := d.queueOf(m)
	q.unmade++
	if q.unmade > m.Policy.Retries {
		return m.notSubmitted(ctx, r.failure)
	}
	return nil
}
