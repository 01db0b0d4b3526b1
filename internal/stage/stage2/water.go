package stage2

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw/draw2"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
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

func (s *Stage) pool(l *display.List, w *water) draw2.Pool {
	return draw2.NewPool(l, w.Basin.(phys2d.Water), s.world.Config().Bounds, w.Color)
}
