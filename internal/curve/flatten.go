package curve

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/polygon"
)

const maxSteps = 256 // segments for one curve

// Flatten returns a polyline for each contour, within tolerance of it, and within
// its size over fineness. The job counts the work.
func (p *Path) Flatten(job *polygon.Job, tolerance, fineness float64) []polygon.Polyline {
	if p.Full() {
		job.Afford(math.MaxInt32)
	}
	lines := make([]polygon.Polyline, len(p.contours))
	for i, c := range p.contours {
		allowed := min(tolerance, c.size()/fineness)
		points := []geom.Vec2{c.cubics[0][0]}
		for _, curve := range c.cubics {
			steps, before := curve.steps(allowed), len(points)
			for k := 1.0; k < steps; k++ {
				points = append(points, curve.at(k/steps))
			}
			if points = append(points, curve[3]); !job.Afford(len(points) - before) {
				return nil
			}
		}
		lines[i] = polygon.Polyline{Points: points, Closed: c.closed}
	}
	return lines
}

// size returns the longer side of the box around c's control points.
func (c contour) size() float64 {
	bounds := geom.Polygon(c.cubics[0][:]).Bounds()
	for i := range c.cubics {
		bounds = bounds.Union(geom.Polygon(c.cubics[i][:]).Bounds())
	}
	return max(bounds.Size().X, bounds.Size().Y)
}

// steps returns how many even steps keep the chords within tolerance. A chord over
// a step h strays by at most h²/8 of the largest second derivative, which is six
// times the larger second difference of the control points.
func (c cubic) steps(tolerance float64) float64 {
	if c[0] == c[1] && c[2] == c[3] {
		return 1
	}
	bend := max(c[1].Sub(c[0]).Dist(c[2].Sub(c[1])), c[2].Sub(c[1]).Dist(c[3].Sub(c[2])))
	return min(math.Ceil(math.Sqrt(0.75*bend/tolerance)), maxSteps)
}

// at returns the point at t, from 0 to 1, by de Casteljau's construction.
func (c cubic) at(t float64) geom.Vec2 {
	p, q, r := c[0].Lerp(c[1], t), c[1].Lerp(c[2], t), c[2].Lerp(c[3], t)
	return p.Lerp(q, t).Lerp(q.Lerp(r, t), t)
}
