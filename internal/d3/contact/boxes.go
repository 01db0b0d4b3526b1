package contact

import (
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/slot"
)

// fit sets a part's tight box, and reports whether its box in the grid no longer
// suits. That one is padded, so that a part can jiggle and stay where it is filed.
func (s *Store) fit(id int32) bool {
	tight, filed := s.swept(&s.parts[id]), s.grid.Box(id)
	s.tight[id] = tight
	return !filed.Holds(tight) || filed.Side() > tight.Side()+pairs.Baggy
}

func (s *Store) swept(p *part) vec.Box {
	if p.edge != nil {
		return s.sweptEdge(p.edge)
	}
	if p.skin != nil {
		return p.skin.swept
	}
	from, to := s.bodies.Pose(p.Body), s.bodies.Next(p.Body)
	chord := from.Q.Chord(to.Q)
	bulge := float32(chord * chord * p.shape.Reach / 4) // of the arc between
	return p.shape.Box(from).Union(p.shape.Box(to)).Grow(bulge + pairs.Allowance)
}

func (s *Store) file(id int32) {
	tight := s.tight[id]
	s.grid.Put(id, uint8(s.parts[id].Layer), tight.Grow(pairs.Padding(tight.Side())))
}

// refile files a part as if it were new, so that all its pairs are looked for.
func (s *Store) refile(id int32) {
	p := &s.parts[id]
	if p.Layer < pairs.Edges {
		p.Layer = s.LayerOf(p.Body, p.shape.Radius)
	}
	slot.Put(&s.tight, id, s.swept(p))
	s.file(id)
	s.grid.Was[id] = vec.Nowhere
}

// FitBoxes fits the boxes of the bodies that have strayed round their predicted moves.
func (s *Store) FitBoxes() {
	s.bodies.Workers.Do((*fitting)(s), len(s.bodies.Movers.Blocks), 8)
	for _, id := range s.outgrown.Take() {
		s.file(id)
	}
	s.fitEdges()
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
			for id := range s.PartsOf(i) {
				if s.fit(id) {
					s.outgrown.Add(chunk, id)
				}
			}
		}
	}
}
