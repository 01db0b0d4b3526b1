package stage3

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
)

type water = stage.Water[geom.Vec3, geom.Box]

func (s *Stage) addWater(spec *scenefile.Water[geom.Vec3]) error {
	w, err := stage.AddWater[geom.Box](s.Core, spec, 1000, s.world.AddWater)
	s.waters = append(s.waters, w)
	return err
}
