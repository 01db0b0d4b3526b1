package toystage

import (
	"math"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/internal/stage/stage3"
	"github.com/jostle/jostle/toy"
)

// soundOf returns the sound of an event, which may be silent.
func (s *Stage) soundOf(e toy.Event) display.Sound {
	const loudest = 8 // radii a second: a fall of about one radius
	pitch := s.pitchOf(e.Part)
	switch e.Kind {
	case toy.Hit:
		return display.Sound{Kind: display.Hit, Strength: e.Speed / loudest, Pitch: pitch}
	case toy.Clicked:
		return display.Sound{Kind: display.Click, Strength: 0.4, Pitch: pitch}
	case toy.Seated:
		return display.Sound{Kind: display.Click, Strength: 0.8, Pitch: pitch / 2}
	case toy.Sprang:
		return display.Sound{Kind: display.Stretch, Strength: e.Speed / loudest, Pitch: pitch}
	case toy.Snapped:
		return display.Sound{Kind: display.Snap, Strength: 1, Pitch: pitch}
	}
	return display.Sound{}
}

// pitchOf is higher for a smaller part of a smaller real thing, and an octave lower for jelly.
func (s *Stage) pitchOf(p toy.Part) float64 {
	m, share := s.file.Toy.Material.Material, p.Radius()/s.toy.Radius()
	for i, each := range s.parts {
		if own := s.roles[i].spec.Material.Material; each.Part == p && own.Radius > 0 {
			m, share = own, 1
		}
	}
	return stage3.Pitch(m) / math.Sqrt(share) / (1 + s.file.Toy.Softness)
}

// beatNow returns the last beat that the part's travel is past. Each is in the middle of
// its stretch of travel, so that a joint at rest on a detent is not at one.
func (p *part) beatNow() float64 {
	if p.tune == nil {
		return 0
	}
	return math.Floor(p.Travel()/p.tune.Every.Value - 0.5)
}

// chime sounds the beats that the part's travel has passed in a step, either way.
func (p *part) chime(sounds *display.Sounds) {
	const most = 4 // more are a blur
	now := p.beatNow()
	first, last := min(p.beat, now)+1, max(p.beat, now)
	for i := range int(min(last-first+1, most)) {
		count := float64(len(p.tune.Notes))
		for _, note := range p.tune.Notes[int(math.Mod(math.Mod(first+float64(i), count)+count, count))] {
			sounds.Add(display.Sound{Kind: display.Chime, Strength: 0.7, Pitch: exact.Pow(2, float64(note)/12)})
		}
	}
	p.beat = now
}
