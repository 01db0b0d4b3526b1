package polygon

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// regain gives a resampled ring back the area that its chords cut off, if that is
// enough to notice, as it is in a thin one. Each point that is not a corner moves
// square to the ring, by no more than a limit.
func regain(ring geom.Polygon, corners []bool, area, limit float64) {
	lost := area - ring.Area()
	if math.Abs(lost) < 0.003*math.Abs(area) {
		return
	}
	ways, gain := make([]geom.Vec2, len(ring)), 0.0 // gain is the area for each unit moved
	for i := range ring {
		if across := ring[(i+len(ring)-1)%len(ring)].Sub(ring[(i+1)%len(ring)]); !corners[i] {
			ways[i], gain = across.Perp().Unit(), gain+float64(across.Len()/2)
		}
	}
	for i := 0; gain > 0 && i < len(ring); i++ {
		ring[i] = ring[i].Add(ways[i].Scale(min(max(lost/gain, -limit), limit)))
	}
}
