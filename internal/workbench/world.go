package workbench

import (
	"iter"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/phys"
)

type vector[V any] interface {
	geom.Vec2 | geom.Vec3
	Add(V) V
	Sub(V) V
	Scale(float64) V
	Lerp(V, float64) V
	Dot(V) float64
	Len() float64
	Unit() V
}

// A world is one of either dimension, with the picture that was last drawn of it.
// Things are the world's own handles to bodies, soft bodies and particles.
type world[V any] interface {
	// Making things plainly, for a simulation that is no Maker itself.
	Maker[V]
	SetGravity(V)
	SetDrag(float64)
	// laws returns the gravity, the drag, and the units in a metre.
	laws() (gravity V, drag, meter float64)

	things() iter.Seq[any]
	springs() iter.Seq[tie[V]]
	joints() iter.Seq[tie[V]]
	pins() iter.Seq[tie[V]]
	// contacts lists the point and the normal of each.
	contacts() iter.Seq2[V, V]
	count() []Count

	// particles returns those of a soft body, or a particle itself.
	particles(thing any) []particle[V]
	// swelling returns how much a soft body's area or volume is strained.
	swelling(thing any) (strain float64, soft bool)
	// bounds returns two corners of a box that holds a thing or a tie.
	bounds(handle any) (least, most V, ok bool)
	// nail fixes a point of a body to the background.
	nail(thing any, at V)

	// pick returns what a pointer is on, or nil, and the point.
	pick(Aim) (thing any, at V)
	// screen returns the plane that a pointer moves in.
	screen(Aim) screen[V]
	// berth returns where a new thing goes for a pointer, or for none.
	berth(a *Aim, size float64, falls bool) V
	// up returns the direction of the top of the picture.
	up() V

	// watch makes a list the picture, and returns it.
	watch(list any) pen[V]
	picture() pen[V]
	// girth returns how wide a line must be to show through what a spring is drawn as.
	girth(tie[V]) float64
	// shade marks a body or a soft body as asleep.
	shade(thing any, color display.Color)
}

type pen[V any] interface {
	Line(a, b V, width float64, color display.Color)
	Dot(at V, radius float64, color display.Color)
	Unit() float64
}

// A screen is the world as one pointer sees it.
type screen[V any] struct {
	pointer V
	flatten func(V) (at geom.Vec2, inFront bool)
	reach   float64 // once flattened
}

// A tie is a spring or a joint.
type tie[V any] struct {
	handle   any
	from, to V
	ends     [2]any  // each a body, a particle or nil
	load     float64 // a spring's strain, or a joint's force
}

type body[V any] interface {
	Kind() phys.Kind
	Center() V
	Velocity() V
	SetVelocity(V)
	Mass() float64
	SetMass(float64)
}

type particle[V any] interface {
	Position() V
	Pinned() bool
	Pin()
	Unpin()
}

// axes returns the parts of a vector.
func axes[V vector[V]](v *V) []*float64 {
	if flat, ok := any(v).(*geom.Vec2); ok {
		return []*float64{&flat.X, &flat.Y}
	}
	solid := any(v).(*geom.Vec3)
	return []*float64{&solid.X, &solid.Y, &solid.Z}
}

// ties lists the springs or the joints of a world that pass a test of their user data.
func ties[V any, Anchor interface{ Position() V }, Tie interface {
	Ends() (a, b Anchor)
	UserData() any
}](all iter.Seq[Tie], wanted func(data any) bool, holder func(Anchor) any, load func(Tie) float64) iter.Seq[tie[V]] {
	return func(yield func(tie[V]) bool) {
		for t := range all {
			if !wanted(t.UserData()) {
				continue
			}
			if a, b := t.Ends(); !yield(tie[V]{t, a.Position(), b.Position(), [2]any{holder(a), holder(b)}, load(t)}) {
				return
			}
		}
	}
}

func isSeen(data any) bool { return data != display.Unseen }
func isPin(data any) bool  { return data == display.Pin }

// concat lists the handles of three kinds.
func concat[A, B, C any](a iter.Seq[A], b iter.Seq[B], c iter.Seq[C]) iter.Seq[any] {
	return func(yield func(any) bool) { _ = each(a, yield) && each(b, yield) && each(c, yield) }
}

func each[T any](all iter.Seq[T], yield func(any) bool) bool {
	for t := range all {
		if !yield(t) {
			return false
		}
	}
	return true
}

// tally counts the things of a kind.
func tally[T any](of string, all iter.Seq[T]) Count {
	c := Count{Of: of}
	for range all {
		c.Number++
	}
	return c
}

// asParticles returns a world's own particles as those of any.
func asParticles[V any, P particle[V]](own ...P) (all []particle[V]) {
	for _, p := range own {
		all = append(all, p)
	}
	return all
}

func asHandles[T any](own []T) (all []any) {
	for _, t := range own {
		all = append(all, t)
	}
	return all
}

// strainOf returns that of a spring, which for a string that hangs slack is none.
func strainOf(s interface {
	Strain() float64
	Tension() float64
},
) float64 {
	if s.Tension() == 0 {
		return 0
	}
	return s.Strain()
}
