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
	var states []uint32
	if err := b.call(ctx, o, prefix+"Accessible.GetState", &states); err != nil {
		return nil, err
	}
	if len(states) == 0 || states[0]&(1<<showing) == 0 {
		return nil, nil
	}
	n := &desktop.Node{ID: o.Owner + string(o.Path), State: stateOf(states[0])}
	n.ReadText = func(ctx context.Context) (string, error) { return b.text(ctx, o, n.Name) }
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
