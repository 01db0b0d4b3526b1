package stage3

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/internal/workbench"
	"github.com/jostle/jostle/material"
	"github.com/jostle/jostle/phys3d"
)

var _ interface {
	workbench.Tunable
	workbench.Catalog
	workbench.Maker[geom.Vec3]
	workbench.Saver
} = (*Stage)(nil)

// Desk implements [workbench.Furnished].
func (s *Stage) Desk() workbench.Desk { return workbench.Desk3(s.world, s) }

// craft implements [stage.Craft].
type craft struct{ *Stage }

func (craft) Try(file scenefile.File) error {
	_, err := New(file.(*scenefile.File3))
	return err
}

func (c craft) Restart(file scenefile.File) {
	c.file = file.(*scenefile.File3)
	c.Reset()
}

func (c craft) Ties() []stage.Tie[geom.Vec3] {
	return stage.AppendTies(stage.AppendTies[geom.Vec3](nil, c.world.Springs()), c.world.Joints())
}

func (c craft) Pin(t stage.Thing, at geom.Vec3) bool {
	b, ok := t.(*body)
	if ok {
		made := workbench.Nail3(c.world, b.Body, at)
		c.joints = append(c.joints, &joint{Joint: made, JointState: stage.PinState(), def: phys3d.JointDef{Kind: phys3d.Ball}})
	}
	return ok
}

func (c craft) Make(kind string, at geom.Vec3, size, mass float64) ([]stage.Thing, error) {
	spec, err := scenefile.Stock3(kind, size, mass)
	if err != nil {
		return nil, err
	}
	c.remove(nil)                                                             // which forgets what the bench has removed
	defer func(before scenefile.SoftLoad) { c.softLoad = before }(c.softLoad) // the bench has a limit of its own
	from, err := c.source(spec)
	if err != nil {
		return nil, err
	}
	return from.cast(batch{At: at, Blend: 1}), nil
}

// Break leaves whole the floor, and what is drawn as splats, whose shards would have no look.
func (c craft) Break(t stage.Thing, at geom.Vec3, cracks scenefile.Cracks) []stage.Thing {
	b, ok := t.(*body)
	if !ok || b == c.floor || len(b.pieces) == 0 || len(c.bodies) > scenefile.MaxShards {
		return nil
	}
	return c.Breaking(b, at, cracks, func() (shards []stage.Thing) {
		was, hull := b.state, &scenefile.Part3{Form3: scenefile.Form3{Convex3: scenefile.Convex3{Hull: []geom.Vec3{}}}}
		def := phys3d.BodyDef{
			Friction: phys3d.Some(was.Friction), Restitution: phys3d.Some(was.Restitution), Damping: was.Damping,
			AngularDamping: was.AngularDamping, GravityScale: phys3d.Some(was.GravityScale), Filter: was.Filter, Sensor: b.sensor,
		}
		for _, made := range workbench.Shatter3(c.world, b.Body, at, c.Chance.Uint64(), def) {
			shard := &body{
				Body: made, pieces: []piece{newPiece(hull, made.Shape())}, scale: 1,
				color: stage.ColorOr(b.pieces[0].color, b.color), sensor: b.sensor, state: was.Shard(),
			}
			c.bodies, shards = append(c.bodies, shard), append(shards, shard)
		}
		return shards
	})
}

// preset returns the setting that makes a body with a material into another, if it has one.
func (b *body) preset() []stage.Setting {
	if b.Material().Name == "" {
		return nil
	}
	var names []string
	presets := material.Presets()
	for _, m := range presets {
		names = append(names, m.Name)
	}
	return []stage.Setting{stage.Choice("preset", names, func() int { return max(slices.Index(names, b.Material().Name), 0) }, func(i int) {
		b.SetMaterial(presets[i])
		b.state.Friction, b.state.Restitution = presets[i].Friction, presets[i].Bounce
	})}
}

// State implements [stage.Poser].
func (b *body) State() []float64 {
	q := b.Rotation()
	return append(stage.Numbers(b.Position(), b.Velocity(), b.AngularVelocity()), q.X, q.Y, q.Z, q.W)
}

func (b *body) SetState(row []float64) {
	var at, velocity, spin geom.Vec3
	q := stage.Take(row, &at, &velocity, &spin)
	b.SetRotation(geom.Rotation{X: q[0], Y: q[1], Z: q[2], W: q[3]})
	if b.SetPosition(at); b.Kind() != phys3d.Static {
		b.SetVelocity(velocity)
		b.SetAngularVelocity(spin)
	}
}

func (p *particle) State() []float64       { return stage.ParticleState[geom.Vec3](p.Particle) }
func (p *particle) SetState(row []float64) { stage.SetParticleState[geom.Vec3](row, p.Particle) }
func (b *softBody) State() []float64       { return stage.ParticleState[geom.Vec3](b.Particles()...) }
func (b *softBody) SetState(row []float64) { stage.SetParticleState[geom.Vec3](row, b.Particles()...) }
