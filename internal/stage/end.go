package stage

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
)

// An End is what the file ties something to: a mover, or one of the world's own
// anchors or particles.
type End[V any] interface{ Position() V }

// A Solid is a rigid body, as something to tie to.
type Solid[V any] interface {
	Mover[V]
	// Holds reports whether a point of the world is in it.
	Holds(point V) bool
	// EndAt returns an anchor on it, at a point of the world.
	EndAt(point V) End[V]
}

// A Pliant is a thing made of particles, as something to tie to. Given by name
// alone, it is not tied until it is known which way the tie runs.
type Pliant[V any] interface {
	Mover[V]
	// EndNear returns its particle that is nearest a point of the world.
	EndNear(point V) End[V]
}

// end finds an end, which for nil is loose.
func (c *Core[V]) end(spec *scenefile.End[V]) (End[V], error) {
	switch {
	case spec == nil:
		return nil, nil
	case spec.Body.Text == "":
		return c.fixed(*spec.At), nil
	}
	found, err := FindOne[Mover[V]](&c.Names, spec.Body, "a body or a particle")
	if err != nil || spec.At == nil {
		return found, err
	}
	switch found := found.(type) {
	case Pliant[V]:
		return found.EndNear(*spec.At), nil
	case Solid[V]:
		return found.EndAt(*spec.At), nil
	}
	return nil, spec.Body.Source.Errorf("%q is not a body", spec.Body.Text)
}

// Ends finds the two ends of a spring. Each is one of the world's own type of end.
func (c *Core[V]) Ends(spec *scenefile.Spring[V]) (a, b End[V], err error) {
	a, errA := c.end(&spec.A)
	b, errB := c.end(&spec.B)
	if err := cmp.Or(errA, errB); err != nil {
		return nil, nil, err
	}
	return facing(a, b.Position()), facing(b, a.Position()), nil
}

// facing settles an end on a soft body at its particle nearest a point.
func facing[V any](e End[V], point V) End[V] {
	if soft, ok := e.(Pliant[V]); ok {
		return soft.EndNear(point)
	}
	return e
}

// Edge is facing, and also moves an end on a rigid body to where the line from its
// origin to the point leaves it, or to its origin if the line does not.
func Edge[V Vector[V]](e End[V], outside V) End[V] {
	b, ok := e.(Solid[V])
	if !ok {
		return facing(e, outside)
	}
	inside := b.Position()
	if !b.Holds(inside) || b.Holds(outside) {
		return b.EndAt(inside)
	}
	for range 24 {
		if middle := inside.Lerp(outside, 0.5); b.Holds(middle) {
			inside = middle
		} else {
			outside = middle
		}
	}
	return b.EndAt(inside)
}

// A Route is the way that a rope or a chain runs.
type Route[V any] struct {
	From, To End[V] // nil if loose, and else a particle or an anchor
	Path     []V    // all its points, those two included
}

// Route ties a strand to its ends. One that is tied to a body by name alone
// starts at the body's edge, since from the centre it would collide with it.
func (c *Core[V]) Route(entry *document.Node, spec *scenefile.Strand[V]) (Route[V], error) {
	r := Route[V]{Path: slices.Clone(spec.Path)}
	from, errFrom := c.end(spec.From)
	to, errTo := c.end(spec.To)
	if err := cmp.Or(errFrom, errTo); err != nil {
		return r, err
	}
	if from != nil {
		r.Path = slices.Insert(r.Path, 0, from.Position())
	}
	if to != nil {
		r.Path = append(r.Path, to.Position())
	}

	last := len(r.Path) - 1
	if from != nil {
		r.From = Edge(from, r.Path[1])
		r.Path[0] = r.From.Position()
	}
	if to != nil {
		r.To = Edge(to, r.Path[last-1])
		r.Path[last] = r.To.Position()
	}
	if r.Path = slices.Compact(r.Path); len(r.Path) < 2 {
		return r, entry.Errorf("has no length, since it ends where it starts")
	}
	return r, nil
}
