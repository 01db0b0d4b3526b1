package toy

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/splat"
)

// Air names no part but a fixed place, for a rope or a cloth to be tied to.
const Air = "air"

// RopeDef describes a string, an arm or a strand: a chain of links that carries splats.
type RopeDef struct {
	// Name is one that no part, rope or cloth has, or empty.
	Name string
	// Path holds two or more points that it runs through at home.
	Path []geom.Vec3
	// Splats are what it looks like there. Each is carried by the nearest link. They must be
	// built, not captured. Left out, it is a plain string.
	Splats splat.Cloud
	// From and To name what its ends are tied to: a part, a cloth, an earlier rope, or [Air]. An
	// end on a cloth or a rope is moved to the nearest point of that. Empty leaves an end loose.
	From, To string
	// Links is the number of links, from 2 to 200. Zero means 16.
	Links int
	// Radius is half its thickness, in the toy's units. Zero means as thick as its
	// splats are at each place, or with none, a 200th of its length.
	Radius float64
	Fabric
	// Spool makes a yo-yo of the loose piece that To names.
	Spool Spool
}

// ClothDef describes a sail, a flag or a cape: a grid of cells that carries splats.
type ClothDef struct {
	// Name is one that no part, rope or cloth has, or empty.
	Name string
	// Corners go in order round it, as it is at home.
	Corners [4]geom.Vec3
	// Splats are what it looks like there. Each is carried by the nearest cell. They must be
	// built, not captured. Left out, it is a plain sheet.
	Splats splat.Cloud
	Ties   []Tie
	// Columns counts its points from the first corner to the second, and Rows from the first
	// to the last, each from 2 to 32. Zero means 12.
	Columns, Rows int
	Fabric
}

// Tie holds some of a cloth.
type Tie struct {
	// To names a part, or [Air].
	To string
	// Along is a point, or a line through several. The points of the cloth nearest to it are held.
	Along []geom.Vec3
}

// Fabric says how a rope or a cloth gives. The zero Fabric is limp, and neither stretches nor
// tears. Its own part is the first that it is tied to, or else the body.
type Fabric struct {
	// Bend is how stiffly it keeps straight, from 0 to 1.
	Bend float64
	// Memory is how firmly it springs back to its place on its own part, from 0 to 1. An octopus's arm has 0.3.
	Memory float64
	// Stretch is the share of its length, up to 10, that it gains under the weight of the whole toy.
	Stretch float64
	// Snap, unless zero, is the share of its length, up to 10, that it gains before it snaps or
	// tears. A rope then has a Stretch of at least a quarter of that.
	Snap float64
	// Peel, unless zero, is the pull of a hand that peels it off, as a share of the toy's weight, up
	// to 4. A rope is then stuck to its own part all along, and a cloth's ties give way.
	Peel float64
}

// Spool is an axle that a rope winds round. Its piece spins as it falls, and then climbs the rope
// again. At home none of the rope is wound, and it ends at the piece's middle. The zero Spool is none.
type Spool struct {
	// Radius is that of the axle, in the toy's units. The thinner it is, the more slowly the piece falls.
	Radius float64
	// Axis is the way that the axle runs. Zero means along z.
	Axis geom.Vec3
}

// Soft is a handle to a rope or a cloth of a toy. The zero Soft is none, and reads as zero.
type Soft struct{ s *soft }

// Soft returns the rope or the cloth with a name, or the zero Soft.
func (t *Toy) Soft(name string) Soft {
	for _, s := range t.softs {
		if s.name == name && name != "" {
			return Soft{s}
		}
	}
	return Soft{}
}

// Valid reports whether s is a rope or a cloth of a toy.
func (s Soft) Valid() bool { return s.s != nil }

// Name returns its name.
func (s Soft) Name() string {
	if !s.Valid() {
		return ""
	}
	return s.s.name
}

// AppendPoints appends where its points are now: a rope's from its start, and a cloth's row by row.
func (s Soft) AppendPoints(dst []geom.Vec3) []geom.Vec3 {
	if !s.Valid() {
		return dst
	}
	for _, node := range s.s.nodes {
		dst = append(dst, node.Position)
	}
	return dst
}

// Torn reports whether it has snapped or torn since it was last at home.
func (s Soft) Torn() bool { return s.Valid() && slices.Contains(s.s.torn, true) }
