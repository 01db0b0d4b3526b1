package phys3d

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/vec"
)

// The solver works in float32 metres. The "in" methods convert to that, and
// the "out" methods back. Anything with one length in its unit, such as a speed
// or a force, converts as a length; a torque or an inertia converts as an area.

func (w *World) inLength(x float64) float32  { return float32(x / w.config.UnitsPerMeter) }
func (w *World) outLength(x float32) float64 { return float64(float64(x) * w.config.UnitsPerMeter) }

func (w *World) in(v Vec3) vec.V {
	return vec.V{X: w.inLength(v.X), Y: w.inLength(v.Y), Z: w.inLength(v.Z)}
}
func (w *World) out(v vec.V) Vec3 { return V(w.outLength(v.X), w.outLength(v.Y), w.outLength(v.Z)) }

func (w *World) inBox(r geom.Box) vec.Box { return vec.Box{Min: w.in(r.Min), Max: w.in(r.Max)} }

func (w *World) inAreas(v Vec3) vec.V { return w.in(v.Scale(1 / w.config.UnitsPerMeter)) }

// inPose takes a pose whose rotation has length 1.
func (w *World) inPose(p Pose) vec.Pose {
	return vec.Pose{P: w.in(p.Position), Q: narrowRot(p.Rotation)}
}
func (w *World) outPose(p vec.Pose) Pose { return Pose{w.out(p.P), widenRot(p.Q)} }

// narrow and widen convert directions, which have no unit.
func narrow(v Vec3) vec.V { return vec.V{X: float32(v.X), Y: float32(v.Y), Z: float32(v.Z)} }
func widen(v vec.V) Vec3  { return V(float64(v.X), float64(v.Y), float64(v.Z)) }

func narrowRot(r Rotation) vec.Rot { return vec.Rot{V: narrow(V(r.X, r.Y, r.Z)), W: float32(r.W)} }

func widenRot(q vec.Rot) Rotation {
	return Rotation{X: float64(q.V.X), Y: float64(q.V.Y), Z: float64(q.V.Z), W: float64(q.W)}
}
