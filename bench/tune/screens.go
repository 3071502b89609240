package tune

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
)

// leastScreens leaves two for choosing, which is the least that shows any spread.
const leastScreens = 6

// A screenOrder lists clusters: screenshots, with any near copies. The first are for choosing.
type screenOrder []string

// orderScreens shuffles the screens, and then puts those of the test split last.
func orderScreens(labels []runs.Label, seed uint64) screenOrder {
	isTest := map[string]bool{}
	for _, label := range labels {
		isTest[label.Cluster] = isTest[label.Cluster] || label.Split == scenarios.Test
	}
	shuffled := slices.Sorted(maps.Keys(isTest))
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(shuffled), reflect.Swapper(shuffled))
	var order, last screenOrder
	for _, screen := range shuffled {
		if isTest[screen] {
			last = append(last, screen)
		} else {
			order = append(order, screen)
		}
	}
	return append(order, last...)
}

func (o screenOrder) set() map[string]bool {
	set := map[string]bool{}
	for _, screen := range o {
		set[screen] = true
	}
	return set
}

// labels returns those of all that are on o's screens.
func (o screenOrder) labels(all []runs.Label) []runs.Label {
	set := o.set()
	return slices.DeleteFunc(slices.Clone(all), func(l runs.Label) bool { return !set[l.Cluster] })
}
