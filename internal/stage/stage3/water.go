package stage3

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
)

type water = stage.Water[geom.Vec3, geom.Box]

func (s *Stage) addWater(spec *scenefile.Water[geom.Vec3]) error {
	w, err := stage.AddWater[geom.Box](s.Core, spec, 1000, s.world.AddWater)
	s.waters = append(s.waters, w)
	return err
}

// drawWater ends a water at the walls, and streaks its surface to show a current.
func (s *Stage) drawWater(l *display.List3, w *water) {
	const streaks, exposure = 60, 0.4
	def, vessel := w.Def(), s.world.Config().Bounds
	switch {
	case vessel.Empty():
		vessel = def.Region
	case !def.Region.Empty():
		if vessel = (geom.Box{Min: clamp(def.Region.Min, vessel), Max: clamp(def.Region.Max, vessel)}); vessel.Empty() {
			return
		}
	}
	pivot, up := w.Surface()
	l.Water(display.Water{Vessel: vessel, Pivot: pivot, Up: up, Color: w.Color})

	tail := def.Current.Sub(up.Scale(up.Dot(def.Current))).Scale(-exposure)
	if tail == (geom.Vec3{}) {
		return
	}
	wet := func(p geom.Vec3) bool { return vessel.Empty() || vessel.Grow(l.Unit()).Contains(p) }
	for i := range streaks {
		at, inward := stage.Drifted(i, s.inView(), w.Carried)
		if at = at.Add(up.Scale(pivot.Sub(at).Dot(up))); wet(at) && wet(at.Add(tail)) {
			at = at.Add(up.Scale(l.Unit()))
			l.Line(at, at.Add(tail), 1.5*l.Unit(), display.Chalk.Fade(0.3*inward))
		}
	}
}
