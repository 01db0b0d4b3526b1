package phys2d

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d2/vec"
)

// The solver works in float32 metres. The "in" methods convert to that, and
// the "out" methods back. Anything with one length in its unit, such as a speed
// or a force, converts as a length; a torque or an inertia converts as an area.

func (w *World) inLength(x float64) float32  { return float32(x / w.config.UnitsPerMeter) }
func (w *World) outLength(x float32) float64 { return float64(float64(x) * w.config.UnitsPerMeter) }

func (w *World) inArea(x float64) float32  { return w.inLength(x / w.config.UnitsPerMeter) }
func (w *World) outArea(x float32) float64 { return float64(w.outLength(x) * w.config.UnitsPerMeter) }

func (w *World) in(v Vec2) vec.V  { return vec.V{X: w.inLength(v.X), Y: w.inLength(v.Y)} }
func (w *World) out(v vec.V) Vec2 { return V(w.outLength(v.X), w.outLength(v.Y)) }

func (w *World) inRect(r geom.Rect) vec.Box { return vec.Box{Min: w.in(r.Min), Max: w.in(r.Max)} }

func (w *World) inPose(p Pose) vec.Pose { return vec.Pose{P: w.in(p.Position), Q: vec.Turn(p.Angle)} }

// narrow and widen convert directions, which have no unit.
func narrow(v Vec2) vec.V { return vec.V{X: float32(v.X), Y: float32(v.Y)} }
func widen(v vec.V) Vec2  { return V(float64(v.X), float64(v.Y)) }
