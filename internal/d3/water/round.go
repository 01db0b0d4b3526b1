package water

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/exact"
)

// isRound reports whether a shape is a ball, a capsule or a cylinder with sharp rims.
func isRound(s *shape.Shape) bool {
	return s.Core == shape.Point || s.Core == shape.Line || s.Core == shape.Cylinder && s.Radius == 0
}

// lathe is a shape that is the same all round an axis; see [shape.MeasureRound].
type lathe struct {
	center, axis        geom.Vec3
	half, girth, radius float64
}

func latheOf(s *shape.Shape) lathe {
	l := lathe{widen(s.Center), widen(s.Axes.Y).Unit(), float64(s.Half.Y), float64(s.Half.X), float64(s.Radius)}
	if s.Core == shape.Line {
		l.half = float64(widen(s.Points[0]).Dist(widen(s.Points[1])) / 2)
	}
	return l
}

func (l *lathe) volume() float64 { return shape.MeasureRound(l.half, l.girth, l.radius).Mass }

// extent returns how far it reaches from its centre in a direction.
func (l *lathe) extent(direction geom.Vec3) float64 {
	return float64(l.half*math.Abs(l.axis.Dot(direction))) + float64(l.girth*l.axis.Cross(direction).Len()) + l.radius
}

// addRound counts the part of a round shape that is inside some sides. It takes the
// shape's true form, unless two sides cut it.
func (c *clipper) addRound(w *wetted, s *shape.Shape, sides []side, up geom.Vec3) {
	l, cuts := latheOf(s), 0
	cut := side{up, up.Dot(l.center) + float64(2*l.extent(up))}
	for _, each := range sides {
		switch height, extent := each.height(l.center), l.extent(each.normal); {
		case height >= extent:
			return
		case height > -extent:
			cut, cuts = each, cuts+1
		}
	}
	switch {
	case cuts > 1:
		c.facets = appendRounded(c.facets[:0], s, narrow(up))
		c.addFacets(w, piece{facets: c.facets, swell: swell(l.volume(), c.facets)}, sides, up)
	case s.Core == shape.Point:
		w.addBall(l.center, l.radius, cut, up)
	default:
		w.addLathe(&l, cut, up)
	}
}

// addBall counts a ball's cap, by integrating its discs from the bottom to the cut.
func (w *wetted) addBall(center geom.Vec3, r float64, cut side, up geom.Vec3) {
	n, depth := cut.normal, min(r-cut.height(center), r+r)
	volume := float64(math.Pi / 3 * depth * depth * (float64(3*r) - depth))
	if volume <= 0 {
		return
	}
	rim2, cube := float64(depth*(r+r-depth)), float64(math.Pi*depth*depth*depth)
	centroid := r - math.Pi/4*rim2*rim2/volume // from the bottom
	high := float64(cube * depth * (float64(r/2) - depth/5))
	wide := float64(cube / 4 * (float64(r*(r*4/3-depth)) + depth*depth/5))

	w.bulk.add(volume, center.Add(n.Scale(centroid-r)))
	w.bulk.spread(high-float64(volume*centroid*centroid)-wide, n)
	w.bulk.second = w.bulk.second.plus(1, scaling(wide))

	if area := float64(math.Pi * rim2 * n.Dot(up)); area > 0 {
		across := widen(narrow(n).Perp())
		w.line.add(area, center.Add(n.Scale(depth-r)).Cross(up))
		w.line.spread(area*rim2/4, across.Cross(up))
		w.line.spread(area*rim2/4, n.Cross(across).Cross(up))
	}
}

// slicer cuts a lathe into discs. A point is s along the axis, x up the slope of its
// disc, and z across it, and is wet if s cos + x sin is less than the level.
type slicer struct {
	*wetted
	*lathe
	slope, across, up geom.Vec3
	cos, sin, level   float64
	facing            float64 // how much the cut faces up
}

func (w *wetted) addLathe(l *lathe, cut side, up geom.Vec3) {
	across := l.axis.Cross(cut.normal)
	s := slicer{wetted: w, lathe: l, up: up, cos: l.axis.Dot(cut.normal), sin: across.Len(), level: -cut.height(l.center), facing: cut.normal.Dot(up)}
	if s.sin < 1e-7 { // upright, it would have no disc for a waterline to cross
		s.sin, across = 1e-7, widen(narrow(l.axis).Perp())
	}
	s.across = across.Unit()
	s.slope = s.across.Cross(l.axis)

	girth := l.girth + l.radius
	from, to := -l.half, l.half
	if math.Abs(s.cos) > 1e-12 {
		from, to = (s.level-float64(girth*s.sin))/s.cos, (s.level+float64(girth*s.sin))/s.cos
	}
	s.stretch(-l.half, l.half, min(from, to), max(from, to))
	if l.radius == 0 {
		return
	}
	for _, end := range [...]float64{-l.half, l.half} {
		depth := s.level - float64(end*s.cos)
		middle, half := end+float64(depth*s.cos), float64(s.sin*math.Sqrt(max((l.radius-depth)*(l.radius+depth), 0)))
		tip := end + math.Copysign(l.radius, end)
		s.stretch(min(end, tip), max(end, tip), middle-half, middle+half)
	}
}

// stretch counts the discs from lo to hi. The cut crosses those between two places, and
// the wet area has a kink at each, so the three parts are summed apart.
func (s *slicer) stretch(lo, hi, first, last float64) {
	marks := [...]float64{lo, min(max(first, lo), hi), min(max(last, lo), hi), hi}
	for i := range 3 {
		middle, half := float64((marks[i]+marks[i+1])/2), float64((marks[i+1]-marks[i])/2)
		if half == 0 {
			continue
		}
		for _, node := range nodes {
			s.disc(middle-float64(half*node.at), float64(half*node.weight))
			s.disc(middle+float64(half*node.at), float64(half*node.weight))
		}
	}
}

// nodes are half of Gauss's rule of eight points, crowded towards the ends by
// u → (3u - u³) / 2, which smooths the square roots there.
var nodes = func() (crowded [4]struct{ at, weight float64 }) {
	for i, n := range [4][2]float64{
		{0.1834346424956498, 0.3626837833783620}, {0.5255324099163290, 0.3137066458778873},
		{0.7966664774136267, 0.2223810344533745}, {0.9602898564975363, 0.1012285362903763},
	} {
		square := float64(n[0] * n[0])
		crowded[i].at, crowded[i].weight = n[0]*(3-square)/2, 1.5*n[1]*(1-square)
	}
	return crowded
}()

// disc counts the wet segment of one disc.
func (s *slicer) disc(along, thickness float64) {
	beyond := max(math.Abs(along)-s.half, 0)
	rho := s.girth + math.Sqrt(max((s.radius-beyond)*(s.radius+beyond), 0))
	t := min((s.level-float64(along*s.cos))/(s.sin*rho), 1) // where the cut is, in radii
	if !(t > -1+1e-9) {
		return
	}
	c, angle := math.Sqrt((1-t)*(1+t)), math.Pi
	if t < 1 {
		angle = exact.Atan2(c, -t)
	}
	center, tc, tt := s.center.Add(s.axis.Scale(along)), float64(t*c), float64(2*t*t)
	scale, rho2 := float64(thickness*rho*rho), float64(rho*rho)
	volume, x := float64(scale*(angle+tc)), -2*rho*c*c*c/(3*(angle+tc))
	s.bulk.add(volume, center.Add(s.slope.Scale(x)))
	s.bulk.spread(float64(scale*rho2/4*(angle+float64(tc*(tt-1))))-float64(volume*x*x), s.slope)
	s.bulk.spread(scale*rho2/12*(float64(3*angle)+float64(tc*(5-tt))), s.across)

	if area := 2 * rho * c * thickness * s.facing / s.sin; area > 0 {
		s.line.add(area, center.Add(s.slope.Scale(t*rho)).Cross(s.up))
		s.line.spread(area*rho2*c*c/3, s.across.Cross(s.up))
	}
}
