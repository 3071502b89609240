package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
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
	requireProof   bool
	webp           bool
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
		"a `folder` for the screenshots with their labels drawn on and close-ups of them, failed scenes included")
	cmd.Flags().BoolVar(&r.widgets, "widgets", false, "record nothing; list each scene's windows and visible widgets")
	cmd.Flags().BoolVar(&r.requireProof, "require-proof", false,
		"fail a scene if an application gives no evidence that a target is in its box")
	cmd.Flags().BoolVar(&r.webp, "webp", false, "save scenes as lossless WebP, which is smaller and slower to read; needs cwebp")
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
	if err := record.CheckWebP(); r.webp && err != nil {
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
	var recorded []record.Check
	for i, scene := range list {
		start := time.Now()
		recording, fault := record.Scene(ctx, scene)
		if ctx.Err() != nil {
			return incomplete(fmt.Errorf("interrupted after %d of %d scenes", i, len(list)))
		}
		if r.requireProof {
			fault = errors.Join(fault, recording.RequireProof())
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
		recorded = append(recorded, recording.Checks...)
	}
	if len(recorded) > 0 {
		fmt.Fprintln(r.stderr, countChecks(recorded))
	}
	if len(failed) > 0 {
		return fmt.Errorf("%d of %d scenes failed: %s", len(failed), len(list), strings.Join(failed, ", "))
	}
	return nil
}

// countChecks says how many targets were confirmed, and by what.
func countChecks(checks []record.Check) string {
	byEvidence := map[staging.Evidence]int{}
	var targets, mended int
	for _, c := range checks {
		if c.NearMiss != "" {
			continue
		}
		targets++
		byEvidence[c.Evidence]++
		if c.Offset != (staging.Offset{}) {
			mended++
		}
	}
	text := fmt.Sprintf("%d of %d targets confirmed", targets-byEvidence[staging.Unconfirmed], targets)
	delete(byEvidence, staging.Unconfirmed)
	for _, evidence := range slices.Sorted(maps.Keys(byEvidence)) {
		text += fmt.Sprintf(", %d by %s", byEvidence[evidence], evidence)
	}
	return text + fmt.Sprintf("; %d mended; %d near misses checked", mended, len(checks)-targets)
}

// write writes what the flags ask for. Only a sound recording enters the dataset.
func (r recorder) write(recording record.Recording, sound bool) error {
	if err := r.writeOverlay(recording); err != nil {
		return err
	}
	switch {
	case r.widgets:
		return listWidgets(r.stdout, recording.Name, &recording.Snapshot)
	case sound:
		for _, c := range recording.Checks {
			fmt.Fprintf(r.stdout, "%s  %v  %v\n", recording.Scenarios[c.Scenario].ID, c.Box, c)
		}
		recording.WebP = r.webp
		return recording.Save(r.out)
	}
	return nil
}

// writeOverlay draws a recording's labels, if it has a screen and overlays are wanted.
func (r recorder) writeOverlay(recording record.Recording) error {
	if r.overlays == "" || recording.Pixels == nil {
		return nil
	}
	stem := filepath.Join(r.overlays, recording.Name)
	if err := overlay.WriteLabels(stem+".png", recording.Pixels, recording.Scenarios); err != nil {
		return err
	}
	var closeUps []overlay.CloseUp
	for _, c := range recording.Checks {
		closeUps = append(closeUps, overlay.CloseUp{
			Number:  c.Scenario + 1,
			Command: recording.Scenarios[c.Scenario].Command,
			Box:     c.Box,
			Remark:  c.String(),
		})
	}
	// No scene's name has a plus sign, so this is no other scene's overlay.
	return overlay.WriteCloseUps(stem+"+targets.png", recording.Pixels, closeUps)
}
