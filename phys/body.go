package phys

import "github.com/jostle/jostle/internal/enum"

// Kind says what moves a body.
type Kind int

// The kinds of body.
const (
	Dynamic   Kind = iota // forces and collisions move it
	Static                // it stays where it is put
	Kinematic             // it keeps the velocity it is given, and pushes dynamic things aside
)

// String returns the kind's name in lower case.
func (k Kind) String() string { return enum.Name(k, "dynamic static kinematic") }

// Filter decides what collides with what. The zero Filter collides with
// everything. Bounds hold all things whatever their filters.
type Filter struct {
	// Layers has a bit for each layer that the thing is on. Zero means bit 0.
	Layers uint32
	// Ignore has a bit for each layer that it passes through. Two things
	// collide only if neither ignores a layer of the other.
	Ignore uint32
	// Group, unless zero, keeps things with the same number from colliding.
	Group int32
}
