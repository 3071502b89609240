package compare

import (
	"fmt"
	"maps"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/internal/stats"
	"github.com/focusbench/focusbench/reports/internal/wording"
)

// The gate's one-sided levels, each for a whole family of comparisons. Together
// they keep false alarms to 1%, as docs/statistics.md shows by simulation.
const (
	// gateLevel is for a drop in accuracy, a collapse of it, and the guards.
	gateLevel = 0.005
	// coarseLevel stands in for it where few screens differ, so that p moves in large steps. Seven screens can reach it.
	coarseLevel = 0.008
	// categoryLevel is for a collapse of any category.
	categoryLevel = 0.0005
	// glaringLevel marks a collapse that only luck shared by whole screens could explain.
	glaringLevel = 1e-5
)

const (
	// thinScreens is the number of screens below which a glaring collapse is invalid if it cannot be shown.
	thinScreens = 5
	// coarseScreens is the number of differing screens below which coarseLevel holds.
	coarseScreens = 10
	// rounding keeps a change of exactly the limit from slipping under it.
	rounding = 1e-9
)

// A Gate holds the limits that a candidate must keep, as fractions.
type Gate struct {
	// Margin is the drop in accuracy that matters.
	Margin float64 `json:"margin"`
	// MinAccuracy is the least accuracy that a candidate may have, whatever its baseline's.
	MinAccuracy float64 `json:"min_accuracy,omitempty"`
	// Rises has the rise that matters for each measure that is guarded.
	Rises map[reports.Measure]float64 `json:"rises,omitempty"`
}

// DefaultGate has a margin that the core dataset is large enough to decide.
var DefaultGate = Gate{Margin: 0.05}

// judge gives verdicts to a family of comparisons that were declared together.
func (g Gate) judge(family []*analysis) []Comparison {
	var twoSided []float64
	for _, c := range family {
		twoSided = append(twoSided, c.P)
	}
	twoSided = stats.Holm(twoSided)
	answered := g.test(family, func(c *analysis) evidence { return c.answered })
	withErrors := g.test(family, func(c *analysis) evidence { return c.withErrors })
	judged := make([]Comparison, len(family))
	for i, c := range family {
		c.PHolm = twoSided[i]
		c.conclude(c.allFindings(answered[i], withErrors[i], g.Margin)...)
		judged[i] = c.Comparison
	}
	return judged
}

// allFindings adds the checks of validity to the results of the tests.
func (c *analysis) allFindings(answered, withErrors []finding, margin float64) []finding {
	if f := c.completeness(); f.severity == Broken {
		return []finding{f}
	}
	if c.HasErrors() {
		for i := range answered {
			answered[i].reason = "errors aside, " + answered[i].reason
		}
	}
	return append(answered, c.readability(), c.errorsMatter(answered, withErrors, margin))
}

// test returns each comparison's findings on one kind of its evidence.
func (g Gate) test(family []*analysis, of func(*analysis) evidence) [][]finding {
	guarded := slices.Sorted(maps.Keys(g.Rises))
	var overall, collapses, categories []float64
	var thin int
	for _, c := range family {
		e := of(c)
		overall = append(overall, e.whole.PWorse)
		for _, measure := range guarded {
			overall = append(overall, stats.PRise(c.costs[measure]))
		}
		collapses = append(collapses, e.whole.pCollapse)
		for _, p := range e.categories {
			categories = append(categories, min(p.PWorse, p.pCollapse))
			if p.Clusters < thinScreens {
				thin++
			}
		}
	}
	level := gateLevel / float64(len(overall))
	overall = stats.Holm(overall)
	collapses = stats.Holm(collapses)
	categories = stats.Holm(categories)

	findings := make([][]finding, len(family))
	for i, c := range family {
		e := of(c)
		ps := overall[i*(1+len(guarded)):]
		shown := ps[0] <= levelFor(e.whole.Differing) || collapses[i] <= gateLevel
		findings[i] = []finding{g.accuracy(e.whole, shown, level), g.floor(e.whole)}
		for j, p := range e.categories {
			findings[i] = append(findings[i], g.category(p, categories[j] <= categoryLevel, thin))
		}
		categories = categories[len(e.categories):]
		for j, measure := range guarded {
			findings[i] = append(findings[i], c.guard(measure, g.Rises[measure], ps[1+j] <= levelFor(e.whole.Clusters)))
		}
	}
	return findings
}

func levelFor(differing int) float64 {
	if differing < coarseScreens {
		return coarseLevel
	}
	return gateLevel
}

// accuracy judges all scenarios together. Shown says that the drop is more than noise.
func (g Gate) accuracy(p part, shown bool, level float64) finding {
	// With few differences the interval is too narrow: it says nothing of the screens that happened not to differ.
	lowest := p.Value - p.Unseen()
	if p.Interval != nil {
		lowest = min(lowest, p.Interval.Low)
	}
	switch {
	case shown && p.fellBy(g.Margin):
		return found(Failed, "accuracy %s, and the margin is %.1f", p.fall(), 100*g.Margin)
	case lowest > -g.Margin:
		return finding{}
	case p.Clusters < thinScreens && g.glaring(p):
		return found(Suspect, "accuracy %s, but %s cannot show that to be more than luck; add screens",
			p.fall(), wording.Count(p.Clusters, "screen"))
	}
	return g.doubt(p).decidedBy(p.ClustersToDecide(g.Margin, level))
}

// doubt words a drop that is undecided. Where the interval or the plain p shows it, it says why they do not count.
func (g Gate) doubt(p part) finding {
	looksShown := p.P <= 0.05 || p.Interval != nil && p.Interval.High < 0
	if looksShown && p.fellBy(g.Margin) {
		return found(Undecided, "accuracy %s, but the gate's test decides, and cannot confirm that on %s: "+
			"it is stricter than the rough 95%% interval and than p = 0.05", p.fall(), wording.Count(p.Clusters, "screen"))
	}
	doubt := found(Undecided, "a drop of %.1f points is neither shown nor ruled out on %s", 100*g.Margin,
		wording.Count(p.Clusters, "screen"))
	if p.SE > 0 {
		doubt.reason += fmt.Sprintf(", where the gate can detect drops of about %.1f", 100*p.Detectable(gateLevel))
	}
	return doubt
}

// category judges one category, in a family where so many are thin. Only a collapse counts.
func (g Gate) category(p part, shown bool, thin int) finding {
	what := fmt.Sprintf("the category %s %s, on %s", p.category, p.fall(), wording.Count(p.Clusters, "screen"))
	switch {
	case shown && p.collapsed() && p.fellBy(g.Margin):
		return found(Failed, "%s", what)
	case !g.glaring(p):
		return finding{}
	case p.Clusters < thinScreens && p.wipedOut() && p.pCollapse*float64(thin) <= coarseLevel:
		return found(Suspect, "%s: unlike the other screens, but too few to show a regression; add screens to it", what)
	}
	screens := p.ClustersToDecide(g.Margin, categoryLevel/float64(len(reports.Categories)))
	return found(Undecided, "%s, which could be luck", what).decidedBy(screens)
}

func (g Gate) glaring(p part) bool { return p.pScenarios <= glaringLevel && p.fellBy(g.Margin) }

func (g Gate) floor(p part) finding {
	if p.after >= g.MinAccuracy-rounding {
		return finding{}
	}
	return found(Failed, "accuracy is %s, below the minimum of %s", wording.Percent(p.after), wording.Percent(g.MinAccuracy))
}

func (p part) fall() string { return wording.Fall(p.before, p.after) }

// guard judges a measure that may rise by so much. Shown says that its rise is more than noise.
func (c *analysis) guard(measure reports.Measure, rise float64, shown bool) finding {
	ratio := c.Ratios[measure]
	switch {
	case ratio == nil:
		return found(Broken, "%s is guarded, but is not known for both sides", measure)
	case shown && ratio.Value >= 1+rise-rounding:
		return found(Failed, "%s rose by %s, and the limit is %s", measure, wording.Percent(ratio.Value-1), wording.Percent(rise))
	case ratio.Interval != nil && ratio.Interval.High <= 1+rise:
		return finding{}
	}
	screens := ratio.ClustersToDecide(c.Difference.Clusters, 1+rise, gateLevel)
	doubt := found(Undecided, "a rise of %s in %s is neither shown nor ruled out", wording.Percent(rise), measure)
	return doubt.decidedBy(screens)
}
