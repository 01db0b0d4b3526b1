package stage2

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
)

type water = stage.Water[geom.Vec2, geom.Rect]

func (s *Stage) addWater(spec *scenefile.Water[geom.Vec2]) error {
	w, err := stage.AddWater[geom.Rect](s.Core, spec, 2, s.world.AddWater)
	s.waters = append(s.waters, w)
	return err
}

func (s *Stage) carrySpecks() {
	for w := range stage.Valid(s.waters) {
		w.Flow()
	}
}
