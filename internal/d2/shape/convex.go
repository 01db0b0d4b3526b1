// Package shape describes the convex pieces that bodies are made of.
package shape

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
)

// MaxCorners is the most corners that a Convex has.
const MaxCorners = 8

// Form says which sides of a Convex are solid.
type Form uint8

// The forms.
const (
	Closed    Form = iota
	OneSided       // a line that is solid only from the side of Normals[0]
	HalfPlane      // all that lies behind Points[0], against Normals[0]
)

// Convex is all that lies within Radius of a core: a point, a line or a polygon.
// A line is a polygon of two faces, back to back.
type Convex struct {
	Form   Form
	Count  int32
	Radius float32
	// Center is the mean of the corners, and all within Inner of it is inside.
	Center vec.V
	Inner  float32
	// Reach is how far from the origin turning moves the surface.
	Reach float32
	// Face i runs anticlockwise from point i to the next, and has normal i.
	Points, Normals [MaxCorners]vec.V
	// The core fits in a crate: a rectangle of this pose and half size.
	Crate vec.Pose
	Half  vec.V
	// Before and After are the directions in which a one-sided line's chain
	// arrives at Points[1] and leaves Points[0], or zero where it ends.
	Before, After vec.V
	// Tile is nil unless some faces are only cuts through a larger shape.
	Tile *Tile
}

// Disc returns a disc about the origin.
func Disc(radius float32) Convex {
	return Convex{Count: 1, Radius: radius, Inner: radius, Crate: vec.Pose{Q: vec.Identity}}
}

// Wall returns the half-plane behind a point.
func Wall(point, normal vec.V) Convex {
	return Convex{Form: HalfPlane, Count: 1, Points: [MaxCorners]vec.V{point}, Normals: [MaxCorners]vec.V{normal}}
}

// New returns the shape about an anticlockwise convex core.
func New(core []geom.Vec2, radius float32) Convex {
	var room [MaxCorners]vec.V
	points := room[:0]
	for _, p := range core {
		points = append(points, vec.V{X: float32(p.X), Y: float32(p.Y)})
	}
	return Around(points, radius)
}

// Around is [New] in float32. Corners too close to tell apart become one.
func Around(core []vec.V, radius float32) Convex {
	c := Convex{Radius: radius}
	box := vec.Nowhere
	for i, p := range core {
		if i > 0 && (p.Sub(c.Points[c.Count-1]).Len() < 1e-11 || p.Sub(core[0]).Len() < 1e-11) {
			continue
		}
		c.Points[c.Count] = p
		c.Count++
		c.Center, c.Reach, box = c.Center.Add(p), max(c.Reach, p.Len()), box.Union(vec.Box{Min: p, Max: p})
	}
	c.Center = c.Center.Scale(1 / float32(c.Count))
	c.Crate, c.Half = c.crate(vec.Identity)

	inner := box.Side()
	for i := range c.Count {
		along, _ := c.Points[c.Next(i)].Sub(c.Points[i]).Split()
		c.Normals[i] = along.Perp().Neg()
		inner = min(inner, c.Normals[i].Dot(c.Points[i].Sub(c.Center)))
		if at, half := c.crate(vec.Rot{Cos: along.X, Sin: along.Y}); half.X+half.Y < 0.99*(c.Half.X+c.Half.Y) {
			c.Crate, c.Half = at, half
		}
	}
	c.Inner = max(inner, 0) + radius
	return c
}

// crate returns the least rectangle round the core that is turned a given way.
func (c *Convex) crate(q vec.Rot) (at vec.Pose, half vec.V) {
	box := vec.Nowhere
	for _, p := range c.Points[:c.Count] {
		p = q.Unrotate(p.Sub(c.Center))
		box = box.Union(vec.Box{Min: p, Max: p})
	}
	return vec.Pose{P: c.Center.Add(q.Rotate(box.Min.Lerp(box.Max, 0.5))), Q: q}, box.Max.Sub(box.Min).Scale(0.5)
}

// MakeOneSided leaves a line solid only on the side that Perp gives, in a chain
// that arrives and leaves in the given directions.
func (c *Convex) MakeOneSided(before, after vec.V) {
	if c.Count == 2 {
		c.Form, c.Before, c.After = OneSided, before, after
		c.Points[0], c.Points[1], c.Normals[0], c.Normals[1] = c.Points[1], c.Points[0], c.Normals[1], c.Normals[0]
	}
}

// Next returns the corner after i.
func (c *Convex) Next(i int32) int32 {
	if i+1 == c.Count {
		return 0
	}
	return i + 1
}

// Box returns a box that holds c at a pose.
func (c *Convex) Box(at vec.Pose) vec.Box {
	if c.Form == HalfPlane {
		p, n := c.Points[0], c.Normals[0]
		var box vec.Box
		box.Min.X, box.Max.X = f32.Behind(p.X, n.X)
		box.Min.Y, box.Max.Y = f32.Behind(p.Y, n.Y)
		return box
	}
	return vec.Around(c.CrateAt(at.Carries(c.Crate)))
}

// CrateAt returns the middle of the crate at a pose of its own, and how far c then reaches along each axis.
func (c *Convex) CrateAt(at vec.Pose) (middle, reach vec.V) {
	cos, sin := f32.Abs(at.Q.Cos), f32.Abs(at.Q.Sin)
	return at.P, vec.V{X: c.Half.Dot(vec.V{X: cos, Y: sin}) + c.Radius, Y: c.Half.Dot(vec.V{X: sin, Y: cos}) + c.Radius}
}
