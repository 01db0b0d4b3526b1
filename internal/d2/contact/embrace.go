package contact

import (
	"slices"

	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/skin"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/pairs"
)

const (
	// checkEvery is the number of steps between looks for a tangle.
	checkEvery = 4
	// patience is the number of looks for which an overlap is left to the touches.
	// A hard blow may cause one for a moment, and they mend it.
	patience = 4
)

// embrace is the state of a pair whose part b is a skin.
//
// A particle is much lighter than its body, so its velocity says little about the
// step to come. Touches are found afresh in each step, and again within it
// whenever the two may have moved against each other by the skin's tolerance.
//
// Things that are made overlapping, or are forced through each other, can be hooked
// so that each touch pushes its own way. So a pair that stays overlapping is
// tangled: it passes through itself in one direction until it is free.
type embrace struct {
	from, to int32   // its range of the store's grazes
	slack    float32 // how much more relative motion they will serve for
	approach skin.Approach

	checkIn uint8 // steps until the next look
	grace   uint8 // what is left of the patience; none at first
	tangled bool
}

// doubt has the next step take any overlap for a tangle.
func (e *embrace) doubt() { e.checkIn, e.grace = 0, 0 }

// found is a touch, and the pair that it is of.
type found struct {
	skin.Touch
	pair int32
}

// speed bounds how fast any points of a pair's parts can close.
func (s *Store) speed(p *pair) float32 {
	a, k := &s.parts[p.A], s.parts[p.B].skin
	if a.skin != nil {
		return a.skin.Drift.Sub(k.Drift).Len() + a.skin.Spread + k.Spread
	}
	v := &s.bodies.Velocity[a.Body]
	return v.V.Sub(k.Drift).Len() + float32(f32.Abs(v.W)*a.shape.Reach) + k.Spread
}

// disturbBySkins lists the sleepers that are about to be touched by a skin, or
// that are skins and about to be touched.
func (s *Store) disturbBySkins() {
	f := &s.finders[0]
	for _, id := range s.Lists[pairs.Embraced].Items {
		p := &s.Pairs[id]
		if a, b := s.parts[p.A].Body, s.parts[p.B].Body; s.stirring(p) && s.dormant(p) {
			f.Touches = f.Touches[:0]
			if s.find(f, p, skin.Approach{Speed: s.speed(p), Time: s.bodies.Dt}); len(f.Touches) > 0 || s.overlaps(f, p) {
				s.Disturb(a, b)
			}
		}
	}
}

// dormant reports whether a pair has a dynamic body that is asleep.
func (s *Store) dormant(p *pair) bool {
	return s.bodies.Dormant(s.parts[p.A].Body) || s.bodies.Dormant(s.parts[p.B].Body)
}

// Embrace brings the touches of the skins up to date, a time into the step.
func (s *Store) Embrace(time float32) {
	if len(s.skinParts.Items) == 0 {
		return
	}
	if time > 0 {
		s.fitSkins(s.bodies.H, true)
		s.FindPairs()
	}
	s.Work = s.Work[:0]
	for _, id := range s.skinParts.Items {
		if k := s.parts[id].skin; s.bodies.Active(k.Hub) {
			s.review(k.self)
		}
	}
	for k := len(s.Lists[pairs.Embraced].Items) - 1; k >= 0; k-- {
		id := s.Lists[pairs.Embraced].Items[k]
		switch p := &s.Pairs[id]; {
		case !s.midstep && s.parted(p):
			s.RemovePair(id)
		case !s.midstep && !s.stirring(p):
			s.Lists[pairs.Embraced].Remove(id)
			s.embraces[id].from, s.embraces[id].to = 0, 0
		case s.dormant(p):
			s.embraces[id].from, s.embraces[id].to = 0, 0
		default:
			s.review(id)
		}
	}
	s.bodies.Workers.Do((*searching)(s), len(s.Work), 8)
	s.seatGrazes(s.touched.Take())
}

// review lists a pair for a search, unless its touches will last another substep.
func (s *Store) review(id int32) {
	e, speed := &s.embraces[id], s.speed(&s.Pairs[id])
	travel := float32(speed * s.bodies.H)
	if !s.midstep || e.slack < travel {
		e.slack, e.approach.Speed, e.approach.Time, e.approach.Until = skin.Tolerance, speed, s.bodies.H, s.bodies.Dt
		s.Work = append(s.Work, id)
	}
	e.slack -= travel
}

type searching Store

func (job *searching) Run(chunk, from, to int) {
	s := (*Store)(job)
	f := &s.finders[chunk]
	for _, id := range s.Work[from:to] {
		p, e := &s.Pairs[id], &s.embraces[id]
		if !s.midstep {
			s.check(f, id)
		}
		if f.Touches = f.Touches[:0]; e.tangled && (p.A == p.B || s.parts[p.A].oneWay != vec.V{}) {
			continue
		}
		s.find(f, p, e.approach)
		for _, t := range f.Touches {
			s.touched.Add(chunk, found{t, id})
		}
	}
}

func (s *Store) find(f *skin.Finder, p *pair, approach skin.Approach) {
	switch a, k := &s.parts[p.A], s.parts[p.B].skin; {
	case p.A == p.B:
		f.Self(k.Skin, approach)
	case a.skin != nil:
		f.Skins(k.Skin, a.skin.Skin, approach)
	default:
		solid := s.solid(a)
		if f.Solid(k.Skin, &solid, approach); a.oneWay != (vec.V{}) {
			f.Touches = slices.DeleteFunc(f.Touches, func(t skin.Touch) bool { return !a.admits(solid.Pose.Q.Unrotate(t.Normal.Neg())) })
		}
	}
}

func (s *Store) overlaps(f *skin.Finder, p *pair) bool {
	switch a, k := &s.parts[p.A], s.parts[p.B].skin; {
	case p.A == p.B:
		return f.Knotted(k.Skin)
	case a.skin != nil:
		return f.Merged(k.Skin, a.skin.Skin)
	default:
		solid := s.solid(a)
		return a.shape.Form == shape.Closed && f.Overlaps(k.Skin, &solid)
	}
}

// check looks for a tangle, if that is due. A skin that is on its way through a
// one-way part counts as tangled in it, and is left to get there.
func (s *Store) check(f *skin.Finder, id int32) {
	p, e := &s.Pairs[id], &s.embraces[id]
	a, k := &s.parts[p.A], s.parts[p.B].skin
	oneWay := a.oneWay != vec.V{}
	if e.checkIn > 0 && !e.tangled && !oneWay {
		e.checkIn--
		return
	}
	e.checkIn, e.tangled, e.approach.Way = checkEvery-1, false, vec.V{}
	switch {
	case !s.overlaps(f, p):
		e.grace = patience
	case e.grace == 0 || oneWay && !p.Near:
		e.grace, e.tangled = 0, true
	default:
		e.grace--
	}

	switch {
	case p.A == p.B:
		k.Tangled = e.tangled
	case !e.tangled:
	case a.skin == nil:
		solid := s.solid(a)
		e.approach.Way = solid.Way(k.Skin)
	default:
		between := a.skin.Center.Sub(k.Center).Plus(0.001, vec.Turn(float64(id)*goldenAngle).Heading())
		e.approach.Way, _ = between.Split()
	}
}
