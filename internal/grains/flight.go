package grains

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// A flight is a grain that has left the grid, and follows an arc until it lands.
type flight struct {
	id           int32
	age          int32
	at, velocity geom.Vec3
}

const (
	topSpeed      = 16  // cells a step
	longestFlight = 600 // steps, for a grain that has no weight
	wallBounce    = 0.3
	// patience is how many steps a grain with nowhere to land waits before it looks again.
	patience = 30
)

// Blast throws the grains in some cells away from a point and upwards, the nearest at about the given speed.
// It returns how many there were.
func (g *Grid) Blast(cells []int32, center geom.Vec3, radius, speed float64) (thrown int) {
	for _, c := range cells {
		if _, ok := g.Grain(Cell(c)); !ok {
			continue
		}
		at := g.Center(Cell(c))
		out, up := at.Sub(center), g.field.at(at).Unit().Scale(-1)
		force := 1 - float64(0.5*min(out.Len()/radius, 1)) + float64(0.25*g.dice.between())
		// What is thrown at the ground comes back off it.
		way := out.Unit()
		way = way.Add(up.Scale(math.Abs(way.Dot(up)) - way.Dot(up) + 0.5))
		way = way.Add(geom.V3(g.dice.between(), g.dice.between(), g.dice.between()).Scale(0.25))
		g.flights = append(g.flights, flight{id: g.Lift(Cell(c)), at: at, velocity: g.confine(way).Unit().Scale(force * speed)})
		thrown++
	}
	return thrown
}

// hold keeps a lifted grain in the air until there is room for it.
func (g *Grid) hold(id int32, at geom.Vec3) {
	g.flights = append(g.flights, flight{id: id, age: longestFlight, at: at})
	g.DrawAt(id, at)
}

// confine takes from a velocity what would lead out of a flat grid.
func (g *Grid) confine(v geom.Vec3) geom.Vec3 {
	for axis, part := range [...]*float64{&v.X, &v.Y, &v.Z} {
		if g.stride[axis] == 0 {
			*part = 0
		}
	}
	return v
}

func (g *Grid) fly() {
	aloft, crowded := g.flights[:0], false
	for _, f := range g.flights {
		f.age++
		down := f.age >= longestFlight && f.age%patience == 0 || f.age < longestFlight && !g.advance(&f)
		if g.DrawAt(f.id, f.at); down && !crowded && g.land(&f) {
			continue
		}
		if down { // the search that failed went through all the sand in reach, so once a step is enough
			f.age, crowded = max(f.age, longestFlight), true
		}
		aloft = append(aloft, f)
	}
	g.flights = aloft
}

// advance moves a grain on for a step, and reports whether it is still flying. While it rises it
// passes through sand, which is how a blast underground breaks out.
func (g *Grid) advance(f *flight) bool {
	pull := g.confine(g.field.at(f.at))
	f.velocity = f.velocity.Add(pull)
	speed := f.velocity.Len()
	if speed > topSpeed {
		f.velocity, speed = f.velocity.Scale(topSpeed/speed), topSpeed
	}
	rising, hops := f.velocity.Dot(pull) < 0, math.Ceil(speed)
	for range int(hops) {
		// One axis at a time, so as not to slip through the corners of a wall.
		at, velocity := [...]*float64{&f.at.X, &f.at.Y, &f.at.Z}, [...]*float64{&f.velocity.X, &f.velocity.Y, &f.velocity.Z}
		for axis, x := range at {
			was := *x
			*x += *velocity[axis] / hops
			switch c, ok := g.Find(f.at); {
			case ok && (g.Free(c) || rising && !g.wall.has(c)):
			case rising:
				*x, *velocity[axis] = was, -wallBounce**velocity[axis]
			default:
				*x = was
				return false
			}
		}
	}
	return speed > 0
}

// land puts a grain in its cell if that is free, or else on top of what is there, or else in the nearest that is.
func (g *Grid) land(f *flight) bool {
	start, _ := g.Find(f.at)
	c := start
	if up := -g.Down(c); up != 0 {
		for !g.Free(c) && !g.wall.has(c) {
			c += up
		}
	}
	ok := g.Free(c)
	if !ok {
		c, ok = g.vacancy(start, 0)
	}
	if ok {
		if g.kinds[f.id] == Damp {
			c = g.rollOn(c)
		}
		g.putNear(f.id, c)
	}
	return ok
}

// rollOn returns where a dry grain that lands in a free cell would stop. Damp ones come down
// as loose as that, or they would stack in needles.
func (g *Grid) rollOn(c Cell) Cell {
	const farthest = 64
	var r rule
	r.set(pullOf(g.field.at(g.Center(c))), g.stride, variantOf(g.dice.roll()))
rolling:
	for range farthest {
		if r.nDrops > 0 && g.Free(c+r.drops[0]) {
			c += r.drops[0]
			continue
		}
		for _, slide := range r.slides[:r.nSlides] {
			if g.Free(c+slide.aside) && g.Free(c+slide.whole) {
				c += slide.whole
				continue rolling
			}
		}
		break
	}
	return c
}
