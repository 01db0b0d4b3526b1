package stage3

import (
	"sync"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
)

// A piece is how one of a body's shapes is drawn. Copies of a body share theirs.
type piece struct {
	phys3d.Part
	pose  phys3d.Pose           // in the body
	color *scenefile.Color      // nil for the body's
	model func() *display.Model // nil for a shape that the display list has
}

// newPiece returns the piece for a part of the file, whose shape has been put in its place.
func newPiece(spec *scenefile.Part3, shape phys3d.Shape) (p piece) {
	const crease = 0.7 // radians: curves look smooth, and corners sharp
	for p.Part = range shape.Parts() {
		break
	}
	p.pose, p.color = p.Pose(), spec.Color
	// A model is slow to make, and a scene that is only run needs none.
	lazily := func(mesh func() geom.Mesh, crease float64) func() *display.Model {
		return sync.OnceValue(func() *display.Model { return display.NewModel(display.Surface{Mesh: mesh()}, crease) })
	}
	switch {
	case spec.Mesh != "": // all of it, though it may collide as its hull
		p.pose, p.model = phys3d.Pose{Position: spec.At, Rotation: spec.Rotation.Rotation}, lazily(spec.Model, crease)
	case spec.HeightField != nil: // a coarse grid stands for smooth hills
		p.model = lazily(p.Mesh, 2*crease)
	case spec.Rounded > 0:
		p.model = lazily(p.Mesh, crease)
	case spec.Hull != nil:
		p.model = lazily(p.Mesh, 0)
	}
	return p
}

// countSensed follows what is in each sensor, so that it can light up.
func (s *Stage) countSensed() {
	events := s.world.Events()
	for _, touch := range events.Begin {
		s.sensed.Count(touch.A, touch.Sensor, 1)
	}
	for _, touch := range events.End {
		s.sensed.Count(touch.A, touch.Sensor, -1)
	}
}

func (s *Stage) drawBody(l *display.List3, b *body) {
	pose := b.Pose()
	for i := range b.pieces {
		p := &b.pieces[i]
		at, turn := pose.ToWorld(p.pose.Position.Scale(b.scale)), p.pose.Rotation.Then(pose.Rotation)
		size, radius, look := p.Size().Scale(b.scale), p.Radius()*b.scale, s.lookOf(l, b, p)
		switch form := p.Form(); {
		case p.model != nil:
			l.ScaledModel(p.model(), at, turn, b.scale, look)
		case form == phys3d.SphereForm:
			l.Sphere(at, turn, radius, look)
		case form == phys3d.CapsuleForm:
			end := turn.Rotate(geom.Vec3{Y: size.Y / 2})
			l.Capsule(at.Sub(end), at.Add(end), radius, look)
		case form == phys3d.CylinderForm:
			l.Cylinder(at, turn, size.X/2, size.Y, look)
		default:
			l.Box(at, turn, size, look)
		}
	}
}

// lookOf makes what things can pass through see-through, and marks a ball or a wheel so that it is seen to turn.
func (s *Stage) lookOf(l *display.List3, b *body, p *piece) display.Look {
	look := display.Look{Color: stage.ColorOr(p.color, b.color)}
	switch def := p.Def(); {
	case look.Color.A == 0:
	case (b.sensor || def.Sensor) && s.sensed[b.Body] > 0:
		look.Color = look.Color.Fade(0.45)
	case b.sensor || def.Sensor:
		look.Color = look.Color.Fade(0.15)
	case b.oneWay || def.OneWay != geom.Vec3{}:
		look.Color = look.Color.Fade(0.6)
	}
	round := p.Form() == phys3d.SphereForm || p.Form() == phys3d.CylinderForm
	if b.finish != nil {
		look.Finish = display.Finish(*b.finish)
	} else if round && len(b.pieces) == 1 && b.Kind() != phys3d.Static && b.scale*max(p.Radius(), p.Size().X/2) > 8*l.Unit() {
		look.Finish = display.Marked
	}
	return look
}
