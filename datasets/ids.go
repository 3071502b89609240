package datasets

import (
	"fmt"
	"strings"

	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/textfile"
	"github.com/focusbench/focusbench/scenarios/words"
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
		base := textfile.Stem(s.Image) + "/" + strings.Join(words.Split(strings.ToLower(s.Command)), "-")
		id := base
		for taken[id] {
			repeats[base]++
			id = fmt.Sprintf("%s#%d", base, repeats[base]+1)
		}
		taken[id] = true
		list[i].ID = id
		list[i].MadeUpID = true
	}
}
