package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports/document"
)

func doctorCommand() *cobra.Command {
	var listFor []string
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Say what is installed, what is missing and how to get it",
		Example: `  focusbench doctor
  sudo apt-get install $(focusbench doctor --packages ocr,desktop)`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if len(listFor) > 0 {
				return listPackages(cmd.OutOrStdout(), listFor)
			}
			return examineMachine(cmd.OutOrStdout())
		},
	}
	cmd.Flags().StringSliceVar(&listFor, "packages", nil, "print only the Debian packages that these `features` lack: ocr, desktop, scenes, browser")
	return cmd
}

func listPackages(w io.Writer, names []string) error {
	for _, name := range names {
		i := slices.IndexFunc(features, func(f feature) bool { return f.name == name })
		if i < 0 {
			return fmt.Errorf("unknown feature %q; focusbench doctor lists them", name)
		}
		for _, missing := range features[i].missing() {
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
