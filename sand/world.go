package sand

import (
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/internal/grains"
	"github.com/jostle/jostle/internal/vet"
	"github.com/jostle/jostle/phys"
)

// world is all that the two dimensions share. It works in space, where a plane is one cell deep.
type world struct {
	grid          *grains.Grid `snap:"own"`
	origin        geom.Vec3
	cellSize      float64
	gravity, spin geom.Vec3
	desk          vet.Desk `snap:"-"`
	revised       uint64   `snap:"-"` // what keeps the revision growing when the grid goes back

	cells     []int32    `snap:"-"` // scratch
	marks     []bool     `snap:"-"`
	crossings []crossing `snap:"-"`
	heights   []height   `snap:"-"`
}

// config is what the two kinds of Config share.
type config struct {
	size            [3]int
	cellSize        float64
	origin, gravity geom.Vec3
	container       region
	smoothing       phys.Optional
	seed            uint64
	workers         int
	onMisuse        func(error)
}

// init vets a config, and builds the world if it and all else that the check has seen is good.
func (w *world) init(c *vet.Check, config config) {
	cells := 1.0
	for axis, name := range [...]string{"the width", "the height", "the depth"} {
		if n := config.size[axis]; n < 1 || n > grains.MaxSide {
			c.Fail(name, n, fmt.Sprintf("from 1 to %d cells", grains.MaxSide))
		}
		cells *= float64(config.size[axis])
	}
	if cells > grains.MaxCells && !c.Failed {
		c.Fail("the number of cells", int64(cells), fmt.Sprintf("at most %d", grains.MaxCells))
	}
	w.cellSize = c.OrDefault("the cell size", config.cellSize, vet.MinSize, vet.MaxSize, 1)
	smoothing := c.Optional("smoothing", config.smoothing, 0, 10).Or(0.1)
	vet.UpTo(c, "the number of workers", config.workers, 64)
	config.container.vet(c, "the container")
	if c.Failed {
		return
	}

	share := 1.0
	if smoothing > StepTime/20 {
		share = 1 - exact.Exp(-StepTime/smoothing)
	}
	w.origin, w.desk.OnMisuse = config.origin, config.onMisuse
	w.grid = grains.New(config.size, config.seed, share)
	w.grid.SetWorkers(max(config.workers, 1))
	w.setField(config.gravity, geom.Vec3{})
	w.contain(config.container)
}

func (w *world) check(call string) vet.Check {
	return vet.Check{Desk: &w.desk, Package: "sand", Call: call}
}

func vet2(c *vet.Check, subject string, v geom.Vec2) geom.Vec3 {
	if !vet.Fit(v.X, v.Y) {
		c.Fail(subject, v, vet.FitWanted)
	}
	return geom.V3(v.X, v.Y, 0)
}

func vet3(c *vet.Check, subject string, v geom.Vec3) geom.Vec3 {
	if !vet.Fit(v.X, v.Y, v.Z) {
		c.Fail(subject, v, vet.FitWanted)
	}
	return v
}

func (w *world) setField(gravity, spin geom.Vec3) {
	w.gravity, w.spin = gravity, spin
	w.grid.SetField(gravity.Scale(StepTime*StepTime/w.cellSize), spin.Scale(StepTime))
}

// toGrid and toWorld convert a point between the world's units and cells.
func (w *world) toGrid(p geom.Vec3) geom.Vec3 {
	p = p.Sub(w.origin)
	return geom.V3(p.X/w.cellSize, p.Y/w.cellSize, p.Z/w.cellSize)
}

func (w *world) toWorld(p geom.Vec3) geom.Vec3 { return w.origin.Add(p.Scale(w.cellSize)) }

func (w *world) bounds() geom.Box {
	size := w.grid.Size()
	return geom.Box{Min: w.origin, Max: w.toWorld(geom.V3(float64(size[0]), float64(size[1]), float64(size[2])))}
}

func (w *world) grainAt(p geom.Vec3) (int32, bool) {
	if c, ok := w.grid.Find(w.toGrid(p)); ok {
		return w.grid.Grain(c)
	}
	return 0, false
}

// CellSize returns the side of a cell, in the world's units.
func (w *world) CellSize() float64 { return w.cellSize }

// Count returns the number of grains, those in flight included.
func (w *world) Count() int { return w.grid.Count() }

// Still reports whether all the sand has come to rest, is drawn there, and keeps its colour.
// A step then costs next to nothing.
func (w *world) Still() bool { return w.grid.Still() }

// Revision returns a number that stays the same for as long as the sand need not be drawn again.
func (w *world) Revision() uint64 { return w.grid.Revision() + w.revised }

// Hash returns a digest of the walls, and of where each grain is and how it looks.
func (w *world) Hash() uint64 { return w.grid.Hash() }

// SetWorkers sets the number of goroutines that share a step, up to 64. Zero means 1.
func (w *world) SetWorkers(n int) {
	c := w.check("SetWorkers")
	if vet.UpTo(&c, "the number of workers", n, 64); !c.Failed {
		w.grid.SetWorkers(max(n, 1))
	}
}
