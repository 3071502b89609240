package runs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// resume loads the run in dir, if it is the one that header and labels describe.
func resume(dir string, header Header, labels []Label) (*Run, error) {
	reader, err := NewReader(dir)
	if err != nil {
		return nil, err
	}
	earlier, err := reader.load(false)
	if err != nil {
		return nil, err
	}
	if image, ok := ignoredTag(earlier.Labels, labels); ok {
		return nil, fmt.Errorf("%s holds a run that ignored the orientation tag of %s, and cannot be resumed; "+
			"choose another --out", dir, image)
	}
	if changes := earlier.differences(header); len(changes) > 0 {
		changes = append(changes, changedScenario(earlier.Labels, labels)...)
		return nil, fmt.Errorf("%s holds a run with different settings: %s; "+
			"repeat its command to resume it, or choose another --out", dir, strings.Join(changes, "; "))
	}
	return earlier, nil
}

// differences says what would make trials under next unlike those under h.
func (h Header) differences(next Header) []string {
	var changes []string
	note := func(what string, was, now any) {
		if fmt.Sprint(was) != fmt.Sprint(now) {
			changes = append(changes, fmt.Sprintf("%s %v, now %v", what, was, now))
		}
	}
	if h.Dataset.Digest != next.Dataset.Digest {
		changes = append(changes, fmt.Sprintf("other scenarios (%d of %s, now %d of %s)",
			h.Dataset.Scenarios, h.Dataset.Name, next.Dataset.Scenarios, next.Dataset.Name))
	}
	note("repeats", h.Repeats, next.Repeats)
	note("shard", cmp.Or(h.Shard.String(), "none"), cmp.Or(next.Shard.String(), "none"))
	note("prices", h.Prices, next.Prices)
	note("seed", h.Seed, next.Seed)
	note("variants", names(h.Variants), names(next.Variants))
	if len(changes) == 0 {
		for i, v := range h.Variants {
			if !v.Matches(next.Variants[i].Setup) {
				return v.Differences(next.Variants[i].Setup)
			}
		}
	}
	return changes
}

// changedScenario names the first scenario that has kept its ID and not its content, if there is one.
func changedScenario(earlier, next []Label) []string {
	byID := map[string]*Label{}
	for i := range earlier {
		byID[earlier[i].ID] = &earlier[i]
	}
	for _, now := range next {
		switch was := byID[now.ID]; {
		case was == nil:
		case was.Screen.File != now.Screen.File:
			return []string{now.Image + " has changed"}
		case was.Digest() != now.Digest():
			return []string{"the scenario " + now.ID + " has changed"}
		}
	}
	return nil
}

// ignoredTag names a screenshot that next turns upright and earlier did not, if there is one.
func ignoredTag(earlier, next []Label) (string, bool) {
	for _, l := range next {
		unturned := strings.Replace(l.Screen.File, turnedMark, "", 1)
		if unturned != l.Screen.File && slices.ContainsFunc(earlier, func(e Label) bool { return e.Screen.File == unturned }) {
			return l.Image, true
		}
	}
	return "", false
}

func names(variants []Variant) []string {
	var list []string
	for _, v := range variants {
		list = append(list, v.Name)
	}
	return list
}
