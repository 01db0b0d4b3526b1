package contact

import (
	"slices"

	"github.com/jostle/jostle/internal/d2/collide"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/kernel/k2"
)

// verdict is what testing a pair calls for, beyond what a worker can do alone.
type verdict uint8

const (
	keep    verdict = iota // as it is, loose or seated
	seat                   // it has come near
	release                // it is near no more
	rest                   // nothing in it is moving
	drop                   // its boxes have parted
)

// Recheck lists the pairs to test in this step: the loose ones, and the seated
// ones whose manifolds are out of date.
func (s *Store) Recheck() {
	s.work = append(slices.Grow(s.work[:0], len(s.pairs)), s.loose.Items...)
	s.lanes.Apply(&s.bodies.Workers, &s.bodies.State, k2.Recheck)
	for lanes := range s.lanes.All() {
		for block := range lanes.Blocks {
			for _, id := range lanes.Flagged(block, lanes.Blocks[block].Stale) {
				s.work = append(s.work, id)
			}
		}
	}
}

// Collide tests the listed pairs, and returns the sleeping bodies that they
// disturb. Waking those lists more, so call it until it returns none.
func (s *Store) Collide() []int32 {
	s.verdicts = slices.Grow(s.verdicts[:0], len(s.pairs))[:len(s.work)]
	s.bodies.Workers.Do((*judging)(s), len(s.work), 64)

	// Lanes are given back first, for the newcomers to have.
	for k, id := range s.work {
		switch s.verdicts[k] {
		case release:
			s.loosen(id)
			s.pairs[id].near, s.pairs[id].impulses = false, impulses{}
			s.parting = append(s.parting, id)
		case rest:
			s.loose.Remove(id)
		case drop:
			s.removePair(id)
		}
	}
	s.sleepers = s.sleepers[:0]
	for k, id := range s.work {
		if s.verdicts[k] == seat {
			s.seat(id)
			s.disturb(s.parts[s.pairs[id].a].body, s.parts[s.pairs[id].b].body)
		}
	}
	s.work = s.work[:0]
	s.disturbByEdges()
	return s.sleepers
}

func (s *Store) disturb(bodies ...int32) {
	for _, i := range bodies {
		if s.bodies.Node(i) != 0 && !s.bodies.Awake(i) {
			s.sleepers = append(s.sleepers, i)
		}
	}
}

type judging Store

func (job *judging) Run(_, from, to int) {
	s := (*Store)(job)
	for k := from; k < to; k++ {
		s.verdicts[k] = s.judge(s.work[k])
	}
}

func (s *Store) judge(id int32) verdict {
	p := &s.pairs[id]
	if s.tight[p.a].Overlaps(s.tight[p.b]) {
		seated := p.near && s.lanes.Seated(id)
		if !seated && !s.stirring(p) {
			return rest
		}
		var m meeting
		if s.meet(&m, p) {
			if !seated {
				return seat
			}
			s.update(id, &m)
			return keep
		}
	}
	switch {
	case p.near || p.touching:
		return release
	case s.parted(p):
		return drop
	}
	return keep
}

// meeting is a manifold that suits a whole step.
type meeting struct {
	collide.Manifold
	path collide.Path
	// tolerance is how far b may drift from the end of its path before the
	// manifold is made again.
	tolerance float32
	start     float32 // the gap when the step begins
	late      bool    // it was made part of the way along the path
	discs     bool    // the path is in the world's orientation, since neither turning matters
}

// meet reports whether a pair needs a contact in this step, and how it lies.
//
// The solver holds a contact's points out of one straight line for the whole
// step, however far away they start. That is all there is to continuous
// collision, so long as the line is the one that they would really strike. For
// a slow pair it is the line at the end of the step. A fast one is swept.
func (s *Store) meet(m *meeting, p *pair) bool {
	a, b := &s.parts[p.a], &s.parts[p.b]
	pose := s.bodies.Pose
	nextA, nextB := s.bodies.Next[a.body], s.bodies.Next[b.body]
	if len(s.blocked.Items) > 0 && s.bodies.Node(a.body) != 0 && s.bodies.Node(b.body) != 0 {
		nextA.P, nextB.P = nextA.P.Add(s.detour(a.body)), nextB.P.Add(s.detour(b.body))
	}
	if m.discs = a.shape.Reach+b.shape.Reach == 0 && a.shape.Form == shape.Closed; m.discs {
		m.path.From = vec.Pose{P: pose[b.body].P.Sub(pose[a.body].P), Q: vec.Identity}
		m.path.To = vec.Pose{P: nextB.P.Sub(nextA.P), Q: vec.Identity}
	} else {
		m.path = collide.Path{From: pose[a.body].Sees(pose[b.body]), To: nextA.Sees(nextB)}
	}
	if a.shape.Form == shape.OneSided && !collide.InFront(a.shape, m.path.From.ToWorld(b.shape.Center)) {
		return false
	}

	// A disc is swept sooner and stopped sooner, since the place where it is
	// struck decides where it goes.
	depth := min(a.depth, b.depth)
	if depth > 1e9 {
		depth = 2 * collide.Blunt
	}
	stride, radius := depth, a.shape.Radius+b.shape.Radius
	graze := vec.Sqrt(radius * collide.Blunt) // a curve leaves its tangent by little in this distance
	if a.shape.Count == 1 && a.shape.Form == shape.Closed || b.shape.Count == 1 {
		depth, stride = 2*collide.Blunt, min(stride, graze)
	}

	travel := m.path.To.P.Sub(m.path.From.P).Len() + m.path.Swing(b.shape)
	at, when := m.path.To, float32(1)
	if m.tolerance = min(stride/2, 0.05); travel > stride && a.shape.Form != shape.HalfPlane {
		at, when = collide.Sweep(&m.Manifold, a.shape, b.shape, &m.path, depth, margin)
		m.tolerance, m.late = -1, when > 0 && when < 1
	} else {
		collide.Shapes(&m.Manifold, a.shape, b.shape, at, margin+travel)
	}
	if !m.settle(a.shape, b.shape, at) || min(m.start, m.Gap) > margin {
		return false
	}
	if m.Round && travel > graze {
		m.tolerance = -1
	} else if m.Round {
		m.tolerance = min(m.tolerance, graze/2)
	}
	if (a.OneWay != vec.V{} || b.OneWay != vec.V{}) && !s.solidFromHere(m, p) {
		return false
	}
	if m.late && !m.discs {
		s.turnAhead(m, p, at, when)
	}
	return true
}

// settle finishes a manifold made at a pose, and reports whether it has points.
// A part that is going past a corner may start behind the line that it ends in
// front of. Then the line at the start serves, if they touch there.
func (m *meeting) settle(a, b *shape.Convex, at vec.Pose) bool {
	if m.finish(a, b, at); m.Count == 0 || m.start > -collide.Blunt || m.start > m.Gap-collide.Blunt {
		return m.Count > 0
	}
	early := meeting{path: m.path, tolerance: -1, discs: m.discs}
	collide.Shapes(&early.Manifold, a, b, m.path.From, margin)
	if early.finish(a, b, m.path.From); early.Count == 0 || early.start > m.start+collide.Blunt {
		*m = early
		return m.Count > 0 && m.start < collide.Blunt
	}
	return true
}

// finish smooths a chain's joins, and measures the gap at the start of the step.
func (m *meeting) finish(a, b *shape.Convex, at vec.Pose) {
	if a.Form == shape.OneSided {
		m.Smooth(a, b, at)
	}
	gaps := m.CoreGaps(m.path.From)
	m.start = min(gaps[0], gaps[1]) - a.Radius - b.Radius
}

// solidFromHere reports whether the one-way parts of a pair block each other. A
// part that is on its way through is left to get there.
func (s *Store) solidFromHere(m *meeting, p *pair) bool {
	a, b := &s.parts[p.a], &s.parts[p.b]
	normal := m.Direction(m.path.From)
	if !m.discs {
		normal = s.bodies.Pose[a.body].Q.Rotate(normal)
	}
	return (p.near || m.start > -margin) &&
		a.admits(s.bodies.Pose[a.body].Q.Unrotate(normal)) && b.admits(s.bodies.Pose[b.body].Q.Unrotate(normal.Neg()))
}
