package scenes_test

import (
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
)

func TestMostThingsOnTheHillsideEndInItsHollow(t *testing.T) {
	s := open3(t, "hillside.yaml")
	watch3(t, s, 6, geom.Vec3{}, 40, 20)
	var all, there int
	for name, b := range s.Bodies() {
		if strings.HasPrefix(name, "things") {
			if all++; b.Position().Dist(geom.V3(0, 1, 5)) < 4.5 {
				there++
			}
		}
	}
	if all == 0 || there < all*3/4 {
		t.Errorf("%d of %d are there", there, all)
	}
}
