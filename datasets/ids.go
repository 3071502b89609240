package datasets

import (
	"fmt"
	"path"
	"strings"
	"unicode"

	"github.com/focusbench/focusbench/scenarios"
)

// AssignIDs names each scenario that has no ID after its image and command, so
// that adding a line above it does not rename it.
func AssignIDs(list []scenarios.Scenario) {
	taken := map[string]bool{}
	for _, s := range list {
		taken[s.ID] = true
	}
	repeats := map[string]int{}
	for i, s := range list {
		if s.ID != "" {
			continue
		}
		words := strings.FieldsFunc(strings.ToLower(s.Command), func(r rune) bool {
			return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
		})
		base := stem(path.Base(s.Image)) + "/" + strings.Join(words, "-")
		id := base
		for taken[id] {
			repeats[base]++
			id = fmt.Sprintf("%s#%d", base, repeats[base]+1)
		}
		list[i].ID, list[i].MadeUpID, taken[id] = id, true, true
	}
}
