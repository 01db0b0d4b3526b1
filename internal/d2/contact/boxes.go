package contact

import (
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/kernel/k2"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/slot"
)

// uncrated is the radius of a part that the Sift kernel cannot judge.
const uncrated = 1e30

// fit sets a part's tight box, and reports whether its box in the grid no longer
// suits. That one is padded, so that a part can jiggle and stay where it is filed.
func (s *Store) fit(id int32) bool {
	tight, filed := s.swept(id), s.grid.Box(id)
	s.tight[id] = tight
	return !filed.Holds(tight) || filed.Side() > tight.Side()+pairs.Baggy
}

// swept returns a box that holds a part throughout the step, and packs it in its crate.
func (s *Store) swept(id int32) (box vec.Box) {
	p, pose, next := &s.parts[id], s.bodies.Pose, s.bodies.Next
	size := k2.Size{Radius: uncrated}
	switch e := p.edge; {
	case p.skin != nil:
		box = s.present(p).Swept(0)
	case e != nil:
		box = vec.Span(pose[e.a].P, pose[e.b].P).Union(vec.Span(next[e.a].P, next[e.b].P)).Grow(e.radius)
	case p.shape.Form == shape.HalfPlane:
		box = p.shape.Box(pose[p.Body])
	default:
		chord := next[p.Body].Q.Heading().Sub(pose[p.Body].Q.Heading())
		bulge := float32(chord.Dot(chord) * p.shape.Reach / 4) // of the arc between
		from, to := pose[p.Body].Carries(p.shape.Crate), next[p.Body].Carries(p.shape.Crate)
		s.crates.From[id], s.crates.To[id] = from, to
		size = k2.Size{Half: p.shape.Half, Radius: p.shape.Radius + bulge + pairs.Allowance}
		box = vec.Around(p.shape.CrateAt(from)).Union(vec.Around(p.shape.CrateAt(to))).Grow(bulge)
	}
	s.crates.Size[id] = size
	return box.Grow(pairs.Allowance)
}

func (s *Store) file(id int32) {
	tight := s.tight[id]
	s.grid.Put(id, uint8(s.parts[id].Layer), tight.Grow(pairs.Padding(tight.Side())))
}

// refile files a part as if it were new, so that all its pairs are looked for.
func (s *Store) refile(id int32) {
	p := &s.parts[id]
	if p.edge == nil && p.skin == nil {
		p.Layer = s.LayerOf(p.Body, p.shape.Radius)
	}
	slot.Reach(&s.crates.From, id)
	slot.Reach(&s.crates.To, id)
	slot.Reach(&s.crates.Size, id)
	slot.Put(&s.tight, id, s.swept(id))
	s.file(id)
	s.grid.Was[id] = vec.Nowhere
}

// FitBoxes fits the boxes of the bodies that have strayed round their predicted
// moves.
func (s *Store) FitBoxes() {
	s.bodies.Workers.Do((*fitting)(s), len(s.bodies.Movers.Blocks), 8)
	for _, id := range s.outgrown.Take() {
		s.file(id)
	}
	for _, id := range s.edgeParts.Items {
		if e := s.parts[id].edge; (s.bodies.Awake(e.a) || s.bodies.Awake(e.b)) && s.fit(id) {
			s.file(id)
		}
	}
	s.fitSkins(s.bodies.Dt, false)
	s.findDetours(s.hasty.Take())
}

type fitting Store

func (job *fitting) Run(chunk, from, to int) {
	s := (*Store)(job)
	movers := &s.bodies.Movers
	for block := from; block < to; block++ {
		for _, i := range movers.Flagged(block, movers.Blocks[block].Strayed) {
			if s.bodies.Info[i].Soft {
				continue
			}
			if s.hurries(i) {
				s.hasty.Add(chunk, i)
			}
			for id := range s.partsOf(i) {
				if s.fit(id) {
					s.outgrown.Add(chunk, id)
				}
			}
		}
	}
}
