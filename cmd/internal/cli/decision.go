package cli

import (
	"cmp"
	"fmt"
	"io"
	"time"

	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/overlay"
	"github.com/focusbench/focusbench/runner/do"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// drawDecision writes the screenshot as a PNG, with the crop, the point and the lines drawn on it.
func drawDecision(picture io.Writer, command string, result do.Result, lines []string) error {
	pixels, err := result.Screen.Pixels()
	if err != nil {
		return err
	}
	legend := append([]string{document.Plain(command)}, lines...)
	file, err := screen.Encode(overlay.Click(pixels, result.Crop, result.Click, legend))
	if err != nil {
		return err
	}
	_, err = picture.Write(file.Data)
	return err
}

// describeDecision returns the lines that say what was decided and what it took.
func describeDecision(result do.Result, took time.Duration) []string {
	return []string{
		"window  " + describeCrop(result.Result),
		"point   " + describePoint(result),
		"tokens  " + describeTokens(result.Calls),
		"time    " + describeTimes(result, took),
	}
}

func describeTimes(result do.Result, took time.Duration) string {
	ms := func(d time.Duration) time.Duration { return d.Round(time.Millisecond) }
	if result.Seen.Pixels == nil {
		return ms(took).String()
	}
	times := fmt.Sprintf("%v: capture %v, decide %v", ms(took), ms(result.Guard.Capture), ms(result.Latency))
	if result.Guard.Clicked {
		times += fmt.Sprintf(", check and click %v", ms(result.Guard.Act))
	}
	return times
}

// describeCrop says what the locator was shown.
func describeCrop(r focus.Result) string {
	switch {
	case r.Crop.Empty():
		return "the whole screen" + remark(r.Fallback != "", "fallback: "+string(r.Fallback))
	case r.Application != "":
		return fmt.Sprintf("%.80q, %v", r.Application, r.Crop)
	}
	return r.Crop.String()
}

func describePoint(r do.Result) string {
	if r.Click == nil {
		return "none"
	}
	point := fmt.Sprintf("%d, %d", r.Click.Pixel().X, r.Click.Pixel().Y)
	if w := r.Seen.Windows.At(*r.Click); w.ID != 0 {
		point += fmt.Sprintf(" in %q", cmp.Or(w.Title, w.Class))
	}
	return point
}

// describeTokens sums what the providers reported, and says if that is not everything.
func describeTokens(calls []focus.Call) string {
	var input, output, reported int
	for _, call := range calls {
		if call.Usage != nil {
			input += call.Usage.Input
			output += call.Usage.Output
			reported++
		}
	}
	if reported == 0 {
		return "none reported"
	}
	partial := remark(reported < len(calls), fmt.Sprintf("only %d of %d calls reported any", reported, len(calls)))
	return fmt.Sprintf("%d in, %d out%s", input, output, partial)
}
