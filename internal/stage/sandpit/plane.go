package sandpit

import (
	"cmp"
	"image"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/rewind"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/sand"
)

// Plane is the sand of a scene in the plane.
type Plane struct {
	pit[geom.Vec2, sand.Region2D]
	spec      *scenefile.Sand2
	sand      *sand.World2D
	bodies    *phys2d.World
	shapeOf   func(*scenefile.Form2) phys2d.Shape
	container sand.Region2D

	brush   int // the one in use
	strokes []brushStroke
	shells  []shell
	flashes []flash
	look    look2 `snap:"-"`
}

// NewPlane builds a file's sand, for the bodies of a world to meet. The function makes a plain shape.
func NewPlane(core *stage.Core[geom.Vec2], file *scenefile.File2, bodies *phys2d.World, shapeOf func(*scenefile.Form2) phys2d.Shape) (*Plane, error) {
	p := &Plane{spec: file.Sand, bodies: bodies, shapeOf: shapeOf}
	p.pit = pit[geom.Vec2, sand.Region2D]{core: core, geometry: p, meter: file.World.Meter(), yDown: file.YDown(), extent: anywhere[geom.Vec2]()}
	if err := p.makeWorld(); err != nil {
		return nil, err
	}
	for i := range p.spec.Walls {
		wall, err := p.locate(&p.spec.Walls[i], geom.Vec2{})
		if err := cmp.Or(err, p.afford(p.spec.Walls[i].Source)); err != nil {
			return nil, err
		}
		p.sand.AddWall(wall.region)
	}
	for i := range p.spec.Fills {
		pour, err := p.pourer(&p.spec.Fills[i])
		if err == nil {
			err = p.pourFirst(p.spec.Fills[i].Source, pour)
		}
		if err != nil {
			return nil, err
		}
	}
	return p, cmp.Or(p.open(&p.spec.Sand, p), p.bindBrushes())
}

func (p *Plane) makeWorld() error {
	spec, rules := p.spec, p.bodies.Config()
	if !rules.Bounds.Empty() {
		p.extent = rules.Bounds
	}
	vessel, err := p.locate(cmp.Or(spec.Container, new(scenefile.Area2)), geom.Vec2{})
	if err := cmp.Or(err, p.contain(cmp.Or(spec.Source.Get("container"), spec.Source), vessel.box)); err != nil {
		return err
	}
	g, err := p.layOut(&spec.Sand, 240)
	if err != nil {
		return err
	}
	p.sand, err = sand.New2D(sand.Config2D{
		Width: g.cells[0], Height: g.cells[1], CellSize: g.cell, Origin: g.origin,
		Gravity: rules.Gravity, Container: vessel.region, Smoothing: stage.Optional(spec.Smoothing),
		Seed: p.core.Chance.Uint64(), Bodies: p.bodies, Density: spec.Density,
		Filter: p.core.Filters.Filter(spec.Filter), OnMisuse: p.core.Misuse,
	})
	if err != nil {
		return stage.Blame(spec.Source, err)
	}
	flat := grid[geom.Vec3]{lift(g.origin), g.cell, [3]int{g.cells[0], g.cells[1], 1}}
	p.world, p.container = p.sand, vessel.region
	p.inside = newMask(flat, func(at geom.Vec3) bool { return p.sand.WallAt(geom.V(at.X, at.Y)) })
	return nil
}

// Step moves the sand on, after the bodies have been.
func (p *Plane) Step() {
	if gravity := p.bodies.Config().Gravity; gravity != p.sand.Gravity() {
		p.sand.SetGravity(gravity)
	}
	p.pour()
	p.paintStrokes()
	p.burstShells()
	p.sand.Step()
}

// Effect returns that of an action that needs sand.
func (p *Plane) Effect(spec *scenefile.Action2) (stage.Effect[geom.Vec2], error) {
	switch {
	case spec.Pour != nil:
		return p.pourer(spec.Pour)
	case spec.Dig != nil:
		return p.editor(&spec.Dig.Area, p.locator(spec.Dig), p.dig)
	case spec.Blast != nil:
		return func(click *geom.Vec2) { p.explode(*cmp.Or(click, &spec.Blast.At), spec.Blast.Charge) }, nil
	}
	return p.repainter(spec.Repaint), nil
}

func (p *Plane) locator(a *scenefile.Area2) locator[geom.Vec2, sand.Region2D] {
	return func(offset geom.Vec2) (place2, error) { return p.locate(a, offset) }
}

func (p *Plane) pourer(spec *scenefile.Fill2) (stage.Effect[geom.Vec2], error) {
	return p.editor(&spec.Area, p.locator(&spec.Area2), func(at place2) { p.fillAt(at, spec) })
}

func (p *Plane) canvas() geom.Vec2 {
	var middles geom.Polygon
	for _, g := range p.sand.AppendGrains(nil) {
		middles = append(middles, g.Position)
	}
	return middles.Bounds().Grow(float64(p.sand.CellSize() / 2)).Size()
}

func (p *Plane) paint(front, _ image.Image, seconds float64) error {
	return p.sand.Paint(front, seconds)
}

// Mark adds the sand to a moment, if that is what a pointer is to.
func (p *Plane) Mark(m *rewind.Moment, pointer any) {
	if pointer == p.sand {
		rewind.AddWorld(m, p.sand.Save, p.sand.Restore)
		m.Add(0, func() { p.look.wallsChanged = true })
	}
}

// Reach returns the rectangle that holds the container.
func (p *Plane) Reach() geom.Rect { return p.extent }

// World returns the sand.
func (p *Plane) World() *sand.World2D { return p.sand }

// Handle implements [stage.Thing].
func (p *Plane) Handle() any { return p.sand }

// Settings implements [stage.Thing].
func (p *Plane) Settings() []stage.Setting {
	return []stage.Setting{stage.Number("angular_velocity", document.Any, p.sand.Spin, p.sand.SetSpin).InRadians(true)}
}
