package staging

import (
	"context"
	"slices"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// addCells gives the snapshot the cells that selectors name. A spreadsheet has too many for all to be read.
func (s *Snapshot) addCells(ctx context.Context, selectors []scenes.Selector) error {
	s.layout.cells = map[string]scenes.Cell{}
	for _, selector := range selectors {
		row, column, ok := selector.Cell.Index()
		if !ok {
			continue
		}
		for _, table := range s.Widgets {
			if s.Owners[table.Window.ID].ID != selector.Window || table.Role != "table" && table.Role != "tree table" {
				continue
			}
			cell, err := addCell(ctx, table.Node, row, column)
			if err != nil {
				return err
			}
			if cell != nil {
				s.layout.cells[cell.ID] = selector.Cell
			}
		}
	}
	if len(s.layout.cells) > 0 {
		s.place()
	}
	return nil
}

// addCell makes a cell one of its table's children, and returns it. It returns nil if the cell is not showing.
func addCell(ctx context.Context, table *desktop.Node, row, column int) (*desktop.Node, error) {
	cell, err := table.ReadCell(ctx, row, column)
	if cell == nil || err != nil {
		return nil, err
	}
	// An application may make a new node each time that it is asked.
	i := slices.IndexFunc(table.Children, func(n *desktop.Node) bool {
		return n.ID == cell.ID || n.Role == cell.Role && n.Extents == cell.Extents
	})
	if i >= 0 {
		return table.Children[i], nil
	}
	table.Children = append(table.Children, cell)
	return cell, nil
}
