package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/do"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/screen"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// doFlags are the do command's flags.
type doFlags struct {
	display        displayFlags
	agent          agentFlags
	dryRun         bool
	out            string
	image, windows string
	format         *choice
}

func doCommand() *cobra.Command {
	f := doFlags{format: newChoice("text", "json")}
	cmd := &cobra.Command{
		Use:   `do "COMMAND"`,
		Short: "Carry out one command on your own display, or decide it on a screenshot",
		Long: `Do captures your screen, asks one model where to click, and clicks there if the
window is still as it was. A remote model is sent a picture of your whole screen.
With --image it decides on a screenshot, clicks nothing and needs no display.
See docs/your-display.md.`,
		Example: `  focusbench do "Open the File menu" --dry-run
  focusbench do "Save this document" --model gemini:gemini-3.8-flash
  focusbench do "Open the File menu" --image screen.png --format json`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := f.check(args); err != nil {
				return err
			}
			return f.run(cmd.Context(), args[0], cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.dryRun, "dry-run", false, "click nothing; write a picture of where the click would go")
	flags.StringVar(&f.out, "out", "",
		"with --dry-run or --image, the new PNG `file` (default do-DATE-TIME.png, and none with --image)")
	flags.StringVar(&f.image, "image", "", "decide on this screenshot `file`, and click nothing")
	flags.StringVar(&f.windows, "windows", "", "with --image, the `file` of its window list, as in a dataset")
	f.format.register(cmd)
	f.display.register(flags, 0)
	f.agent.register(cmd)
	return cmd
}

func (f *doFlags) check(args []string) error {
	onImage := f.agent.flags.Changed("image")
	switch {
	case len(args) != 1 || strings.TrimSpace(args[0]) == "":
		return errors.New(`give one command in quotes, as in: focusbench do "Save this document"`)
	case onImage && f.image == "": // such as an unset variable, which must not lead to a click
		return errors.New("--image needs the name of a file")
	case onImage && f.display != displayFlags{}:
		return errors.New("--delay and --show-terminal are for your display, and do not go with --image")
	case !onImage && f.windows != "":
		return errors.New("--windows goes with --image")
	case !onImage && !f.dryRun && f.out != "":
		return errors.New("--out goes with --dry-run or --image")
	}
	return nil
}

func (f *doFlags) run(ctx context.Context, command string, stdout, stderr io.Writer) error {
	opened, err := f.agent.open(stderr)
	if err != nil {
		return err
	}
	defer opened.Close()
	r := doRequest{agent: opened.agent, command: command, asJSON: f.format.value == "json", stdout: stdout}
	if f.image != "" {
		return f.onImage(ctx, r)
	}
	return f.onDisplay(ctx, r, stderr)
}

func (f *doFlags) onImage(ctx context.Context, r doRequest) error {
	r.start = time.Now()
	s, err := readScreen(f.image, f.windows)
	if err != nil {
		return err
	}
	return r.withoutClick(f.out, func() (do.Result, error) { return do.Decide(ctx, r.agent, r.command, s) })
}

// readScreen reads a screenshot and, unless its path is empty, a window list.
func readScreen(imagePath, windowsPath string) (*screen.Screen, error) {
	data, err := os.ReadFile(imagePath)
	if err != nil {
		return nil, err
	}
	s, err := screen.FromFile(data, nil)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", imagePath, err)
	}
	if err := s.Verify(); err != nil {
		return nil, fmt.Errorf("%s: %w", imagePath, err)
	}
	if windowsPath == "" {
		return s, nil
	}
	text, err := textfile.Read(windowsPath)
	if err != nil {
		return nil, err
	}
	s.Windows, err = datasets.ParseWindows(windowsPath, text)
	return s, err
}

func (f *doFlags) onDisplay(ctx context.Context, r doRequest, stderr io.Writer) error {
	session, err := f.display.open()
	if err != nil {
		return err
	}
	defer session.Close()
	if !f.dryRun {
		if err := session.OpenInput(ctx); err != nil {
			return fmt.Errorf("%w; --dry-run shows where the click would go", err)
		}
	}
	if err := f.display.ready(ctx, session, stderr); err != nil {
		return incomplete(err)
	}
	r.start = time.Now()
	if f.dryRun {
		path := cmp.Or(f.out, r.start.Format("do-20060102-150405.png"))
		return r.withoutClick(path, func() (do.Result, error) { return do.DryRun(ctx, session, r.agent, r.command) })
	}
	result, err := do.Click(ctx, session, r.agent, r.command)
	if err := errors.Join(err, r.print(result, "")); err != nil {
		return incomplete(err)
	}
	return nil
}

// A doRequest is one command, ready to be carried out.
type doRequest struct {
	agent   focus.Agent
	command string
	start   time.Time
	asJSON  bool
	stdout  io.Writer
}

// A decider comes to a result, and clicks nothing.
type decider func() (do.Result, error)

// withoutClick prints what decide says, and draws it in a new file unless path is empty.
func (r doRequest) withoutClick(path string, decide decider) error {
	if path == "" {
		result, err := decide()
		return verdictOn(result, errors.Join(err, r.print(result, "")))
	}
	// The file is made first, so that no paid answer is lost for want of it.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists; remove it, or name another file with --out", path)
	}
	if err != nil {
		return err
	}
	result, err := r.draw(file, decide)
	if err := errors.Join(err, file.Close()); err != nil {
		return incomplete(errors.Join(err, os.Remove(path), r.print(result, "")))
	}
	return verdictOn(result, r.print(result, path))
}

func (r doRequest) draw(picture io.Writer, decide decider) (do.Result, error) {
	result, err := decide()
	if err != nil {
		return result, err
	}
	return result, drawDecision(picture, r.command, result, describeDecision(result, time.Since(r.start)))
}

// verdictOn returns nil only for a result that is a point, and that came with no error.
func verdictOn(result do.Result, err error) error {
	if err := cmp.Or(err, result.CheckAnswer()); err != nil {
		return incomplete(err)
	}
	return nil
}

// print writes the result, if the agent was asked. picture is the file in which it is drawn, or empty.
func (r doRequest) print(result do.Result, picture string) error {
	if result.Screen == nil {
		return nil
	}
	if r.asJSON {
		return json.NewEncoder(r.stdout).Encode(struct {
			do.Summary
			Clicked bool   `json:"clicked"`
			Picture string `json:"picture,omitempty"`
		}{Summary: result.Summary(), Clicked: result.Guard.Clicked, Picture: picture})
	}
	say(r.stdout, "%s", strings.Join(describeDecision(result, time.Since(r.start)), "\n"))
	switch {
	case result.Guard.Clicked:
		say(r.stdout, "Clicked%s.", remark(result.Guard.Looks > 1, "on a second look: the window had changed"))
	case picture != "":
		say(r.stdout, "Dry run: clicked nothing. The picture is %s", picture)
	}
	return nil
}
