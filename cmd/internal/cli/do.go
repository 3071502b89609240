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
	"github.com/focusbench/focusbench/runner/desktop/host"
	"github.com/focusbench/focusbench/runner/do"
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
			return f.run(cmd.Context(), args[0], cmd.OutOrStdout(), cmd.ErrOrStderr())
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

func (f *doFlags) run(ctx context.Context, command string, stdout, stderr io.Writer) error {
	e, err := f.models.experiment(nil)
	if err != nil {
		return err
	}
	opened, err := e.Open(plainLog{stderr})
	if err != nil {
		return err
	}
	defer opened.Close()
	agent, err := do.AgentOf(opened.Plan.Variants)
	if err != nil {
		return err
	}
	for _, warning := range opened.Plan.Warnings {
		say(stderr, "warning: %s", warning)
	}
	session, err := f.open()
	if err != nil {
		return err
	}
	defer session.Close()
	if err := session.CheckInput(); err != nil && !f.dryRun {
		return fmt.Errorf("%w; --dry-run shows where the click would go", err)
	}
	if err := f.hideTerminal(session, stderr); err != nil {
		return err
	}
	if err := f.wait(ctx); err != nil {
		return incomplete(err)
	}
	r := doRequest{session: session, agent: agent, command: command, start: time.Now(), stdout: stdout}
	if f.dryRun {
		return r.dryRun(ctx, cmp.Or(f.out, r.start.Format("do-20060102-150405.png")))
	}
	return r.click(ctx)
}

// A doRequest is one command, ready to be carried out.
type doRequest struct {
	session *host.Session
	agent   focus.Agent
	command string
	start   time.Time
	stdout  io.Writer
}

func (r doRequest) click(ctx context.Context) error {
	result, err := do.Click(ctx, r.session, r.agent, r.command)
	if len(result.Calls) > 0 {
		say(r.stdout, "%s", strings.Join(r.describe(result), "\n"))
	}
	if err != nil {
		return incomplete(err)
	}
	say(r.stdout, "Clicked%s.", remark(result.Guard.Looks > 1, "on a second look: the window had changed"))
	return nil
}

// dryRun draws the decision in a new file instead of clicking.
func (r doRequest) dryRun(ctx context.Context, path string) error {
	// The file is made first, so that no paid answer is lost for want of it.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists; remove it, or name another file with --out", path)
	}
	if err != nil {
		return err
	}
	result, err := r.draw(ctx, file)
	if err := errors.Join(err, file.Close()); err != nil {
		return incomplete(errors.Join(err, os.Remove(path)))
	}
	say(r.stdout, "Dry run: clicked nothing. The picture is %s", path)
	if err := result.CheckAnswer(); err != nil {
		return incomplete(err)
	}
	return nil
}

// draw asks the agent, prints its decision, and writes that on the screenshot as a PNG.
func (r doRequest) draw(ctx context.Context, picture io.Writer) (do.Result, error) {
	result, err := do.DryRun(ctx, r.session, r.agent, r.command)
	if result.Seen.Pixels == nil {
		return result, err
	}
	lines := r.describe(result)
	say(r.stdout, "%s", strings.Join(lines, "\n"))
	if err != nil {
		return result, err
	}
	legend := append([]string{document.Plain(r.command)}, lines...)
	file, err := screen.Encode(overlay.Click(result.Seen.Pixels, result.Crop, result.Click, legend))
	if err != nil {
		return result, err
	}
	_, err = picture.Write(file.Data)
	return result, err
}

// describe returns the lines that say what was decided and what it took.
func (r doRequest) describe(result do.Result) []string {
	ms := func(d time.Duration) time.Duration { return d.Round(time.Millisecond) }
	times := fmt.Sprintf("%v: capture %v, decide %v",
		ms(time.Since(r.start)), ms(result.Guard.Capture), ms(result.Latency))
	if result.Guard.Clicked {
		times += fmt.Sprintf(", check and click %v", ms(result.Guard.Act))
	}
	return []string{
		"window  " + describeCrop(result.Result),
		"point   " + describePoint(result),
		"tokens  " + describeTokens(result.Calls),
		"time    " + times,
	}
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
