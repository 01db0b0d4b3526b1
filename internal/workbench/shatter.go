package workbench

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys3d"
)

const (
	splits   = 9    // so a body of one part gives ten shards
	maxParts = 40   // in a body that can be broken
	smallest = 0.04 // the side, in metres, of a cube that is too small to split
)

// A chunk is a convex piece of a body, in that body's frame.
type chunk struct {
	geom.Mesh
	center geom.Vec3
	volume float64
}

// Shatter3 replaces a body by convex shards, which are smaller near a point of the world,
// and returns them. They share its mass and its motion, and are otherwise as def says.
// Its joints and springs go with it. A body stays whole if it is tiny or is not solid.
func Shatter3(w *phys3d.World, b phys3d.Body, impact geom.Vec3, seed uint64, def phys3d.BodyDef) (shards []phys3d.Body) {
	pose, side := b.Pose(), smallest*w.Config().UnitsPerMeter
	chunks := crack(b.Shape(), pose.ToLocal(impact), side*side*side, rand.New(rand.NewPCG(seed, 0)))
	if len(chunks) < 2 {
		return nil
	}
	whole := 0.0
	for _, c := range chunks {
		whole += c.volume
	}
	for _, c := range chunks {
		def.Position, def.Rotation, def.Mass = pose.ToWorld(c.center), pose.Rotation, b.Mass()*c.volume/whole
		def.Velocity, def.AngularVelocity = b.VelocityAt(def.Position), b.AngularVelocity()
		shards = append(shards, w.AddBody(phys3d.Hull(c.Translate(c.center.Scale(-1)).Points...), def))
	}
	b.Remove()
	return shards
}

// crack splits a shape again and again, each time where a chunk is largest for its distance from the impact.
func crack(shape phys3d.Shape, impact geom.Vec3, least float64, chance *rand.Rand) (chunks []chunk) {
	for part := range shape.Parts() {
		if part.Form() == phys3d.MeshForm || len(chunks) == maxParts {
			return nil
		}
		if c, ok := chunkOf(surface(part).Points); ok {
			chunks = append(chunks, c)
		}
	}
	near := float64(shape.Bounds(phys3d.Pose{}).Size().Len() / 2)
	// A saved scene breaks the body again, and rounding must not change which of two like chunks comes first.
	for _, x := range axes(&impact) {
		*x = float64(math.Round(*x/near*16) * near / 16)
	}
	need := func(c chunk) float64 { return c.volume / (near + c.center.Dist(impact)) }
	lean := func() float64 { return float64(chance.Float64()) - 0.5 }
	for i := 0; i < splits && len(chunks) > 0; i++ {
		slices.SortStableFunc(chunks, func(a, b chunk) int { return cmp.Compare(need(b), need(a)) })
		// A cut that is more or less across a chunk's length leaves no splinters.
		c, size := chunks[0], chunks[0].Bounds().Size()
		normal := geom.V3(lean()*size.X*size.X, lean()*size.Y*size.Y, lean()*size.Z*size.Z)
		front, okFront := c.clip(normal)
		back, okBack := c.clip(normal.Scale(-1))
		if okFront && okBack && c.volume > least {
			chunks[0], chunks = front, append(chunks, back)
		}
	}
	return chunks
}

func surface(p phys3d.Part) geom.Mesh {
	return p.Mesh().Rotate(p.Pose().Rotation).Translate(p.Pose().Position)
}

func chunkOf(points []geom.Vec3) (chunk, bool) {
	if hull := phys3d.Hull(points...); hull.Err() == nil {
		for part := range hull.Parts() {
			return chunk{surface(part), hull.Centroid(), hull.Volume()}, true
		}
	}
	return chunk{}, false
}

// clip returns the part of c that is in front of a plane through its centre.
func (c chunk) clip(normal geom.Vec3) (chunk, bool) {
	height := func(p geom.Vec3) float64 { return p.Sub(c.center).Dot(normal) }
	kept := slices.DeleteFunc(slices.Clone(c.Points), func(p geom.Vec3) bool { return height(p) < 0 })
	for _, t := range c.Triangles {
		for k := range t {
			if p, q := c.Points[t[k]], c.Points[t[(k+1)%3]]; height(p) > 0 && height(q) < 0 {
				kept = append(kept, p.Lerp(q, height(p)/(height(p)-height(q))))
			}
		}
	}
	return chunkOf(kept)
}
