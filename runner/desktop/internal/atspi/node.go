package atspi

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// showing is the bit of AtspiStateType that marks a node which is on the screen.
const showing = 25

// flags maps other bits of AtspiStateType to their meanings.
var flags = map[int]desktop.State{
	1:  desktop.Active,
	4:  desktop.Checked,
	8:  desktop.Enabled,
	10: desktop.Expanded,
	12: desktop.Focused,
	20: desktop.Pressed,
	23: desktop.Selected,
	24: desktop.Enabled, // "sensitive", which some toolkits set in its place
}

func stateOf(bits uint32) desktop.State {
	var state desktop.State
	for bit, flag := range flags {
		if bits&(1<<bit) != 0 {
			state |= flag
		}
	}
	return state
}

// stateBits returns the first word of o's AtspiStateType set, or 0 if o has gone.
func (b *Bus) stateBits(ctx context.Context, o object) (uint32, error) {
	var words []uint32
	err := b.call(ctx, o, prefix+"Accessible.GetState", &words)
	if refused(err) {
		return 0, nil
	}
	if len(words) == 0 {
		return 0, err
	}
	return words[0], nil
}

func (b *Bus) toolkit(ctx context.Context, o object) (string, error) {
	var attributes map[string]string
	err := b.call(ctx, o, prefix+"Accessible.GetAttributes", &attributes)
	if refused(err) {
		return "", nil
	}
	return attributes["toolkit"], err
}

// cell reads one cell of a table, or returns nil if it has none there that is showing.
func (b *Bus) cell(ctx context.Context, table object, row, column int) (*desktop.Node, error) {
	var o object
	err := b.call(ctx, table, prefix+"Table.GetAccessibleAt", &o, int32(row), int32(column))
	if refused(err) {
		return nil, nil
	}
	if err != nil || o.Owner == "" {
		return nil, err
	}
	return b.node(ctx, o, []object{table})
}

// text returns the text that o holds, or name if it is not a widget with text.
func (b *Bus) text(ctx context.Context, o object, name string) (string, error) {
	const start, end int32 = 0, -1
	var text string
	err := b.call(ctx, o, prefix+"Text.GetText", &text, start, end)
	if refused(err) {
		return name, nil
	}
	return text, err
}

// maxChildren keeps the reader out of spreadsheets, which claim millions of cells.
const maxChildren = 2000

// children reads the showing children of parent, whose ancestors are above.
func (b *Bus) children(ctx context.Context, parent object, above []object) ([]*desktop.Node, error) {
	var count int
	if err := b.property(ctx, parent, "ChildCount", &count); err != nil || count <= 0 || count > maxChildren {
		return nil, err
	}
	var objects []object
	if err := b.call(ctx, parent, prefix+"Accessible.GetChildren", &objects); err != nil {
		return nil, err
	}
	above = append(slices.Clip(above), parent)
	nodes := make([]*desktop.Node, len(objects))
	group, ctx := errgroup.WithContext(ctx)
	for i, o := range objects {
		if o.Owner == "" || slices.Contains(above, o) {
			continue
		}
		group.Go(func() (err error) {
			if nodes[i], err = b.node(ctx, o, above); refused(err) {
				return nil
			}
			return err
		})
	}
	err := group.Wait()
	return slices.DeleteFunc(nodes, func(n *desktop.Node) bool { return n == nil }), err
}

// node reads a subtree. It returns nil if o is not showing.
func (b *Bus) node(ctx context.Context, o object, above []object) (*desktop.Node, error) {
	bits, err := b.stateBits(ctx, o)
	if err != nil || bits&(1<<showing) == 0 {
		return nil, err
	}
	n := &desktop.Node{ID: o.Owner + string(o.Path), State: stateOf(bits)}
	n.ReadText = func(ctx context.Context) (string, error) { return b.text(ctx, o, n.Name) }
	n.ReadState = func(ctx context.Context) (desktop.State, error) {
		bits, err := b.stateBits(ctx, o)
		return stateOf(bits), err
	}
	n.ReadToolkit = func(ctx context.Context) (string, error) { return b.toolkit(ctx, o) }
	n.ReadCell = func(ctx context.Context, row, column int) (*desktop.Node, error) {
		return b.cell(ctx, o, row, column)
	}
	for _, read := range []func() error{
		func() error { return b.call(ctx, o, prefix+"Accessible.GetRoleName", &n.Role) },
		func() error { return b.name(ctx, o, &n.Name) },
		func() error { return b.property(ctx, o, "Description", &n.Description) },
		func() error { return b.extents(ctx, o, &n.Extents) },
		func() (err error) {
			n.Children, err = b.children(ctx, o, above)
			return err
		},
	} {
		if err := read(); err != nil && !refused(err) {
			return nil, err
		}
	}
	n.Name = strings.TrimSpace(n.Name)
	n.Description = strings.TrimSpace(n.Description)
	return n, nil
}

func (b *Bus) name(ctx context.Context, o object, name *string) error {
	if err := b.property(ctx, o, "Name", name); err != nil || *name != "" {
		return err
	}
	const labelledBy = 2 // in AtspiRelationType
	var relations []struct {
		Kind    uint32
		Targets []object
	}
	if err := b.call(ctx, o, prefix+"Accessible.GetRelationSet", &relations); err != nil {
		return err
	}
	for _, relation := range relations {
		if relation.Kind == labelledBy && len(relation.Targets) > 0 {
			return b.property(ctx, relation.Targets[0], "Name", name)
		}
	}
	return nil
}

func (b *Bus) extents(ctx context.Context, o object, box *geom.ScreenBox) error {
	const screenCoordinates = uint32(0)
	var e struct{ X, Y, W, H int32 }
	err := b.call(ctx, o, prefix+"Component.GetExtents", &e, screenCoordinates)
	*box = geom.ScreenBox{X: float64(e.X), Y: float64(e.Y), W: float64(e.W), H: float64(e.H)}
	return err
}
