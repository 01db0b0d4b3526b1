package stage3

import (
	"testing"

	"github.com/jostle/jostle/internal/display"
)

func TestOnlyABodyWithAMaterialIsHeardAndASmallOneIsHigher(t *testing.T) {
	drop := func(keys string) []display.Sound {
		s := start(t, space+"floor: 0\nbodies: [{sphere: 0.2, at: [0, 1, 0]"+keys+"}]")
		s.run(35)
		sounds, _ := s.frame().Sounds.AppendNew(nil, 0)
		return sounds
	}
	plain, big, small := drop(""), drop(", material: basketball"), drop(", material: golf-ball")
	if len(plain) > 0 || len(big) != 1 || len(small) != 1 || big[0].Kind != display.Hit || small[0].Pitch <= big[0].Pitch {
		t.Errorf("a plain ball made %v, a basketball %v and a golf ball %v", plain, big, small)
	}
}
