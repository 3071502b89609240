package atspi

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Node is a widget that its application says is showing. It may still be
// covered, or scrolled out of view.
type Node struct {
	// ID is the same wherever one widget appears in the trees.
	ID   string
	Role string
	// Name is the widget's own name or else its label's. Like Description, it
	// has no space at either end.
	Name        string
	Description string
	// Extents is in the toolkit's own unit: logical pixels for most, device
	// pixels inside a web page.
	Extents  geom.ScreenBox
	State    State
	Children []*Node

	bus    *Bus
	object object
}

// A State is a set of flags, numbered as in AtspiStateType.
type State uint32

// The flags in use.
const (
	Active    State = 1 << 1
	Checked   State = 1 << 4
	Enabled   State = 1 << 8
	Expanded  State = 1 << 10
	Focused   State = 1 << 12
	Pressed   State = 1 << 20
	Selected  State = 1 << 23
	Sensitive State = 1 << 24
	Showing   State = 1 << 25
)

// Any reports whether s has at least one of flags.
func (s State) Any(flags State) bool { return s&flags != 0 }

// Text returns the text that n holds now, or its name if it is not a widget with text.
func (n *Node) Text(ctx context.Context) (text string, err error) {
	const start, end = int32(0), int32(-1)
	if err = n.bus.call(ctx, n.object, prefix+"Text.GetText", &text, start, end); refused(err) {
		return n.Name, nil
	}
	return text, err
}

// maxChildren keeps the reader out of spreadsheets, which claim millions of cells.
const maxChildren = 2000

// children reads the showing children of parent, whose ancestors are above.
func (b *Bus) children(ctx context.Context, parent object, above []object) ([]*Node, error) {
	var count int
	if err := b.property(ctx, parent, "ChildCount", &count); err != nil || count <= 0 || count > maxChildren {
		return nil, err
	}
	var objects []object
	if err := b.call(ctx, parent, prefix+"Accessible.GetChildren", &objects); err != nil {
		return nil, err
	}
	above = append(slices.Clip(above), parent)
	nodes := make([]*Node, len(objects))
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
	return slices.DeleteFunc(nodes, func(n *Node) bool { return n == nil }), err
}

// node reads a subtree. It returns nil if o is not showing.
func (b *Bus) node(ctx context.Context, o object, above []object) (*Node, error) {
	var states []State
	if err := b.call(ctx, o, prefix+"Accessible.GetState", &states); err != nil || len(states) == 0 || !states[0].Any(Showing) {
		return nil, err
	}
	n := &Node{ID: o.Owner + string(o.Path), State: states[0], bus: b, object: o}
	for _, read := range []func() error{
		func() error { return b.call(ctx, o, prefix+"Accessible.GetRoleName", &n.Role) },
		func() error { return b.name(ctx, o, &n.Name) },
		func() error { return b.property(ctx, o, "Description", &n.Description) },
		func() error { return b.extents(ctx, o, &n.Extents) },
		func() (err error) { n.Children, err = b.children(ctx, o, above); return err },
	} {
		if err := read(); err != nil && !refused(err) {
			return nil, err
		}
	}
	n.Name, n.Description = strings.TrimSpace(n.Name), strings.TrimSpace(n.Description)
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
