package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/reports/overlay"
	"github.com/focusbench/focusbench/runner/live"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/scenes"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A recorder holds the record command's flags and streams.
type recorder struct {
	out, overlays  string
	widgets        bool
	stdout, stderr io.Writer
}

func recordCommand() *cobra.Command {
	var r recorder
	var here hereFlags
	cmd := &cobra.Command{
		Use:   `record {SCENES... | --here "COMMAND"} --out DIR`,
		Short: "Make a dataset from scenes of real applications, or from your own display",
		Long: `Record stages each scene on a private desktop, and adds its screenshot, window
list and labelled scenarios to a dataset. SCENES are YAML files, or folders of
them; docs/scenes.md gives the format.

With --here it captures your own display instead, lets you drag a box over the
target, and adds that one scenario; see docs/your-display.md.`,
		Example: `  focusbench record my-scenes --out my-dataset --overlays labels
  focusbench record my-scenes/notes.yaml --widgets
  focusbench record --here "Save this document" --out my-dataset`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			r.stdout, r.stderr = cmd.OutOrStdout(), cmd.ErrOrStderr()
			if cmd.Flags().Changed("here") {
				return r.recordHere(cmd.Context(), here, paths)
			}
			if err := here.unused(); err != nil {
				return err
			}
			list, err := r.prepare(paths)
			if err != nil {
				return err
			}
			return r.recordAll(cmd.Context(), list)
		},
	}
	cmd.Flags().StringVar(&r.out, "out", "", "the dataset `folder` to add the scenes to, replacing earlier recordings of them")
	cmd.Flags().StringVar(&r.overlays, "overlays", "", "a `folder` for the screenshots with their labels drawn on, failed scenes included")
	cmd.Flags().BoolVar(&r.widgets, "widgets", false, "record nothing; list each scene's windows and visible widgets")
	here.register(cmd)
	return cmd
}

// prepare finds every fault that can be found before a desktop starts.
func (r recorder) prepare(paths []string) ([]*scenes.Scene, error) {
	if len(paths) == 0 {
		return nil, errors.New("name the scene files or folders to record; see focusbench record --help")
	}
	if r.out == "" && !r.widgets {
		return nil, errors.New("give --out DIR for the dataset, or --widgets to list widgets only")
	}
	list, err := scenes.Load(paths...)
	if err != nil {
		return nil, err
	}
	for _, scene := range list {
		if len(scene.Scenarios) == 0 && !r.widgets {
			err = errors.Join(err, scene.Errorf("scenarios", "the scene has no scenarios; --widgets lists what they can target"))
		}
	}
	if err = errors.Join(err, live.Check(list...)); err != nil {
		return nil, err
	}
	if r.overlays != "" {
		err = os.MkdirAll(r.overlays, 0o755)
	}
	if err == nil && !r.widgets {
		err = datasets.PrepareAdd(r.out, 0o755)
	}
	return list, err
}

func (r recorder) recordAll(ctx context.Context, list []*scenes.Scene) error {
	var failed []string
	for i, scene := range list {
		start := time.Now()
		recording, fault := live.Record(ctx, scene)
		if ctx.Err() != nil {
			return incomplete(fmt.Errorf("interrupted after %d of %d scenes", i, len(list)))
		}
		if err := r.keep(recording, fault == nil); err != nil {
			return err
		}
		if fault != nil {
			failed = append(failed, scene.Name)
			fmt.Fprintf(r.stderr, "[%d/%d] %s failed:\n%v\n", i+1, len(list), scene.Name, fault)
			continue
		}
		fmt.Fprintf(r.stderr, "[%d/%d] %s: %d labelled in %.1f s\n", i+1, len(list), scene.Name, len(recording.Scenarios), time.Since(start).Seconds())
	}
	if len(failed) > 0 {
		return fmt.Errorf("%d of %d scenes failed: %s", len(failed), len(list), strings.Join(failed, ", "))
	}
	return nil
}

// keep writes what the flags ask for. Only a sound recording enters the dataset.
func (r recorder) keep(recording live.Recording, sound bool) error {
	if err := r.drawLabels(recording.Scene.Name, recording.Image, recording.Scenarios); err != nil {
		return err
	}
	switch {
	case r.widgets:
		return listWidgets(r.stdout, recording)
	case sound:
		return recording.Save(r.out)
	}
	return nil
}

// drawLabels writes a screen's overlay, if there is a screen and overlays are wanted.
func (r recorder) drawLabels(name string, img *image.RGBA, list []scenarios.Scenario) error {
	if r.overlays == "" || img == nil {
		return nil
	}
	file, err := screen.Encode(overlay.Labels(img, list))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(r.overlays, name+".png"), file.Data, 0o600)
}

func listWidgets(out io.Writer, recording live.Recording) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "scene %s\n\nWINDOW\tTYPE\tFRAME\tTITLE\n", recording.Scene.Name)
	for _, w := range recording.Windows {
		fmt.Fprintf(table, "%s\t%s\t%v\t%q%s%s\n", cmp.Or(recording.Owners[w.ID].ID, "-"), w.Type, w.Frame, w.Title,
			remark(w.Focused, "focused"), remark(w.Modal, "modal"))
	}
	fmt.Fprint(table, "\nWINDOW\tROLE\tBOX\tNAME\n")
	for _, w := range recording.Widgets {
		if !w.Box.Empty() && !w.Filler() {
			fmt.Fprintf(table, "%s\t%s\t%v\t%q%s%s\n", cmp.Or(recording.Owners[w.Window.ID].ID, "-"), w.Role, w.Box, w.Name,
				remark(w.Description != "", fmt.Sprintf("description %q", w.Description)), remark(w.Obstacle() != "", w.Obstacle()))
		}
	}
	fmt.Fprintln(table)
	return table.Flush()
}

func remark(applies bool, text string) string {
	if !applies {
		return ""
	}
	return "  (" + text + ")"
}
