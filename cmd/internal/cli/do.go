package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/overlay"
	"github.com/focusbench/focusbench/runner/desktop/guard"
	"github.com/focusbench/focusbench/runner/desktop/host"
	"github.com/focusbench/focusbench/runner/desktop/x11"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// doFlags are the do command's flags.
type doFlags struct {
	displayFlags
	models experimentFlags
	dryRun bool
	out    string
}

func doCommand() *cobra.Command {
	const mode = "focused"
	var f doFlags
	cmd := &cobra.Command{
		Use:   `do "COMMAND"`,
		Short: "Carry out one command on your own display",
		Long: `Do captures your screen, asks one model where to click, and clicks there if the
window is still as it was. A remote model is sent a picture of your whole screen.
Clicking needs X11; see docs/your-display.md.`,
		Example: `  focusbench do "Open the File menu" --dry-run
  focusbench do "Save this document" --model gemini:gemini-3.8-flash`,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) != 1 || strings.TrimSpace(args[0]) == "":
				return errors.New(`give one command in quotes, as in: focusbench do "Save this document"`)
			case f.out != "" && !f.dryRun:
				return errors.New("--out goes with --dry-run")
			case len(f.models.given.Modes) == 0:
				f.models.given.Modes = []string{mode}
			}
			return f.do(cmd.Context(), args[0], cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.dryRun, "dry-run", false, "click nothing; write a picture of where the click would go")
	flags.StringVar(&f.out, "out", "", "with --dry-run, the new PNG `file` (default do-DATE-TIME.png)")
	f.register(flags, 0)
	f.models.registerModels(cmd)
	flags.Lookup("modes").Usage = "the one `mode` to use (default " + mode + ")"
	for _, name := range []string{"model", "prompt"} {
		flags.Lookup(name).Usage = strings.TrimSuffix(flags.Lookup(name).Usage, "; may be repeated")
	}
	return cmd
}

func (f *doFlags) do(ctx context.Context, command string, stdout, stderr io.Writer) error {
	e, err := f.models.experiment(nil)
	if err != nil {
		return err
	}
	opened, err := e.Open(plainLog{stderr})
	if err != nil {
		return err
	}
	defer opened.Close()
	if variants := opened.Plan.Variants; len(variants) > 1 {
		return errors.New("do takes one model, one mode and one prompt; focusbench run compares several")
	} else if variants[0].UsesLabels {
		return fmt.Errorf("the mode %s needs labels, which your screen does not have", variants[0].Mode)
	}
	display, err := f.open(stderr, !f.dryRun, "clicking", "--dry-run shows where the click would go")
	if err != nil {
		return err
	}
	if display != nil {
		defer display.Close()
	}
	if err := f.wait(ctx); err != nil {
		return incomplete(err)
	}
	a := &attempt{agent: opened.Plan.Variants[0].Agent, command: command, start: time.Now()}
	a.agent.MarkedOnly = true
	if f.dryRun {
		return a.rehearse(ctx, display, cmp.Or(f.out, a.start.Format("do-20060102-150405.png")), stdout)
	}
	return a.perform(ctx, display, stdout)
}

// An attempt is one command on the user's display, and what has come of it.
type attempt struct {
	agent   focus.Agent
	command string
	start   time.Time

	// seen and result belong to the last look; calls and thinking to all.
	seen     guard.Sight
	result   focus.Result
	calls    []focus.Call
	thinking time.Duration
}

func (a *attempt) decide(ctx context.Context, seen guard.Sight) error {
	decision, err := a.agent.Decide(ctx, a.command, seen.Screen())
	a.seen, a.result = seen, decision.Result
	a.calls, a.thinking = append(a.calls, decision.Calls...), a.thinking+decision.Latency
	return err
}

func (a *attempt) perform(ctx context.Context, display *host.Display, stdout io.Writer) error {
	acted, err := guard.Act(ctx, display, display.Scale(), func(sight guard.Sight) (*guard.Click, error) {
		if err := a.decide(ctx, sight); err != nil {
			return nil, fmt.Errorf("clicked nothing: %w", err)
		}
		if a.result.Click == nil {
			return nil, fmt.Errorf("clicked nothing: %w", a.refusal())
		}
		return &guard.Click{Point: *a.result.Click, Button: x11.Left}, nil
	})
	if len(a.calls) > 0 {
		say(stdout, "%s", strings.Join(a.account(acted), "\n"))
	}
	if err != nil {
		return incomplete(err)
	}
	say(stdout, "Clicked%s.", remark(acted.Looks > 1, "on a second look: the window had changed"))
	return nil
}

// rehearse decides, and draws the decision in a new file instead of clicking.
func (a *attempt) rehearse(ctx context.Context, display *host.Display, path string, stdout io.Writer) error {
	// The file is made first, so that no paid answer is lost for want of it.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists; remove it, or name another file with --out", path)
	} else if err != nil {
		return err
	}
	if err := errors.Join(a.draw(ctx, display, file, stdout), file.Close()); err != nil {
		return incomplete(errors.Join(err, os.Remove(path)))
	}
	say(stdout, "Dry run: clicked nothing. The picture is %s", path)
	if a.result.Click == nil {
		return incomplete(a.refusal())
	}
	return nil
}

func (a *attempt) draw(ctx context.Context, display *host.Display, picture, stdout io.Writer) error {
	seen, err := capture(ctx, display)
	if err != nil {
		return err
	}
	captured := time.Since(a.start)
	err = a.decide(ctx, seen)
	lines := a.account(guard.Result{Capture: captured})
	say(stdout, "%s", strings.Join(lines, "\n"))
	if err != nil {
		return err
	}
	file, err := screen.Encode(overlay.Click(seen.Pixels, a.result.Crop, a.result.Click, append([]string{document.Plain(a.command)}, lines...)))
	if err == nil {
		_, err = picture.Write(file.Data)
	}
	return err
}

// refusal says why the model's answer is no place to click.
func (a *attempt) refusal() error {
	reply := a.calls[len(a.calls)-1].Text
	switch a.result.Answer {
	case focus.Absent:
		return errors.New("the model says that the target is not there")
	case focus.Outside:
		return fmt.Errorf("the model's point is outside its picture; check --coords. It said %.200q", reply)
	}
	return fmt.Errorf("the model's reply holds no point that is marked as its answer. It said %.200q", reply)
}

// account returns the lines that say what was decided and what it took.
func (a *attempt) account(acted guard.Result) []string {
	point := "none"
	if a.result.Click != nil {
		point = fmt.Sprintf("%d, %d", a.result.Click.Pixel().X, a.result.Click.Pixel().Y)
		if w := guard.WindowAt(a.seen.Windows, *a.result.Click); w.ID != 0 {
			point += fmt.Sprintf(" in %q", cmp.Or(w.Title, w.Class))
		}
	}
	ms := func(d time.Duration) time.Duration { return d.Round(time.Millisecond) }
	times := fmt.Sprintf("%v: capture %v, decide %v", ms(time.Since(a.start)), ms(acted.Capture), ms(a.thinking))
	if acted.Clicked {
		times += fmt.Sprintf(", check and click %v", ms(acted.Act))
	}
	return []string{"window  " + a.window(), "point   " + point, "tokens  " + tokensOf(a.calls), "time    " + times}
}

// window says what the locator was shown.
func (a *attempt) window() string {
	switch r := a.result; {
	case r.Crop.Empty():
		return "the whole screen" + remark(r.Fallback != "", "fallback: "+string(r.Fallback))
	case r.Application != "":
		return fmt.Sprintf("%.80q, %v", r.Application, r.Crop)
	default:
		return r.Crop.String()
	}
}

// tokensOf sums what the providers reported, and says if that is not everything.
func tokensOf(calls []focus.Call) string {
	var input, output, reported int
	for _, call := range calls {
		if call.Usage != nil {
			input, output, reported = input+call.Usage.Input, output+call.Usage.Output, reported+1
		}
	}
	if reported == 0 {
		return "none reported"
	}
	return fmt.Sprintf("%d in, %d out", input, output) + remark(reported < len(calls), fmt.Sprintf("only %d of %d calls reported any", reported, len(calls)))
}
