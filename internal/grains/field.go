package grains

import "github.com/jostle/jostle/geom"

// A field is the acceleration that grains feel: gravity, and the centrifugal
// force of a spin about the middle of the grid.
type field struct {
	gravity, spin, middle geom.Vec3

	// whirls is whether the spin is enough to change a pull. If not, one serves every cell.
	whirls bool
	pull   pull
	rules  [variants]rule
}

// SetField sets gravity, in cells a step squared, and the spin, in radians a step.
func (g *Grid) SetField(gravity, spin geom.Vec3) {
	f := &g.field
	if gravity == f.gravity && spin == f.spin {
		return
	}
	f.gravity, f.spin = gravity, spin
	f.middle = geom.V3(float64(g.size[0]), float64(g.size[1]), float64(g.size[2])).Scale(0.5)

	whirled, was := f.whirls, f.pull
	f.whirls = float64(spin.Dot(spin)*f.middle.Len())*2*wholePull > gravity.Len()
	f.pull = pullOf(gravity)
	for v := range f.rules {
		f.rules[v].set(f.pull, g.stride, v)
	}
	if f.pull != was || f.whirls || whirled || g.liquids > 0 {
		g.sleep.stirAll()
	}
}

// at returns the acceleration at a point.
func (f *field) at(p geom.Vec3) geom.Vec3 {
	if !f.whirls {
		return f.gravity
	}
	return f.gravity.Add(f.spin.Cross(p.Sub(f.middle)).Cross(f.spin))
}

// potential returns the energy of a unit mass at a point.
func (f *field) potential(p geom.Vec3) float64 {
	if !f.whirls {
		return -f.gravity.Dot(p)
	}
	speed := f.spin.Cross(p.Sub(f.middle))
	return -f.gravity.Dot(p) - float64(speed.Dot(speed)/2)
}

// Potential returns the energy of a unit mass in a cell.
func (g *Grid) Potential(c Cell) float64 { return g.field.potential(g.Center(c)) }

// Down returns the step to the neighbour that is most nearly beneath a cell, or 0 if it has no weight.
func (g *Grid) Down(c Cell) Cell {
	if !g.field.whirls {
		return g.field.rules[0].drops[0]
	}
	var r rule
	r.set(pullOf(g.field.at(g.Center(c))), g.stride, 0)
	return r.drops[0]
}
