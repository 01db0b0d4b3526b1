package draw3

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands/input"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/stroke"
	"github.com/jostle/jostle/phys3d"
)

// A Room is a world with its surroundings.
type Room struct {
	World *phys3d.World
	Up    geom.Vec3   // of length 1
	Floor phys3d.Body // whose origin is on the ground; zero for none
	Area  geom.Box    // where things happen
	View  display.View
}

// Ground returns the height, along Up, of the floor, or with none, of the bottom of the bounds.
func (r Room) Ground() (height float64, ok bool) {
	if r.Floor.Valid() {
		return r.Floor.Position().Dot(r.Up), true
	}
	bounds := r.World.Config().Bounds
	level := max(math.Abs(r.Up.X), math.Abs(r.Up.Y), math.Abs(r.Up.Z)) == 1
	return min(bounds.Min.Dot(r.Up), bounds.Max.Dot(r.Up)), level && !bounds.Empty()
}

// Lowest returns the height below which hands carry nothing, if there is a ground.
func (r Room) Lowest() phys3d.Optional {
	if ground, ok := r.Ground(); ok {
		return phys3d.Some(ground + r.Area.Size().Len()/50)
	}
	return phys3d.Optional{}
}

// PointedAt returns the place that a ray points at: on the body or the ground that
// it meets near the area, or else abreast of the middle of the view.
func (r Room) PointedAt(ray input.Ray) geom.Vec3 {
	at, reach := ray.Abreast(r.View.Target), ray.Origin.Dist(r.Area.Center())+r.Area.Size().Len()
	if ground, ok := r.Ground(); ok {
		if distance, ok := (stroke.Ground{Up: r.Up, Height: ground}).Crossing(ray); ok && distance < reach {
			at, reach = ray.At(distance), distance
		}
	}
	if hit, ok := r.World.CastRay(ray.Origin, ray.At(reach), phys3d.Filter{}); ok {
		return hit.Point
	}
	return at
}

// InView returns a box that about fills the picture, to scatter streaks in.
func (r Room) InView() geom.Box {
	if bounds := r.World.Config().Bounds; !bounds.Empty() {
		return bounds
	}
	return geom.BoxAround(r.View.Target).Grow(0.45 * r.View.Eye.Dist(r.View.Target))
}

// GuessArea returns the bounds, or with none, a guess at where things will happen.
func (r Room) GuessArea() geom.Box {
	world := r.World.Config()
	if !world.Bounds.Empty() {
		return world.Bounds
	}
	moving, scenery := r.outlines()
	if len(moving) == 0 {
		moving = scenery
	}
	view := geom.BoxAround(moving...)
	if ground, ok := r.Ground(); ok {
		scenery = append(scenery, view.Center().Add(r.Up.Scale(ground-view.Center().Dot(r.Up))))
	}
	for w := range r.World.Waters() {
		pivot, up := w.Surface()
		if region := w.Def().Region; !region.Empty() {
			scenery = append(scenery, region.Min, region.Max)
		} else {
			scenery = append(scenery, view.Center().Add(up.Scale(pivot.Sub(view.Center()).Dot(up))))
		}
	}
	reach := max(span(view), world.UnitsPerMeter)
	if len(scenery) == 0 {
		return view.Grow(reach / 2) // room for a pendulum to swing
	}
	// Scenery may run far past all that falls on it.
	all := geom.BoxAround(scenery...)
	near := view.Grow(view.Center().Dist(Clamp(view.Center(), all)) + reach/2)
	view = view.Union(geom.Box{Min: Clamp(all.Min, near), Max: Clamp(all.Max, near)})
	return view.Grow(max(span(view), world.UnitsPerMeter) / 20)
}

// outlines returns points that enclose the static bodies but for the floor, and all else.
func (r Room) outlines() (moving, scenery []geom.Vec3) {
	for b := range r.World.Bodies() {
		switch box := b.Shape().Bounds(b.Pose()); {
		case b == r.Floor:
		case b.Kind() == phys3d.Static:
			scenery = append(scenery, box.Min, box.Max)
		default:
			moving = append(moving, box.Min, box.Max)
		}
	}
	for p := range r.World.Particles() {
		box := geom.BoxAround(p.Position()).Grow(p.Radius())
		moving = append(moving, box.Min, box.Max)
	}
	for spring := range r.World.Springs() {
		a, b := spring.Ends()
		moving = append(moving, a.Position(), b.Position())
	}
	for j := range r.World.Joints() {
		a, _ := j.Ends()
		moving = append(moving, a.Position())
	}
	for f := range r.World.Fields() {
		if def := f.Def(); def.Kind == phys3d.Attractor || def.Kind == phys3d.Repulsor {
			moving = append(moving, def.Position)
		}
	}
	return moving, scenery
}

func span(b geom.Box) float64 { return max(b.Size().X, b.Size().Y, b.Size().Z) }

// Clamp returns the point of a box that is nearest to p.
func Clamp(p geom.Vec3, b geom.Box) geom.Vec3 {
	return geom.V3(min(max(p.X, b.Min.X), b.Max.X), min(max(p.Y, b.Min.Y), b.Max.Y), min(max(p.Z, b.Min.Z), b.Max.Z))
}
