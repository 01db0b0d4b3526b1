package contact

import (
	"slices"

	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/skin"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/pairs"
)

// patience is the number of steps for which a deep overlap is left to the touches.
// A hard blow may cause one for a moment, and they mend it.
const patience = 20

// embrace is the state of a pair whose part b is a skin.
//
// A particle is much lighter than its body, so its velocity says little about the
// step to come. Touches are found afresh in each step, and again within it
// whenever the two may have moved against each other by more than they allow for.
//
// Something that is made overlapping a closed skin, or is forced into it, can be
// hooked so that each touch pushes its own way. So a pair that stays overlapping is
// tangled: it passes through itself in one direction until it is free.
type embrace struct {
	from, to int32   // its range of the store's grazes
	slack    float32 // how much more relative motion they will serve for
	approach skin.Approach

	grace  uint8 // steps until it is looked at for a tangle; none at first
	buried bool  // the skin has particles under part a's ground
}

// found is a touch, and the pair that it is of.
type found struct {
	skin.Touch
	pair int32
}

// doubt has the next step take any overlap of a body with a skin for a tangle.
func (s *Store) doubt(i int32) {
	for id := range s.Graph.At(i) {
		if s.Pairs[id].Role == pairs.Embraced {
			s.embraces[id].grace = 0
		}
	}
}

// speed bounds how fast any points of a pair's parts can close.
func (s *Store) speed(p *pair) float32 {
	a, k := &s.parts[p.A], s.parts[p.B].skin
	if a.skin != nil {
		return a.skin.Drift.Sub(k.Drift).Len() + a.skin.Spread + k.Spread
	}
	solid := s.solid(a)
	return solid.Speed(k.Drift) + k.Spread
}

// disturbBySkins lists the sleepers that are about to be touched by a skin, or
// that are skins and about to be touched.
func (s *Store) disturbBySkins() {
	for _, id := range s.Lists[pairs.Embraced].Items {
		if p := &s.Pairs[id]; s.stirring(p) && s.dormant(p) && s.close(p) {
			f := s.feeler(0)
			if s.find(f, p, skin.Approach{Speed: s.speed(p), Time: s.bodies.Dt}); len(f.Touches) > 0 || s.embraces[id].grace == 0 && s.way(f, id) != (vec.V{}) {
				s.Disturb(s.Bodies(id))
			}
		}
	}
}

// dormant reports whether a pair has a dynamic body that is asleep.
func (s *Store) dormant(p *pair) bool {
	return s.bodies.Dormant(s.parts[p.A].Body) || s.bodies.Dormant(s.parts[p.B].Body)
}

// close reports whether a pair is worth searching, and if so readies its skins for that.
func (s *Store) close(p *pair) bool {
	a, k := &s.parts[p.A], s.parts[p.B].skin
	if !s.midstep && !s.tight[p.A].Overlaps(s.tight[p.B]) {
		return false
	}
	if k.Fit(); a.skin != nil {
		k.Detail()
		a.skin.Detail()
	}
	return true
}

// Embrace brings the touches of the skins up to date, a time into the step.
func (s *Store) Embrace(time float32) {
	if len(s.skinParts.Items) == 0 {
		return
	}
	if time > 0 {
		s.fitSkins(s.bodies.Dt-time, true)
		s.FindPairs()
	}
	s.Work = s.Work[:0]
	for _, id := range s.skinParts.Items {
		if k := s.parts[id].skin; k.SelfCollision && s.bodies.Active(k.Hub) {
			s.review(k.self)
		} else {
			s.embraces[k.self] = embrace{}
		}
	}
	embraced := &s.Lists[pairs.Embraced]
	for k := len(embraced.Items) - 1; k >= 0; k-- {
		id := embraced.Items[k]
		switch p, e := &s.Pairs[id], &s.embraces[id]; {
		case !s.midstep && s.parted(p):
			s.RemovePair(id)
		case !s.midstep && !s.stirring(p):
			embraced.Remove(id)
			e.from, e.to = 0, 0
		case s.dormant(p):
			e.from, e.to = 0, 0
		default:
			s.review(id)
		}
	}
	s.bodies.Workers.Do((*searching)(s), len(s.Work), 1)
	s.seatGrazes(s.touched.Take())
}

// review lists a pair for a search, unless its touches will last another substep.
func (s *Store) review(id int32) {
	p, e := &s.Pairs[id], &s.embraces[id]
	speed := s.speed(p)
	travel := float32(speed * s.bodies.H)
	if !s.midstep || e.slack < travel {
		if !s.close(p) {
			e.from, e.to, e.slack, p.Near = 0, 0, 0, false
			return
		}
		e.slack = f32.Clamp(float32(1.5*speed*s.bodies.Dt), skin.Margin, skin.Tolerance)
		e.approach.Speed, e.approach.Time, e.approach.Slack = speed, s.bodies.H, e.slack
		s.Work = append(s.Work, id)
	}
	e.slack -= travel
}

type searching Store

func (job *searching) Run(chunk, from, to int) {
	s := (*Store)(job)
	f := s.feeler(chunk)
	for _, id := range s.Work[from:to] {
		p, e := &s.Pairs[id], &s.embraces[id]
		if !s.midstep && e.grace == 0 {
			e.approach.Way, e.buried = s.way(f, id), s.parts[p.A].shape.Form == shape.Mesh
		}
		if s.midstep {
			s.keepGrazes(id)
		}
		approach := e.approach
		approach.Before = s.grazes[e.from:e.to]
		if s.find(f, p, approach); e.buried {
			solid := s.solid(&s.parts[p.A])
			e.buried = f.Unearth(s.parts[p.B].skin.Skin, &solid)
		}
		deep := false
		for _, t := range f.Touches {
			deep = deep || t.Gap < -t.Thickness
			s.touched.Add(chunk, found{t, id})
		}
		switch {
		case s.midstep || e.approach.Way != vec.V{}:
		case deep && e.grace > 0:
			e.grace--
		default:
			e.grace = patience
		}
	}
}

func (s *Store) find(f *skin.Finder, p *pair, approach skin.Approach) {
	a, k := &s.parts[p.A], s.parts[p.B].skin
	if a.skin != nil {
		f.Skins(k.Skin, a.skin.Skin, approach)
		return
	}
	solid := s.solid(a)
	f.Solid(k.Skin, &solid, approach)
	switch {
	case a.oneWay != vec.V{}:
		f.Touches = slices.DeleteFunc(f.Touches, func(t skin.Touch) bool {
			return t.Gap < -t.Thickness || !a.admits(solid.Pose.Q.Unrotate(t.Normal.Neg()))
		})
	case a.Layer == pairs.Discs:
		f.Touches = slices.DeleteFunc(f.Touches, func(t skin.Touch) bool {
			return slices.ContainsFunc(t.Bodies[:3], func(i int32) bool { return s.bodies.Info[i].Soft && s.Veto(i, a.Body) })
		})
	}
}

// way returns the way for part a to go if it is tangled with a skin, and otherwise zero.
func (s *Store) way(f *skin.Finder, id int32) (way vec.V) {
	p := &s.Pairs[id]
	switch a, k := &s.parts[p.A], s.parts[p.B].skin; {
	case p.A == p.B:
	case a.skin != nil:
		way, _ = f.Merged(k.Skin, a.skin.Skin, scatter(id))
	case k.Closed && a.shape.Form != shape.HalfPlane && a.oneWay == vec.V{} && a.Layer != pairs.Edges:
		if solid := s.solid(a); f.Overlaps(k.Skin, &solid) {
			way = solid.Way(k.Skin)
		}
	}
	return way
}
