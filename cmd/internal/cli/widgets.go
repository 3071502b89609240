package cli

import (
	"cmp"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/focusbench/focusbench/runner/live/staging"
)

func listWidgets(out io.Writer, scene string, now *staging.Snapshot) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "scene %s\n\nWINDOW\tTYPE\tFRAME\tTITLE\n", scene)
	for _, w := range now.Windows {
		fmt.Fprintf(table, "%s\t%s\t%v\t%q%s%s\n", cmp.Or(now.Owners[w.ID].ID, "-"), w.Type, w.Frame,
			w.Title, remark(w.Focused, "focused"), remark(w.Modal, "modal"))
	}
	fmt.Fprint(table, "\nWINDOW\tROLE\tBOX\tNAME\n")
	for _, w := range now.Widgets {
		box := cmp.Or(w.Box, now.Covered(w))
		if box.Empty() || w.Filler() {
			continue
		}
		owner := cmp.Or(now.Owners[w.Window.ID].ID, "-")
		fmt.Fprintf(table, "%s\t%s\t%v\t%q%s\n", owner, w.Role, box, w.Name, widgetRemarks(w))
	}
	fmt.Fprintln(table)
	return table.Flush()
}

func widgetRemarks(w staging.Widget) string {
	remarks := remark(w.Description != "", fmt.Sprintf("description %q", w.Description))
	remarks += remark(w.Cell != "", "cell "+string(w.Cell))
	for _, state := range w.States() {
		remarks += remark(true, state)
	}
	remarks += remark(w.Offset != staging.Offset{}, fmt.Sprintf("mended by %v", w.Offset))
	if w.Box.Empty() {
		return remarks + remark(true, "covered")
	}
	return remarks + remark(w.Obstacle() != "", w.Obstacle())
}

func remark(applies bool, text string) string {
	if !applies {
		return ""
	}
	return "  (" + text + ")"
}
