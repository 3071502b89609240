package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/runner/desktop/host"
	"github.com/focusbench/focusbench/runner/desktop/sandbox"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/requirements"
)

func doctorCommand() *cobra.Command {
	var (
		listFor   []string
		e         experiment.Experiment
		overlays  string
		extension bool
	)
	cmd := &cobra.Command{
		Use:   "doctor [DATASET]",
		Short: "Check this machine's programs and display, or a dataset",
		Long: `Doctor says what is installed, what is missing and the command that gets it,
and what can be done on your display. Given a dataset, it lists its problems instead, each with its file and line.`,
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
			case extension:
				return installExtension(cmd.OutOrStdout())
			case len(listFor) > 0:
				return listPackages(cmd.OutOrStdout(), listFor)
			}
			return examineMachine(cmd.OutOrStdout())
		},
	}
	registerReading(cmd, &e.Options)
	cmd.Flags().StringVar(&overlays, "overlays", "",
		"a `folder` for the dataset's screenshots with their labels drawn on")
	cmd.Flags().StringSliceVar(&listFor, "packages", nil,
		"print only the Debian packages that these `features` lack: ocr, desktop, sandbox, scenes, browser, hard-scenes, python")
	cmd.Flags().BoolVar(&extension, "install-extension", false, "install the GNOME extension that lists windows under Wayland")
	return cmd
}

func installExtension(w io.Writer) error {
	dir, err := host.InstallExtension()
	if err != nil {
		return err
	}
	say(w, "Wrote %s. Log out and in again, and then run: gnome-extensions enable %s", dir, host.ExtensionID)
	return nil
}

func listPackages(w io.Writer, names []string) error {
	for _, name := range names {
		feature, err := requirements.Named(name)
		if err != nil {
			return err
		}
		for _, missing := range feature.Missing() {
			fmt.Fprintln(w, missing)
		}
	}
	return nil
}

func displaySection() document.Section {
	system, abilities := host.Examine()
	section := document.Section{Heading: "Your display, for do and record --here: " + cmp.Or(system, "none")}
	for _, ability := range abilities {
		if ability.Obstacle != nil {
			section.Sentences = append(section.Sentences, strings.Split(fmt.Sprintf("no   %s: %v", ability.Name, ability.Obstacle), "\n")...)
		} else {
			section.Sentences = append(section.Sentences, "yes  "+ability.Name)
		}
	}
	return section
}

// examineMachine fails only if the default run cannot work.
func examineMachine(w io.Writer) error {
	header := []string{"feature", "needed for", "installed", "missing"}
	section := document.Section{Table: document.Table{Header: header, Words: len(header)}}
	for _, f := range requirements.Here() {
		missing := f.Missing()
		installed := fmt.Sprintf("%d of %d", len(f.Packages)-len(missing), len(f.Packages))
		section.Table.Add(f.Name, f.Purpose, installed, strings.Join(missing, " "))
		if len(missing) > 0 {
			section.Notes = append(section.Notes, fmt.Sprintf("For %s, %s", f.Name, requirements.Advice(missing...)))
		}
	}
	if err := sandbox.CheckConfinement(); err != nil && !errors.Is(err, sandbox.ErrNotLinux) {
		section.Notes = append(section.Notes, fmt.Sprintf("run --live --goals will refuse to start: %v.", err))
	}
	if len(section.Notes) == 0 {
		section.Notes = []string{"Nothing is missing."}
	}
	report := document.Document{Title: "What focusbench uses", Sections: []document.Section{section, displaySection()}}
	if err := report.WriteText(w); err != nil {
		return err
	}
	if len(requirements.OCR.Missing()) > 0 {
		return errors.New("the default run needs Tesseract with its English data")
	}
	return nil
}
