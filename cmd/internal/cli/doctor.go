package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/runner/experiment"
)

func doctorCommand() *cobra.Command {
	var (
		listFor  []string
		e        experiment.Experiment
		overlays string
	)
	cmd := &cobra.Command{
		Use:   "doctor [DATASET]",
		Short: "Check this machine's programs, or a dataset",
		Long: `Doctor says what is installed, what is missing and the command that gets it.
Given a dataset, it lists all of its problems instead, each with its file and line.`,
		Example: `  focusbench doctor
  focusbench doctor my-dataset --overlays labels`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) > 0:
				e.Dataset = args[0]
				return examineDataset(cmd.OutOrStdout(), e, overlays)
			case overlays != "":
				return errors.New("--overlays needs a dataset, such as core")
			case len(listFor) > 0:
				return listPackages(cmd.OutOrStdout(), listFor)
			}
			return examineMachine(cmd.OutOrStdout())
		},
	}
	registerReading(cmd, &e.Options)
	cmd.Flags().StringVar(&overlays, "overlays", "", "a `folder` for the dataset's screenshots with their labels drawn on")
	cmd.Flags().StringSliceVar(&listFor, "packages", nil, "print only the Debian packages that these `features` lack: ocr, desktop, scenes, browser, python")
	return cmd
}

func listPackages(w io.Writer, names []string) error {
	known := slices.Concat(features, testFeatures)
	for _, name := range names {
		i := slices.IndexFunc(known, func(f feature) bool { return f.name == name })
		if i < 0 {
			return fmt.Errorf("unknown feature %q; focusbench doctor lists them", name)
		}
		for _, missing := range known[i].missing() {
			fmt.Fprintln(w, missing)
		}
	}
	return nil
}

// examineMachine fails only if the default run cannot work.
func examineMachine(w io.Writer) error {
	section := document.Section{Table: document.Table{Header: []string{"feature", "needed for", "installed", "missing"}, Words: 4}}
	for _, f := range features {
		missing := f.missing()
		section.Table.Add(f.name, f.purpose, fmt.Sprintf("%d of %d", len(f.parts)-len(missing), len(f.parts)), strings.Join(missing, " "))
		if len(missing) > 0 {
			section.Notes = append(section.Notes, fmt.Sprintf("For %s, on Debian or Ubuntu: sudo apt-get install --no-install-recommends %s", f.name, strings.Join(missing, " ")))
		}
	}
	if len(section.Notes) == 0 {
		section.Notes = []string{"Nothing is missing."}
	}
	if err := (document.Document{Title: "What focusbench uses", Sections: []document.Section{section}}).WriteText(w); err != nil {
		return err
	}
	if len(ocrFeature.missing()) > 0 {
		return errors.New("the default run needs Tesseract with its English data")
	}
	return nil
}
