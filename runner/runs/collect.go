package runs

import (
	"cmp"
	"fmt"
	"slices"
)

// A Line says where a trial is stored, so that [Reader.Trial] can read it again.
type Line struct {
	Outcome Outcome
	Repeat  int

	offset      int64
	size        int32
	part, build uint16
}

func (l Line) line() Line { return l }

// A Row is what a caller keeps of a trial: a struct that embeds [Line].
type Row interface{ line() Line }

// A Table holds what [Collect] kept of a run.
type Table[S any, R Row] struct {
	// Scenarios are those of the run, or of the shard.
	Scenarios []*S
	// Rows holds the latest row of each trial, by variant, scenario and repeat.
	Rows [][][]R
	// Missing counts the trials that were planned and have not been made.
	Missing int
	// Builds lists the builds that made the trials, in order of name.
	Builds []string
	Memory []Footprint
	// Paid and PossiblyBilled are as in [Run].
	Paid, PossiblyBilled float64
}

// Collect reads a run, finished or not, and keeps only what scenario and trial
// return. They are called from one goroutine, and must not keep their pointers.
// It ignores a half-written last trial, which is what a crash leaves, and refuses any other damage.
func Collect[S any, R Row](
	r *Reader, scenario func(l *Label, digest string) *S, trial func(*S, *Trial, Line) R,
) (*Table[S, R], error) {
	c := collector[S, R]{Reader: r, table: new(Table[S, R]), reduce: trial}
	if err := c.readLabels(scenario); err != nil {
		return nil, err
	}
	for range r.Variants {
		c.table.Rows = append(c.table.Rows, make([][]R, len(c.table.Scenarios)))
	}
	c.table.Missing = len(c.table.Scenarios) * len(r.Variants) * r.Repeats
	for i := range r.parts {
		if err := c.readPart(i); err != nil {
			return nil, err
		}
	}
	c.table.Builds = c.buildsInUse()
	return c.table, nil
}

// outcomes lets all rows share four strings.
var outcomes = []Outcome{Hit, Miss, Unparsable, Error}

type collector[S any, R Row] struct {
	*Reader
	table  *Table[S, R]
	reduce func(*S, *Trial, Line) R
	// scenarios has the index of each scenario in the table, by its ID.
	scenarios map[string]int
	builds    []string
}

func (c *collector[S, R]) readLabels(reduce func(*Label, string) *S) error {
	var all []*S
	var identities []identity
	var screens []string
	err := c.Labels(func(l *Label) error {
		digest := l.Digest()
		all = append(all, reduce(l, digest))
		identities = append(identities, identity{l.ID, digest})
		if c.Shard.Count > 0 {
			screens = append(screens, l.screenKey())
		}
		return nil
	})
	if err != nil {
		return err
	}
	c.scenarios = make(map[string]int, len(all))
	inShard := c.Shard.holder(screens)
	for i, s := range all {
		if c.loaded != nil || c.Shard.Count == 0 || inShard(screens[i]) {
			c.scenarios[identities[i].id] = len(c.table.Scenarios)
			c.table.Scenarios = append(c.table.Scenarios, s)
		}
	}
	if c.loaded == nil && datasetOf(c.Dataset.Name, identities) != c.Dataset {
		return damaged(c.parts[0].file(labelsFile), 0, "its %d scenarios are not the %d that the run was made with",
			len(all), c.Dataset.Scenarios)
	}
	return nil
}

// A cell is one variant on one scenario, by their indexes.
type cell struct{ variant, scenario int }

func (c *collector[S, R]) cellOf(k Key) (cell, error) {
	variant := slices.IndexFunc(c.Variants, func(v Variant) bool { return v.Name == k.Variant })
	scenario, known := c.scenarios[k.Scenario]
	if variant < 0 || !known || k.Repeat < 0 || k.Repeat >= c.Repeats {
		return cell{}, fmt.Errorf("variant %q on scenario %q, repeat %d, is not part of this run", k.Variant,
			k.Scenario, k.Repeat)
	}
	return cell{variant, scenario}, nil
}

func (c *collector[S, R]) readPart(index int) error {
	p := c.parts[index]
	// ended counts each cell's lines.
	ended := make([]int32, len(c.Variants)*len(c.table.Scenarios))
	count := func(at cell) *int32 { return &ended[at.scenario*len(c.Variants)+at.variant] }
	err := c.trials(p, func(t *Trial, stored span) error {
		outcome := slices.Index(outcomes, t.Outcome)
		if outcome < 0 {
			return fmt.Errorf("unknown outcome %q", t.Outcome)
		}
		at, err := c.cellOf(t.Key)
		if err != nil {
			return err
		}
		*count(at)++
		paid, _ := t.Paid()
		c.table.Paid += paid
		c.table.PossiblyBilled += t.PossiblyBilled()
		c.put(at, t, Line{
			Outcome: outcomes[outcome], Repeat: t.Repeat, offset: stored.offset, size: stored.size,
			part: uint16(index), build: c.buildIndex(cmp.Or(t.Build, p.build, UnrecordedBuild)),
		})
		return nil
	})
	if err != nil {
		return err
	}
	if c.loaded != nil {
		c.table.Memory = c.loaded.Memory
		c.table.Paid = c.loaded.Paid
		c.table.PossiblyBilled = c.loaded.PossiblyBilled
		return nil
	}
	err = scanLines(p.file(begunFile), func(b *beginning, _ span) error {
		at, err := c.cellOf(b.Key)
		if err != nil {
			return err
		}
		if *count(at)--; *count(at) < 0 { // it began and never ended
			c.table.PossiblyBilled += b.Expected
		}
		return nil
	})
	if err != nil {
		return err
	}
	return scanLines(p.file(memoryFile), func(f *Footprint, _ span) error {
		c.table.Memory = append(c.table.Memory, *f)
		_, err := c.cellOf(f.Key)
		return err
	})
}

// put stores a trial in place of an earlier line for it. An error does not replace another shard's answer.
func (c *collector[S, R]) put(at cell, t *Trial, line Line) {
	rows := &c.table.Rows[at.variant][at.scenario]
	i, found := slices.BinarySearchFunc(*rows, t.Repeat, func(r R, repeat int) int { return r.line().Repeat - repeat })
	row := c.reduce(c.table.Scenarios[at.scenario], t, line)
	if !found {
		*rows = slices.Insert(*rows, i, row)
		c.table.Missing--
		return
	}
	if earlier := (*rows)[i].line(); line.Outcome != Error || earlier.Outcome == Error || earlier.part == line.part {
		(*rows)[i] = row
	}
}

func (c *collector[S, R]) buildIndex(build string) uint16 {
	if !slices.Contains(c.builds, build) {
		c.builds = append(c.builds, build)
	}
	return uint16(slices.Index(c.builds, build))
}

func (c *collector[S, R]) buildsInUse() []string {
	var builds []string
	for _, cells := range c.table.Rows {
		for _, rows := range cells {
			for i := range rows {
				if build := c.builds[rows[i].line().build]; !slices.Contains(builds, build) {
					builds = append(builds, build)
				}
			}
		}
	}
	slices.Sort(builds)
	return builds
}
