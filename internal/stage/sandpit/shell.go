package sandpit

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys2d"
)

// A shell is a body that blows up where it lands.
type shell struct {
	phys2d.Body
	charge scenefile.Charge
	fuses  []geom.Vec2 // points just outside it, in its own frame
}

// A flash is the light of a blast.
type flash struct {
	at            geom.Vec2
	radius, since float64
}

const flashTime = 0.35 // seconds

// Arm makes a body blast the sand, and vanish, when it meets a grain or hits anything.
func (p *Plane) Arm(b phys2d.Body, charge scenefile.Charge) {
	const most = 64 // fuses, or about that
	s, cell := shell{Body: b, charge: charge}, p.sand.CellSize()
	rings := b.Shape().Rounded(cell).Outline(phys2d.Pose{}).Rings()
	for _, ring := range rings {
		points, _ := polygon.Resample(ring, max(cell, polygon.Perimeter(rings...)/most))
		s.fuses = append(s.fuses, points...)
	}
	p.shells = append(p.shells, s)
}

func (p *Plane) burstShells() {
	p.shells = slices.DeleteFunc(p.shells, func(s shell) bool {
		if s.Valid() && p.hasLanded(s) {
			at := s.Center()
			s.Remove()
			p.explode(at, s.charge)
		}
		return !s.Valid()
	})
	p.flashes = slices.DeleteFunc(p.flashes, func(f flash) bool { return p.core.Time()-f.since > flashTime })
}

func (p *Plane) hasLanded(s shell) bool {
	pose := s.Pose()
	return slices.ContainsFunc(s.fuses, func(fuse geom.Vec2) bool {
		_, met := p.sand.GrainAt(pose.ToWorld(fuse))
		return met
	}) || slices.ContainsFunc(p.bodies.Events().Hits, func(hit phys2d.Hit) bool { return hit.A == s.Body || hit.B == s.Body })
}

// explode blasts the sand, and throws the bodies that are as near, more gently.
func (p *Plane) explode(at geom.Vec2, charge scenefile.Charge) {
	speed := p.blast(at, charge)
	up := p.sand.Gravity().Unit().Scale(-1)
	for _, b := range p.bodies.AppendBodiesOverlapping(nil, phys2d.Circle(charge.Radius), phys2d.Pose{Position: at}, phys2d.Filter{}) {
		if b.Kind() == phys2d.Dynamic {
			b.SetVelocity(b.Velocity().Add(b.Center().Sub(at).Unit().Add(up).Unit().Scale(speed * 0.6)))
		}
	}
	p.flashes = append(p.flashes, flash{at, charge.Radius, p.core.Time()})
}

func (p *Plane) drawFlashes(l *display.List) {
	fire := display.Color{R: 0xff, G: 0xb0, B: 0x50}
	for _, f := range p.flashes {
		left := max(1-(p.core.Time()-f.since)/flashTime, 0)
		radius := f.radius * (1.3 - 0.8*left*left)
		l.Disc(f.at, radius, display.Style{Fill: fire.Fade(0.55 * left)})
		l.Disc(f.at, radius*0.7*left, display.Style{Fill: display.Chalk.Fade(left)})
	}
}
