package sand

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/vet"
	"github.com/jostle/jostle/phys"
)

// Config3D describes a grid in space. It needs a width, a height and a depth.
type Config3D struct {
	// Width, Height and Depth count cells along x, y and z, from 1 to 16,384 each, and up to
	// 16,777,216 in all: 256 each way.
	Width, Height, Depth int
	// CellSize is the side of a cell, in the world's units. Zero means 1.
	CellSize float64
	// Origin is the corner of the grid that has the least x, y and z.
	Origin geom.Vec3
	// Gravity is in units/s². Grains fall one cell a step whatever its size, which matters
	// only against spin and to grains in flight. With none, nothing falls.
	Gravity geom.Vec3
	// Container is where grains can be; the rest of the grid is wall. Zero means all of it.
	Container Region3D
	// Smoothing is how far, in seconds up to 10, a grain is drawn behind its cell, so that it
	// seems to slide and to gather speed. Left out, it is 0.1.
	Smoothing phys.Optional
	// Seed decides all that is left to chance. It may be any number.
	Seed uint64
	// Workers is the number of goroutines that share a step, up to 64. They run only
	// during the step, and never change its result. Zero means 1.
	Workers int
	// OnMisuse is told of a bad value, once for each kind of mistake in each
	// method. The call then changes nothing. Nil logs a warning with log/slog.
	OnMisuse func(error)
}

// World3D is sand in space. Make one with [New3D].
type World3D struct{ world }

// Grain3D is a grain as it is drawn: a cube one cell wide.
type Grain3D struct {
	// ID stays with the grain until it is dug out, and may then go to a new one. IDs count up from 0.
	ID       int
	Position geom.Vec3 // of its middle, smoothed
	Color    color.RGBA
	Kind     Kind
}

// New3D returns a world with no grains, or an error that names each bad value.
func New3D(def Config3D) (*World3D, error) {
	w, c := new(World3D), vet.Check{Package: "sand", Call: "New3D"}
	w.init(&c, config{
		size: [3]int{def.Width, def.Height, def.Depth}, cellSize: def.CellSize,
		origin: vet3(&c, "the origin", def.Origin), gravity: vet3(&c, "gravity", def.Gravity),
		container: def.Container.region, smoothing: def.Smoothing,
		seed: def.Seed, workers: def.Workers, onMisuse: def.OnMisuse,
	})
	if c.Failed {
		return nil, c.Err
	}
	return w, nil
}

// Step moves the sand on by [StepTime].
func (w *World3D) Step() { w.grid.Step() }

// Bounds returns the box that the grid covers.
func (w *World3D) Bounds() geom.Box { return w.bounds() }

// Gravity returns [Config3D.Gravity].
func (w *World3D) Gravity() geom.Vec3 { return w.gravity }

// SetGravity sets [Config3D.Gravity]. It may change in every step.
func (w *World3D) SetGravity(gravity geom.Vec3) {
	c := w.check("SetGravity")
	if vet3(&c, "gravity", gravity); !c.Failed {
		w.setField(gravity, w.spin)
	}
}

// Spin returns what [World3D.SetSpin] was last given.
func (w *World3D) Spin() geom.Vec3 { return w.spin }

// SetSpin says how the grid turns about its middle: an axis in its own frame, as
// long as the speed in rad/s. Each grain then feels centrifugal force.
func (w *World3D) SetSpin(spin geom.Vec3) {
	c := w.check("SetSpin")
	if vet3(&c, "the spin", spin); !c.Failed {
		w.setField(w.gravity, spin)
	}
}

// Fill makes grains in the free cells of a region, and returns how many.
func (w *World3D) Fill(r Region3D, def FillDef) int { return w.fill(r.region, def) }

// Dig destroys the grains in a region, but not those in flight, and returns how many.
func (w *World3D) Dig(r Region3D) int { return w.dig(r.region) }

// Blast throws the grains within a radius outwards and upwards, the nearest at about the
// given speed in units/s, and returns how many. They fly in arcs, and all come down again.
func (w *World3D) Blast(center geom.Vec3, radius, speed float64) int {
	c := w.check("Blast")
	return w.blast(&c, vet3(&c, "the centre", center), radius, speed)
}

// AddWall makes a wall of a region. The grains that were there go to the nearest free cells.
func (w *World3D) AddWall(r Region3D) { w.addWall(r.region) }

// RemoveWall clears the walls from a region, the container's included.
func (w *World3D) RemoveWall(r Region3D) { w.removeWall(r.region) }

// Paint stretches one picture over the front of the box that the grains fill, which is the side with the greatest z,
// and another over its back, and blends them through the layers. A nil back lets the front show through. Each grain fades to the
// colour at its place over some seconds, or at once for 0.
//
// The pictures stand on whichever side, of those along x and y, is the lowest.
// Where they are transparent, grains keep their colour, and so does all dye.
func (w *World3D) Paint(front, back image.Image, seconds float64) error {
	face := yUp
	switch g := w.gravity; {
	case g.X > math.Abs(g.Y):
		face = xDown
	case -g.X > math.Abs(g.Y):
		face = xUp
	case g.Y > 0:
		face = upsideDown
	}
	return w.paint(front, back, face, seconds)
}

// WallAt reports whether a point is in a wall or outside the grid.
func (w *World3D) WallAt(p geom.Vec3) bool {
	c, ok := w.grid.Find(w.toGrid(p))
	return !ok || w.grid.Wall(c)
}

// GrainAt returns the grain in the cell that holds a point, if there is one. It may be drawn elsewhere as yet.
func (w *World3D) GrainAt(p geom.Vec3) (Grain3D, bool) {
	if id, ok := w.grainAt(p); ok {
		return w.grain(id), true
	}
	return Grain3D{}, false
}

// AppendGrains appends every grain to dst, in order of ID.
func (w *World3D) AppendGrains(dst []Grain3D) []Grain3D {
	dst = slices.Grow(dst, w.Count())
	for id := range w.grid.IDs() {
		if w.grid.Has(id) {
			dst = append(dst, w.grain(id))
		}
	}
	return dst
}

// AppendVisible is AppendGrains without those that others hide on all six sides. Walls hide nothing.
func (w *World3D) AppendVisible(dst []Grain3D) []Grain3D {
	w.grid.EachVisible(func(id int32) { dst = append(dst, w.grain(id)) })
	return dst
}

func (w *World3D) grain(id int32) Grain3D {
	return Grain3D{int(id), w.toWorld(w.grid.Drawn(id)), w.grid.Color(id), Kind(w.grid.Kind(id))}
}
