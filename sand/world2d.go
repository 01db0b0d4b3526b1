package sand

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/plough"
	"github.com/jostle/jostle/internal/vet"
	"github.com/jostle/jostle/phys"
	"github.com/jostle/jostle/phys2d"
)

// Config2D describes a grid in the plane. It needs a width and a height.
type Config2D struct {
	// Width and Height count cells along x and y, from 1 to 16,384 each, and up to
	// 16,777,216 in all: 4,096 by 4,096.
	Width, Height int
	// CellSize is the side of a cell, in the world's units. Zero means 1.
	CellSize float64
	// Origin is the corner of the grid that has the least x and y.
	Origin geom.Vec2
	// Gravity is in units/s². Grains fall one cell a step whatever its size, which matters only
	// against spin, to grains in flight and to bodies. With none, nothing falls.
	Gravity geom.Vec2
	// Container is where grains can be; the rest of the grid is wall. Zero means all of it.
	Container Region2D
	// Smoothing is how far, in seconds up to 10, a grain is drawn behind its cell, so that it
	// seems to slide and to gather speed. Left out, it is 0.1.
	Smoothing phys.Optional
	// Seed decides all that is left to chance. It may be any number.
	Seed uint64
	// Workers is the number of goroutines that share a step, up to 64. They run only
	// during the step, and never change its result. Zero means 1.
	Workers int

	// Bodies, unless nil, is a world in the same units whose rigid bodies rest on the sand, plough
	// through it and carry it. Step that world by [StepTime], and then this one.
	Bodies *phys2d.World
	// Filter chooses among those bodies, as it would in a query.
	Filter phys.Filter
	// Density is in kilograms per square metre, as a body's is. The denser
	// the sand, the more it bears and the harder it is to dig. Zero means 1.5.
	Density float64

	// OnMisuse is told of a bad value, once for each kind of mistake in each
	// method. The call then changes nothing. Nil logs a warning with log/slog.
	OnMisuse func(error)
}

// World2D is sand in the plane. Make one with [New2D].
type World2D struct {
	world
	plough *plough.Plough `snap:"own"` // nil without bodies
}

// Grain2D is a grain as it is drawn: a square one cell wide.
type Grain2D struct {
	// ID stays with the grain until it is dug out, and may then go to a new one. IDs count up from 0.
	ID       int
	Position geom.Vec2 // of its middle, smoothed
	Color    color.RGBA
	Kind     Kind
}

// New2D returns a world with no grains, or an error that names each bad value.
func New2D(def Config2D) (*World2D, error) {
	w, c := new(World2D), vet.Check{Package: "sand", Call: "New2D"}
	density := c.OrDefault("the density", def.Density, vet.MinSize, vet.MaxSize, 1.5)
	w.init(&c, config{
		size: [3]int{def.Width, def.Height, 1}, cellSize: def.CellSize,
		origin: vet2(&c, "the origin", def.Origin), gravity: vet2(&c, "gravity", def.Gravity),
		container: def.Container.region, smoothing: def.Smoothing,
		seed: def.Seed, workers: def.Workers, onMisuse: def.OnMisuse,
	})
	if c.Failed {
		return nil, c.Err
	}
	if def.Bodies != nil {
		side := w.cellSize / cmp.Or(def.Bodies.Config().UnitsPerMeter, 1)
		w.plough = plough.New(plough.Field{
			World: def.Bodies, Filter: def.Filter,
			Grid: w.grid, Bounds: w.Bounds(), CellSize: w.cellSize, GrainMass: density * side * side,
		})
	}
	return w, nil
}

// lift returns a point of the plane as one in the middle of the grid's only layer.
func (w *World2D) lift(p geom.Vec2) geom.Vec3 { return geom.V3(p.X, p.Y, float64(w.cellSize/2)) }

func flatten(p geom.Vec3) geom.Vec2 { return geom.V(p.X, p.Y) }

// Step moves the sand on by [StepTime].
func (w *World2D) Step() {
	w.follow()
	w.grid.Step()
	if w.plough != nil {
		w.plough.Bear(w.Gravity())
	}
}

// follow brings the grid up to date with the bodies.
func (w *World2D) follow() {
	if w.plough != nil {
		w.plough.Follow()
	}
}

// rebuild changes the grid's own walls, with the bodies out of the way.
func (w *World2D) rebuild(change func(region), r Region2D) {
	if w.plough != nil {
		w.plough.Withdraw()
		defer w.plough.Restore()
	}
	change(r.region)
}

// Bounds returns the rectangle that the grid covers.
func (w *World2D) Bounds() geom.Rect {
	b := w.bounds()
	return geom.Rect{Min: flatten(b.Min), Max: flatten(b.Max)}
}

// Gravity returns [Config2D.Gravity].
func (w *World2D) Gravity() geom.Vec2 { return flatten(w.gravity) }

// SetGravity sets [Config2D.Gravity]. It may change in every step.
func (w *World2D) SetGravity(gravity geom.Vec2) {
	c := w.check("SetGravity")
	if g := vet2(&c, "gravity", gravity); !c.Failed {
		w.setField(g, w.spin)
	}
}

// Spin returns what [World2D.SetSpin] was last given.
func (w *World2D) Spin() float64 { return w.spin.Z }

// SetSpin says how fast the grid turns about its middle, in rad/s. Each grain then feels centrifugal force.
func (w *World2D) SetSpin(spin float64) {
	c := w.check("SetSpin")
	if c.Number("the spin", spin); !c.Failed {
		w.setField(w.gravity, geom.V3(0, 0, spin))
	}
}

// Fill makes grains in the free cells of a region, and returns how many. It leaves out those that bodies cover.
func (w *World2D) Fill(r Region2D, def FillDef) int {
	w.follow()
	return w.fill(r.region, def)
}

// Dig destroys the grains in a region, but not those in flight, and returns how many.
func (w *World2D) Dig(r Region2D) int { return w.dig(r.region) }

// Blast throws the grains within a radius outwards and upwards, the nearest at about the
// given speed in units/s, and returns how many. They fly in arcs, and all come down again.
func (w *World2D) Blast(center geom.Vec2, radius, speed float64) int {
	c := w.check("Blast")
	vet2(&c, "the centre", center)
	return w.blast(&c, w.lift(center), radius, speed)
}

// AddWall makes a wall of a region. The grains that were there go to the nearest free cells.
func (w *World2D) AddWall(r Region2D) { w.rebuild(w.addWall, r) }

// RemoveWall clears the walls from a region, the container's included.
func (w *World2D) RemoveWall(r Region2D) { w.rebuild(w.removeWall, r) }

// Paint stretches a picture over the rectangle that the grains fill, and fades each to the colour at
// its place over some seconds, or at once for 0. The picture's top is at the greatest y, unless gravity points that
// way. Where it is transparent, grains keep their colour, and so does all dye.
func (w *World2D) Paint(picture image.Image, seconds float64) error {
	if w.gravity.Y > 0 {
		return w.paint(picture, nil, yDown, seconds)
	}
	return w.paint(picture, nil, yUp, seconds)
}

// WallAt reports whether a point is in a wall or outside the grid. Bodies are not walls.
func (w *World2D) WallAt(p geom.Vec2) bool {
	c, ok := w.grid.Find(w.toGrid(w.lift(p)))
	return !ok || w.grid.Wall(c) && (w.plough == nil || !w.plough.Borrowed(c))
}

// GrainAt returns the grain in the cell that holds a point, if there is one. It may be drawn elsewhere as yet.
func (w *World2D) GrainAt(p geom.Vec2) (Grain2D, bool) {
	if id, ok := w.grainAt(w.lift(p)); ok {
		return w.grain(id), true
	}
	return Grain2D{}, false
}

// AppendGrains appends every grain to dst, in order of ID.
func (w *World2D) AppendGrains(dst []Grain2D) []Grain2D {
	dst = slices.Grow(dst, w.Count())
	for id := range w.grid.IDs() {
		if w.grid.Has(id) {
			dst = append(dst, w.grain(id))
		}
	}
	return dst
}

func (w *World2D) grain(id int32) Grain2D {
	return Grain2D{int(id), flatten(w.toWorld(w.grid.Drawn(id))), w.grid.Color(id), Kind(w.grid.Kind(id))}
}
