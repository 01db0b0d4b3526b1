package draw3

import (
	"sync"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/phys3d"
)

// Crease is a bend, in radians, at which curves look smooth and corners sharp.
const Crease = 0.7

// A Piece is how one of a body's parts is drawn. Copies of a body may share theirs.
type Piece struct {
	phys3d.Part
	Place phys3d.Pose           // in the body
	Model func() *display.Model // nil for a shape that the display list has
}

// Lazily puts off making a model, which is slow, and which a world that is only run never needs.
func Lazily(mesh func() geom.Mesh, crease float64) func() *display.Model {
	return sync.OnceValue(func() *display.Model { return display.NewModel(display.Surface{Mesh: mesh()}, crease) })
}

// Draw draws the piece, enlarged by scale, for a body at a pose.
func (p *Piece) Draw(l *display.List3, pose phys3d.Pose, scale float64, look display.Look) {
	at, turn := pose.ToWorld(p.Place.Position.Scale(scale)), p.Place.Rotation.Then(pose.Rotation)
	size, radius := p.Size().Scale(scale), p.Radius()*scale
	switch form := p.Form(); {
	case p.Model != nil:
		l.ScaledModel(p.Model(), at, turn, scale, look)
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

// Rolls reports whether the piece, enlarged by scale, is a ball or a wheel big enough
// to be marked, so that it is seen to turn.
func (p *Piece) Rolls(l *display.List3, scale float64) bool {
	round := p.Form() == phys3d.SphereForm || p.Form() == phys3d.CylinderForm
	return round && scale*max(p.Radius(), p.Size().X/2) > 8*l.Unit()
}

// Shade makes the piece see-through if things can pass through it, by its own settings or its body's.
func (p *Piece) Shade(color display.Color, sensor, touched, oneWay bool) display.Color {
	switch def := p.Def(); {
	case color.A == 0:
	case (sensor || def.Sensor) && touched:
		return color.Fade(0.45)
	case sensor || def.Sensor:
		return color.Fade(0.15)
	case oneWay || def.OneWay != geom.Vec3{}:
		return color.Fade(0.6)
	}
	return color
}
