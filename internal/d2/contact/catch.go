package contact

import (
	"github.com/jostle/jostle/internal/d2/collide"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
)

var dot = shape.Disc(0)

// catchFast is the net under continuous collision. Contacts are made for the
// motion that was predicted, so a body that is struck or squeezed during the step
// may meet a wall that it has no contact with. If the middle of a part has gone
// into a static or kinematic one, the body is put back. It keeps its velocity,
// for the next step's contact to deal with.
func (s *Store) catchFast() {
	movers := &s.bodies.Movers
	for block := range movers.Blocks {
		for _, i := range movers.Flagged(block, movers.Blocks[block].Fast) {
			for _, p := range s.partsOf(i) {
				if s.bodies.Node(i) != 0 && p.shape.Inner > 0 && !p.Sensor {
					s.catch(p)
				}
			}
		}
	}
}

func (s *Store) catch(p *part) {
	pose := s.bodies.Pose[p.body]
	to := pose.ToWorld(p.shape.Center)
	from, turned := to.Sub(s.bodies.Move[p.body].D), p.shape.Center.Len()
	first, stop := float32(2), to
	for _, id := range s.search(vec.Span(from, to).Grow(turned+turned), 1<<walls|1<<fixed|1<<scripted) {
		wall := &s.parts[id]
		if wall.Sensor || !s.allowed(p, wall) {
			continue
		}
		if turned > 1e-4 {
			from = s.bodies.Earlier(p.body, 1).ToWorld(p.shape.Center)
		}
		now := s.bodies.Pose[wall.body]
		start := s.bodies.Earlier(wall.body, 1).ToLocal(from)
		hit, ok := wall.cast(&dot, vec.Pose{P: start, Q: vec.Identity}, now.ToLocal(to).Sub(start))
		if ok && hit.Fraction < first && p.admits(pose.Q.Unrotate(now.Q.Rotate(hit.Normal.Neg()))) {
			first, stop = hit.Fraction, now.ToWorld(hit.Point.Plus(p.depth, hit.Normal))
		}
	}
	if first <= 1 {
		s.bodies.Shift(p.body, pose.P.Add(stop.Sub(to)))
	}
}

// cast moves a shape at a part, in the frame of the part's body. It passes
// through any open side.
func (p *part) cast(probe *shape.Convex, from vec.Pose, move vec.V) (collide.Hit, bool) {
	if p.shape.Form == shape.OneSided && !collide.InFront(p.shape, from.ToWorld(probe.Center)) {
		return collide.Hit{}, false
	}
	hit, ok := collide.Cast(p.shape, probe, from, move)
	return hit, ok && p.admits(hit.Normal)
}
