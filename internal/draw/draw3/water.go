package draw3

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw"
	"github.com/jostle/jostle/phys3d"
)

// Water ends a water at the walls, and streaks its surface to show a current, which has carried the streaks so far.
func (r Room) Water(l *display.List3, w phys3d.Water, carried geom.Vec3, color display.Color) {
	const streaks, exposure = 60, 0.4
	def, vessel := w.Def(), r.World.Config().Bounds
	switch {
	case vessel.Empty():
		vessel = def.Region
	case !def.Region.Empty():
		if vessel = (geom.Box{Min: Clamp(def.Region.Min, vessel), Max: Clamp(def.Region.Max, vessel)}); vessel.Empty() {
			return
		}
	}
	pivot, up := w.Surface()
	l.Water(display.Water{Vessel: vessel, Pivot: pivot, Up: up, Color: color})

	tail := def.Current.Sub(up.Scale(up.Dot(def.Current))).Scale(-exposure)
	if tail == (geom.Vec3{}) {
		return
	}
	wet := func(p geom.Vec3) bool { return vessel.Empty() || vessel.Grow(l.Unit()).Contains(p) }
	for i := range streaks {
		at, inward := draw.Drifted(i, r.InView(), carried)
		if at = at.Add(up.Scale(pivot.Sub(at).Dot(up))); wet(at) && wet(at.Add(tail)) {
			at = at.Add(up.Scale(l.Unit()))
			l.Line(at, at.Add(tail), 1.5*l.Unit(), display.Chalk.Fade(0.3*inward))
		}
	}
}
