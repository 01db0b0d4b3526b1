package contact

import (
	"github.com/jostle/jostle/internal/d3/collide"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/pairs"
)

var dot = shape.Ball(0)

// catchFast is the net under continuous collision. Contacts are made for the
// motion that was predicted, so a body that is struck or squeezed during the step
// may meet a wall that it has no contact with. If the middle of a part has gone
// into a static or kinematic one, the body is put back. It keeps its velocity,
// for the next step's contact to deal with.
func (s *Store) catchFast() {
	movers := &s.bodies.Movers
	for block := range movers.Blocks {
		for _, i := range movers.Flagged(block, movers.Blocks[block].Fast) {
			if s.bodies.Node(i) == 0 || s.bodies.Info[i].Soft {
				continue
			}
			for id := range s.PartsOf(i) {
				if p := &s.parts[id]; p.shape.Inner > 0 && !p.Sensor {
					s.catch(p)
				}
			}
		}
	}
}

func (s *Store) catch(p *part) {
	pose := s.bodies.Pose(p.Body)
	from, to := pose.P.Sub(s.bodies.Move[p.Body].D), pose.ToWorld(p.shape.Center)
	if p.shape.Center.Len() > 1e-4 {
		from = s.bodies.Earlier(p.Body, 1).ToWorld(p.shape.Center)
	}
	if hit, ok := s.firstWall(p, from, to, true); ok {
		s.bodies.Shift(p.Body, pose.P.Add(hit.Point.Plus(pairs.Stride(p.shape.Inner), hit.Normal).Sub(to)))
	}
}

// firstWall returns where the middle of a part first meets a wall, static or
// kinematic, on its way between two points in the step that is past or to come.
// The hit is where the wall carries it by the end of that step.
func (s *Store) firstWall(p *part, from, to vec.V, past bool) (first collide.Hit, found bool) {
	s.found = s.grid.Append(s.found[:0], vec.Span(from, to), 1<<pairs.Walls|1<<pairs.Fixed|1<<pairs.Scripted)
	for _, id := range s.found {
		wall := &s.parts[id]
		if wall.Sensor || !s.allowed(p, wall) {
			continue
		}
		begin, end := s.bodies.Pose(wall.Body), s.bodies.Next(wall.Body)
		if past {
			begin, end = s.bodies.Earlier(wall.Body, 1), begin
		}
		start := begin.ToLocal(from)
		hit, ok := s.cast(wall, &dot, vec.Pose{P: start, Q: vec.Identity}, end.ToLocal(to).Sub(start))
		if !ok || found && hit.Fraction >= first.Fraction {
			continue
		}
		if hit.Point, hit.Normal = end.ToWorld(hit.Point), end.Q.Rotate(hit.Normal); p.admits(s.bodies.Rotation[p.Body].Unrotate(hit.Normal.Neg())) {
			first, found = hit, true
		}
	}
	return first, found
}

// cast moves a shape at a part, in the frame of the part's body. It passes
// through any open side.
func (s *Store) cast(p *part, probe *shape.Shape, from vec.Pose, move vec.V) (collide.Hit, bool) {
	hit, ok := s.finders[0].Cast(&p.shape, probe, from, move)
	return hit, ok && p.admits(hit.Normal)
}
