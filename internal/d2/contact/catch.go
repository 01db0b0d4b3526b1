package contact

import (
	"github.com/jostle/jostle/internal/d2/collide"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/pairs"
)

var dot = shape.Disc(0)

// walls has a bit for each layer that nothing can push.
const walls = 1<<pairs.Walls | 1<<pairs.Fixed | 1<<pairs.Scripted

// catchFast is the net under continuous collision. Contacts are made for the
// motion that was predicted, so a body that is struck or squeezed during the step
// may meet a wall that it has no contact with. If the middle of a part has gone
// into a static or kinematic one, the body is put back. It keeps its velocity,
// for the next step's contact to deal with.
func (s *Store) catchFast() {
	if s.grid.Occupied(walls) {
		s.bodies.Workers.Do((*catching)(s), len(s.bodies.Movers.Blocks), 32)
	}
}

type catching Store

func (job *catching) Run(chunk, from, to int) {
	s := (*Store)(job)
	movers := &s.bodies.Movers
	for block := from; block < to; block++ {
		for _, i := range movers.Flagged(block, movers.Blocks[block].Fast) {
			for _, p := range s.partsOf(i) {
				if s.bodies.Node(i) != 0 && p.shape.Inner > 0 && !p.Sensor {
					s.catch(chunk, p)
				}
			}
		}
	}
}

func (s *Store) catch(chunk int, p *part) {
	pose := s.bodies.Pose[p.Body]
	from, to := pose.P.Sub(s.bodies.Move[p.Body].D), pose.ToWorld(p.shape.Center)
	if p.shape.Center.Len() > 1e-4 {
		from = s.bodies.Earlier(p.Body, 1).ToWorld(p.shape.Center)
	}
	if hit, ok := s.firstWall(chunk, p, from, to, true); ok {
		s.bodies.Shift(p.Body, pose.P.Add(hit.Point.Plus(p.depth, hit.Normal).Sub(to)))
	}
}

// firstWall returns where the middle of a part first meets a wall, static or
// kinematic, on its way between two points in the step that is past or to come.
// The hit is where the wall carries it by the end of that step.
func (s *Store) firstWall(chunk int, p *part, from, to vec.V, past bool) (first collide.Hit, found bool) {
	for _, id := range s.grid.Find(chunk, vec.Span(from, to), walls) {
		wall := &s.parts[id]
		if wall.Sensor || !s.allowed(p, wall) {
			continue
		}
		begin, end := s.bodies.Pose[wall.Body], s.bodies.Next[wall.Body]
		if past {
			begin, end = s.bodies.Earlier(wall.Body, 1), begin
		}
		start := begin.ToLocal(from)
		hit, ok := wall.cast(&dot, vec.Pose{P: start, Q: vec.Identity}, end.ToLocal(to).Sub(start))
		hit.Point, hit.Normal = end.ToWorld(hit.Point), end.Q.Rotate(hit.Normal)
		if ok && (!found || hit.Fraction < first.Fraction) && p.admits(s.bodies.Pose[p.Body].Q.Unrotate(hit.Normal.Neg())) {
			first, found = hit, true
		}
	}
	return first, found
}

// cast moves a shape at a part, in the frame of the part's body. It passes
// through any open side.
func (p *part) cast(probe *shape.Convex, from vec.Pose, move vec.V) (collide.Hit, bool) {
	if p.shape.Form == shape.OneSided && !collide.InFront(p.shape, from.ToWorld(probe.Center)) {
		return collide.Hit{}, false
	}
	hit, ok := collide.Cast(p.shape, probe, from, move)
	return hit, ok && p.admits(hit.Normal) && (p.shape.Tile == nil || !hit.Buried(p.shape))
}
