package water

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/lab"
)

// turned returns fine facets for a lathe along y.
func turned(l lathe) (facets []facet) {
	const around, arc = 128, 32
	profile := []geom.Vec2{{Y: -l.half - l.radius}}
	for _, end := range []float64{-1, 1} {
		for i := range arc + 1 {
			angle := (end - 1 + 2*float64(i)/arc) * math.Pi / 4
			profile = append(profile, geom.V(l.girth, end*l.half).Add(geom.Polar(l.radius, angle)))
		}
	}
	profile = append(profile, geom.V(0, l.half+l.radius))
	at := func(i, j int) geom.Vec3 {
		p := geom.Polar(profile[i].X, 2*math.Pi*float64(j)/around)
		return l.center.Add(geom.V3(p.X, profile[i].Y, -p.Y))
	}
	for i := range len(profile) - 1 {
		for j := range around {
			facets = append(facets, facet{at(i, j), at(i, j+1), at(i+1, j+1)}, facet{at(i, j), at(i+1, j+1), at(i+1, j)})
		}
	}
	return facets
}

func TestRoundShapesAreMeasuredAsFineFacetsWouldBe(t *testing.T) {
	r, center := rand.New(rand.NewPCG(1, 1)), vec.V{X: 0.2, Y: -0.1, Z: 0.3}
	for name, solid := range map[string]shape.Shape{
		"ball":     shape.Around(0.8, center),
		"capsule":  shape.Around(0.5, center.Add(vec.V{Y: -0.6}), center.Add(vec.V{Y: 0.6})),
		"cylinder": shape.NewCylinder(vec.Pose{P: center, Q: vec.Identity}, 0.7, 0.6, 0),
	} {
		round := hull{pieces: []piece{{round: &solid}}, reach: 2}
		fine := hull{pieces: []piece{{facets: turned(latheOf(&solid)), swell: 1}}, reach: 2}
		up, c := geom.Vec3{Y: 1}, new(clipper)
		for n := range 12 {
			at := pose{center: up.Scale(r.Float64() - 0.5)}
			if n > 0 { // the first is upright
				at.rotation = geom.Turn(geom.V3(r.NormFloat64(), r.NormFloat64(), r.NormFloat64()), 3*r.Float64())
			}
			got, want := c.wet(&round, at, []side{{up, 0}}, up), c.wet(&fine, at, []side{{up, 0}}, up)
			for what, m := range map[string][2]moments{"bulk": {got.bulk, want.bulk}, "waterline": {got.line, want.line}} {
				off := m[0].second.plus(-1, m[1].second)
				worst := max(math.Abs(m[0].size-m[1].size), m[0].first.Dist(m[1].first), off.x.Len(), off.y.Len(), off.z.Len())
				lab.Below(t, "error in the "+what+" of a "+name, worst, 0.003)
			}
		}
	}
}
