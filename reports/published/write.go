package published

import (
	"errors"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
)

// ScreenSpotPro is a result file as ScreenSpot-Pro's own script writes one.
type ScreenSpotPro struct {
	Details []detail       `json:"details"`
	Metrics map[string]any `json:"metrics"`
}

type detail struct {
	ID          string     `json:"id,omitempty"`
	Image       string     `json:"img_path"`
	Size        []int      `json:"image_size,omitempty"`
	Group       string     `json:"group"`
	Platform    string     `json:"platform"`
	Application string     `json:"application"`
	Language    string     `json:"lang"`
	Style       string     `json:"instruction_style"`
	Prompt      string     `json:"prompt_to_evaluate"`
	Kind        string     `json:"gt_type"`
	Element     string     `json:"ui_type"`
	Pred        []float64  `json:"pred"`
	Raw         string     `json:"raw_response"`
	Box         [4]float64 `json:"bbox"`
	Correctness string     `json:"correctness"`
}

type metrics struct {
	Correct     int     `json:"num_correct_action"`
	Total       int     `json:"num_total"`
	WrongFormat int     `json:"wrong_format_num"`
	Accuracy    float64 `json:"action_acc"`
	Text        float64 `json:"text_acc"`
	Icon        float64 `json:"icon_acc"`
}

// Export returns one variant's trials in ScreenSpot-Pro's format, which has
// room for one trial and one box to a scenario.
func Export(arm reports.Arm) (ScreenSpotPro, error) {
	var out ScreenSpotPro
	var err error
	if out.Details, err = detailsOf(arm); err != nil {
		return out, err
	}
	by := func(key func(detail) string) map[string]metrics {
		parts := map[string][]detail{}
		for _, d := range out.Details {
			parts[key(d)] = append(parts[key(d)], d)
		}
		scores := map[string]metrics{}
		for name, part := range parts {
			scores[name] = measure(part)
		}
		return scores
	}
	const style = " inst_style:instruction gt_type:positive"
	out.Metrics = map[string]any{
		"overall":                    measure(out.Details),
		"fine_grained":               by(func(d detail) string { return "plat:" + d.Platform + " app:" + d.Application + style }),
		"seeclick_style":             by(func(d detail) string { return "plat:" + d.Platform + style }),
		"leaderboard_simple_style":   by(func(d detail) string { return "group:" + d.Group }),
		"leaderboard_detailed_style": by(func(d detail) string { return "app:" + d.Application }),
	}
	return out, nil
}

func detailsOf(arm reports.Arm) ([]detail, error) {
	labels := map[string]runs.Label{}
	err := arm.Run.Labels(func(l *runs.Label) error {
		labels[l.ID] = *l
		return nil
	})
	if err != nil {
		return nil, err
	}
	isPolygon := func(t scenarios.Target) bool { return len(t.Polygon) > 0 || t.Point != nil }
	var details []detail
	for _, c := range arm.Cases {
		label := labels[c.Scenario.ID]
		switch {
		case len(c.Rows) != 1:
			return nil, errors.New("the format holds one trial for each scenario; use a complete run with no repeats")
		case len(label.Targets) == 0:
			return nil, fmt.Errorf("the format holds only boxes, and %s has nothing to click; it is for runs of the public benchmarks", label.ID)
		case slices.ContainsFunc(label.Targets, isPolygon):
			return nil, fmt.Errorf("the format holds only boxes, and the target of %s is not one", label.ID)
		}
		t, err := arm.Run.Trial(c.Rows[0].Line)
		if err != nil {
			return nil, err
		}
		details = append(details, detailOf(&label, t))
	}
	return details, nil
}

func detailOf(l *runs.Label, t *runs.Trial) detail {
	d := detail{
		Image: l.Image, Group: l.Groups["group"], Platform: l.Groups["platform"], Application: l.App, Language: "en",
		Style:  "instruction",
		Prompt: l.Command, Kind: "positive", Element: l.Groups["ui_type"], Correctness: "wrong",
	}
	if !l.Unnamed {
		d.ID = l.ID
	}
	if size := l.Screen.Size; size.W > 0 {
		d.Size = []int{size.W, size.H}
	}
	box := l.Targets[0].Box
	if t.Click != nil {
		d.Pred = []float64{t.Click.X, t.Click.Y}
		hit := slices.IndexFunc(l.Targets, func(target scenarios.Target) bool { return target.Contains(*t.Click) })
		box = l.Targets[max(0, hit)].Box
	} else {
		d.Correctness = "wrong_format"
	}
	if t.Outcome == runs.Hit {
		d.Correctness = "correct"
	}
	d.Box = [4]float64{box.X, box.Y, box.Max().X, box.Max().Y}
	for call := range t.Calls() {
		d.Raw = call.Text
	}
	return d
}

func measure(details []detail) metrics {
	verdicts := map[string]int{}
	rows := map[string]float64{}
	hits := map[string]float64{}
	for _, d := range details {
		verdicts[d.Correctness]++
		rows[d.Element]++
		if d.Correctness == "correct" {
			hits[d.Element]++
		}
	}
	// The format has 0 for a kind of element with no rows.
	accuracy := func(element string) float64 { return hits[element] / max(rows[element], 1) }
	return metrics{
		Correct: verdicts["correct"], Total: len(details), WrongFormat: verdicts["wrong_format"],
		Accuracy: float64(verdicts["correct"]) / float64(len(details)), Text: accuracy("text"), Icon: accuracy("icon"),
	}
}
