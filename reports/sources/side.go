package sources

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/runner/runs"
)

// Side opens RUN or RUN:VARIANT. Either part may itself hold colons, and RUN may
// be shards with commas between them.
func (o Options) Side(argument string) (compare.Side, error) {
	path, variant := runs.SplitVariant(argument, func(path string) bool { return existing(path) != nil })
	paths := existing(path)
	if paths == nil {
		paths = strings.Split(path, ",") // so that the error names the one that is missing
	}
	found := o.find(paths)
	for _, s := range found {
		if s.err != nil {
			return compare.Side{}, s.err
		}
	}
	if len(found) > 1 {
		return compare.Side{}, fmt.Errorf("%s holds several runs; name one of them", path)
	}
	run, err := found[0].load()
	side := compare.Side{Run: run}
	if err != nil || variant == "" {
		return side, err
	}
	i := slices.IndexFunc(run.Arms, func(a reports.Arm) bool { return a.Name == variant })
	if i < 0 {
		return side, fmt.Errorf("%s has no variant %q; it has %s", path, variant, side.Names())
	}
	side.Chosen = &run.Arms[i]
	return side, nil
}

// existing returns text as a path or else as a list of them, or nil if it is neither.
func existing(text string) []string {
	isMissing := func(path string) bool {
		_, err := os.Stat(path)
		return err != nil
	}
	for _, paths := range [][]string{{text}, strings.Split(text, ",")} {
		if !slices.ContainsFunc(paths, isMissing) {
			return paths
		}
	}
	return nil
}
