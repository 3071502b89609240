package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/reports/overlay"
	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/runner/record"
	"github.com/focusbench/focusbench/scenarios/scenes"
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
			r.stdout = cmd.OutOrStdout()
			r.stderr = cmd.ErrOrStderr()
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
	cmd.Flags().StringVar(&r.out, "out", "",
		"the dataset `folder` to add the scenes to, replacing earlier recordings of them")
	cmd.Flags().StringVar(&r.overlays, "overlays", "",
		"a `folder` for the screenshots with their labels drawn on, failed scenes included")
	cmd.Flags().BoolVar(&r.widgets, "widgets", false, "record nothing; list each scene's windows and visible widgets")
	here.register(cmd)
	return cmd
}

// prepare loads and checks the scenes, and makes the folders, before any desktop starts.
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
	check := record.CheckScenes
	if r.widgets {
		check = staging.Check
	}
	if err := check(list...); err != nil {
		return nil, err
	}
	if r.overlays != "" {
		if err := os.MkdirAll(r.overlays, 0o755); err != nil {
			return nil, err
		}
	}
	if r.widgets {
		return list, nil
	}
	return list, datasets.PrepareAdd(r.out, 0o755)
}

func (r recorder) recordAll(ctx context.Context, list []*scenes.Scene) error {
	var failed []string
	for i, scene := range list {
		start := time.Now()
		recording, fault := record.Scene(ctx, scene)
		if ctx.Err() != nil {
			return incomplete(fmt.Errorf("interrupted after %d of %d scenes", i, len(list)))
		}
		if err := r.write(recording, fault == nil); err != nil {
			return err
		}
		if fault != nil {
			failed = append(failed, scene.Name)
			fmt.Fprintf(r.stderr, "[%d/%d] %s failed:\n%v\n", i+1, len(list), scene.Name, fault)
			continue
		}
		fmt.Fprintf(r.stderr, "[%d/%d] %s: %d labelled in %.1f s\n",
			i+1, len(list), scene.Name, len(recording.Scenarios), time.Since(start).Seconds())
	}
	if len(failed) > 0 {
		return fmt.Errorf("%d of %d scenes failed: %s", len(failed), len(list), strings.Join(failed, ", "))
	}
	return nil
}

// write writes what the flags ask for. Only a sound recording enters the dataset.
func (r recorder) write(recording record.Recording, sound bool) error {
	if err := r.writeOverlay(recording); err != nil {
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

// writeOverlay draws a recording's labels, if it has a screen and overlays are wanted.
func (r recorder) writeOverlay(recording record.Recording) error {
	if r.overlays == "" || recording.Pixels == nil {
		return nil
	}
	return overlay.WriteLabels(filepath.Join(r.overlays, recording.Name+".png"), recording.Pixels, recording.Scenarios)
}

func listWidgets(out io.Writer, recording record.Recording) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "scene %s\n\nWINDOW\tTYPE\tFRAME\tTITLE\n", recording.Name)
	for _, w := range recording.Windows {
		fmt.Fprintf(table, "%s\t%s\t%v\t%q%s%s\n", cmp.Or(recording.Owners[w.ID].ID, "-"), w.Type, w.Frame,
			w.Title, remark(w.Focused, "focused"), remark(w.Modal, "modal"))
	}
	fmt.Fprint(table, "\nWINDOW\tROLE\tBOX\tNAME\n")
	for _, w := range recording.Widgets {
		if w.Box.Empty() || w.Filler() {
			continue
		}
		owner := cmp.Or(recording.Owners[w.Window.ID].ID, "-")
		remarks := remark(w.Description != "", fmt.Sprintf("description %q", w.Description)) +
			remark(w.Obstacle() != "", w.Obstacle())
		fmt.Fprintf(table, "%s\t%s\t%v\t%q%s\n", owner, w.Role, w.Box, w.Name, remarks)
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
