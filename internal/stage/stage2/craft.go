package stage2

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/figure"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/internal/workbench"
	"github.com/jostle/jostle/phys2d"
)

var _ interface {
	workbench.Tunable
	workbench.Catalog
	workbench.Maker[geom.Vec2]
	workbench.Saver
} = (*Stage)(nil)

// Desk implements [workbench.Furnished].
func (s *Stage) Desk() workbench.Desk { return workbench.Desk2(s.world, s) }

// craft implements [stage.Craft].
type craft struct{ *Stage }

func (craft) Try(file scenefile.File) error {
	_, err := New(file.(*scenefile.File2))
	return err
}

func (c craft) Restart(file scenefile.File) {
	c.file = file.(*scenefile.File2)
	c.Reset()
}

func (c craft) Ties() []stage.Tie[geom.Vec2] {
	return stage.AppendTies(stage.AppendTies[geom.Vec2](nil, c.world.Springs()), c.world.Joints())
}

func (c craft) Pin(t stage.Thing, at geom.Vec2) bool {
	b, ok := t.(*body)
	if ok {
		made := workbench.Nail2(c.world, b.Body, at)
		c.joints = append(c.joints, &joint{Joint: made, JointState: stage.PinState(), rivet: true})
	}
	return ok
}

func (c craft) Make(kind string, at geom.Vec2, size, mass float64) ([]stage.Thing, error) {
	spec, err := scenefile.Stock2(kind, size, mass)
	if err != nil {
		return nil, err
	}
	c.remove(nil) // which forgets what the bench has removed
	if b := spec.Body; b != nil {
		room, err := c.measure(b)
		if err != nil {
			return nil, err
		}
		return stage.Things(c.makeBodies(b, room, batch{At: at, Blend: 1})), nil
	}
	defer func(before moulding) { c.moulding = before }(c.moulding) // the bench has a limit of its own
	m, err := c.newMould(spec.SoftBody, 0)
	if err != nil {
		return nil, err
	}
	made, err := c.cast(m, batch{At: at, Blend: 1})
	return stage.Things(made), err
}

func (c craft) Break(t stage.Thing, at geom.Vec2, cracks scenefile.Cracks) []stage.Thing {
	switch t := t.(type) {
	case *softBody:
		if workbench.Breakable2(c.world, t.RestArea()/8) {
			return c.Breaking(t, at, cracks, func() []stage.Thing { return stage.Things(c.tear(t, at)) })
		}
	case *body:
		switch area := t.Shape().Area(); {
		case area == 0 || cracks.Shards == 0 && !workbench.Breakable2(c.world, area):
			return nil
		case cracks.Shards > 0:
		case t.breaks != nil:
			cracks = t.breaks.Cracks
		default:
			cracks = scenefile.Cracks{Shards: 10, Crowding: new(0.6)}
		}
		return stage.Things(c.shatter(t, cracks, phys2d.ShatterDef{Impact: at}))
	}
	return nil
}

// tear replaces a soft body by a few smaller ones, each with the art that lay on it.
func (s *Stage) tear(b *softBody, at geom.Vec2) (pieces []*softBody) {
	var look figure.Figure
	if b.art != nil {
		look.Art = b.art.Bend(b.AppendOutline(nil, cageSmoothing))
	}
	for _, made := range b.Shatter(phys2d.ShatterDef{Shards: 3, Seed: s.Chance.Uint64(), Impact: at}) {
		piece, cage := &softBody{SoftBody: made, color: b.color, drawn: made.RestArea()}, made.AppendOutline(nil, cageSmoothing)
		if cut := look.Cut(new(polygon.Job), cage); cut.Art != nil {
			piece.art = figure.NewWarp(cut.Art, cage, 2*polygon.Perimeter(cage.Rings()...)/float64(len(made.Particles())))
		} else {
			piece.color = cmp.Or(cut.Color, b.color)
		}
		s.adopt(made.Particles())
		s.softBodies, pieces = append(s.softBodies, piece), append(pieces, piece)
	}
	return pieces
}

// State implements [stage.Poser].
func (b *body) State() []float64 {
	return append(stage.Numbers(b.Position(), b.Velocity()), b.Angle(), b.AngularVelocity())
}

func (b *body) SetState(row []float64) {
	var at, velocity geom.Vec2
	turn := stage.Take(row, &at, &velocity)
	b.SetAngle(turn[0])
	if b.SetPosition(at); b.Kind() != phys2d.Static {
		b.SetVelocity(velocity)
		b.SetAngularVelocity(turn[1])
	}
}

func (p *particle) State() []float64       { return stage.ParticleState[geom.Vec2](p.Particle) }
func (p *particle) SetState(row []float64) { stage.SetParticleState[geom.Vec2](row, p.Particle) }
func (b *softBody) State() []float64       { return stage.ParticleState[geom.Vec2](b.Particles()...) }
func (b *softBody) SetState(row []float64) { stage.SetParticleState[geom.Vec2](row, b.Particles()...) }
