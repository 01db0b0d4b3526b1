package toy

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat"
)

const (
	usualMass = 0.6 // kg

	// A joint cannot hold a heavy part to a very light one, so each part, and the
	// body most of all, has at least some share of the mass.
	leastShare, leastBodyShare = 0.02, 0.3
)

// measure gives each part its solid, and the toy its radius and its play area.
func (t *Toy) measure() error {
	thinnest := 0.01 * t.model.Bounds().Size().Len()
	var solids []phys3d.Shape
	if body := t.parts[0]; len(t.parts) == 1 && len(body.Splats.Splats) == 0 && reflect.ValueOf(body.Solid).IsZero() {
		// It is all ropes and cloths, and its body is a speck that nothing meets.
		body.Solid, t.def.Fixed = phys3d.Sphere(thinnest/10).At(t.softs[0].rest[0]), true
	}
	for _, p := range t.parts {
		if err := p.solidify(thinnest); err != nil {
			return fmt.Errorf("toy: New: %s: %w", p.title(), err)
		}
		if !p.hollow {
			solids = append(solids, p.Solid)
		}
	}
	whole := phys3d.Compound(solids...)
	t.bounds = t.softBounds(whole.Bounds(phys3d.Pose{}))
	if t.radius = max(farthest(whole, t.bounds.Center()), t.softReach(t.bounds.Center())); !(t.radius >= 1e-6 && t.radius <= 1e6) {
		return fmt.Errorf("toy: New: its radius is %g; want a number from 1e-06 to 1e+06", t.radius)
	}
	if body := t.parts[0]; body.hollow {
		body.Solid = phys3d.Sphere(t.radii(0.2)).At(t.bounds.Center())
	}
	for _, p := range t.parts {
		p.center = p.Solid.Centroid()
		p.size = farthest(p.Solid, p.center)
	}
	t.area = playArea(t.bounds, t.radius, &t.def)
	return nil
}

// solidify makes a solid of a part's splats, unless it was given one, and lets go of them.
func (p *part) solidify(thinnest float64) error {
	cloud := p.Splats
	p.Splats = splat.Cloud{}
	if !reflect.ValueOf(p.Solid).IsZero() {
		for piece := range p.Solid.Parts() {
			if piece.Form() == phys3d.MeshForm {
				return errors.New("its Solid is a mesh or a height field, which cannot move; want a hull, or a compound of them")
			}
		}
		return p.Solid.Err()
	}

	switch hull := cloud.Hull(); {
	case len(hull.Points) == 0 && p.index == 0 && len(p.children) > 0:
		p.hollow = true
		return nil
	case len(hull.Points) == 0:
		return errors.New("it has no splats that can be seen")
	case hull.Round && hull.Radius > thinnest:
		p.Solid = phys3d.Sphere(hull.Radius).At(hull.Center)
	default:
		if p.Solid = phys3d.Hull(hull.Points...); p.Solid.Err() != nil || p.Solid.Volume() < hull.Radius*hull.Radius*thinnest/10 {
			p.Solid = thickened(hull.Points, thinnest)
		}
	}
	return p.Solid.Err()
}

// thickened returns a hull for points that are flat, or in a line, or one.
func thickened(points []geom.Vec3, thickness float64) phys3d.Shape {
	var corners []geom.Vec3
	for _, p := range points {
		for _, way := range [...]geom.Vec3{{X: 1}, {Y: 1}, {Z: 1}} {
			corners = append(corners, p.Add(way.Scale(thickness/2)), p.Sub(way.Scale(thickness/2)))
		}
	}
	return phys3d.Hull(corners...)
}

// farthest returns how far a shape reaches from a point.
func farthest(s phys3d.Shape, from geom.Vec3) (most float64) {
	for piece := range s.Parts() {
		if piece.Form() == phys3d.SphereForm {
			most = max(most, piece.Pose().Position.Dist(from)+piece.Radius())
			continue
		}
		for _, p := range piece.Mesh().Points {
			most = max(most, piece.Pose().ToWorld(p).Dist(from))
		}
	}
	return most
}

// round reports whether a part is a ball, which has no way up.
func (p *part) round() bool {
	for piece := range p.shape.Parts() {
		if piece.Form() != phys3d.SphereForm || piece.Pose().Position.Len() > p.size/100 {
			return false
		}
	}
	return true
}

// playArea returns a box with its floor at a toy's base, and room to each side and above.
func playArea(toy geom.Box, radius float64, def *Def) geom.Box {
	reach := 2.0
	if def.Fixed {
		reach = 1.3
	}
	reach = float64(cmp.Or(def.Reach, reach) * radius)
	middle, wall := toy.Center(), float64(1.1*reach)
	return geom.Box{
		Min: geom.V3(middle.X-wall, toy.Min.Y, middle.Z-wall),
		Max: geom.V3(middle.X+wall, toy.Max.Y+float64(0.8*reach), middle.Z+wall),
	}
}

// weigh shares the toy's mass among the parts by volume, and merges each welded piece
// into the part that carries it.
func (t *Toy) weigh() {
	shares := func(p *part) bool { return p.index == 0 && !t.def.Fixed || p.index > 0 && p.Material.Mass == 0 }
	volume, total := 0.0, 0.0
	for _, p := range t.parts {
		if shares(p) {
			volume += p.Solid.Volume()
		}
	}
	for _, p := range t.parts {
		least := leastShare
		if p.index == 0 {
			least = leastBodyShare
		}
		if p.mass = cmp.Or(p.Material.Mass, usualMass); shares(p) {
			p.mass = max(p.Solid.Volume()/volume, least)
			total += p.mass
		}
	}
	for _, p := range t.parts {
		if shares(p) {
			p.mass = float64(p.mass / total * cmp.Or(t.def.Material.Mass, usualMass))
		}
		p.shape = p.Solid.At(p.center.Scale(-1))
		if host := p.host(); host != p && !t.driven(p) {
			if welded := p.Solid.At(host.center.Scale(-1)); host.hollow {
				host.shape, host.hollow = welded, false
			} else {
				host.shape = phys3d.Compound(host.shape, welded)
			}
			host.mass += p.mass
			host.size = farthest(host.shape, host.shape.Centroid())
		}
	}
}
