// Package hand says how hard and how fast a grab pulls, in any number of dimensions.
//
// A grab is a motor that drives a point towards a target. Unlike a spring it stores
// no energy, so a thing pressed against a wall is calm when let go.
package hand

import (
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/roster"
)

const (
	maxSpeed = 50 // m/s
	damping  = 4  // per second, of the held body's spin

	// The usual force, in m/s²: enough to snatch the held thing, and to swing all
	// that is tied to it.
	snatch, swing = 200, 40
)

// Hand is the strength of a grab.
type Hand struct {
	MaxForce float32
	Rate     float32 // it closes at this times the distance,
	Braking  float32 // but no faster than it can stop from at this many m/s²
	Ballast  float32 // its mass, which the held body has too
}

// New returns a hand for a body, given the mass of the whole that would come with it.
// A force of zero means the usual. Then the hand also lends the body the mass of
// that whole, since a light thing cannot pass on a large force.
func New(force, rate float32, held *roster.Info, whole, gravity float32) Hand {
	h := Hand{MaxForce: force, Rate: rate, Braking: 1e9}
	if force == 0 {
		h.MaxForce = float32(snatch*held.Mass) + float32(max(swing, 4*gravity)*whole)
		h.Ballast = whole - held.Mass
	}
	if held.Kind == roster.Dynamic {
		h.Braking = min(h.MaxForce/max(whole+h.Ballast, 1e-12), h.Braking)
	}
	return h
}

// Speed returns how fast the hand wants to close a distance, for a time.
func (h *Hand) Speed(distance, time float32) float32 {
	return min(min(h.Rate, 1/time)*distance, f32.Sqrt(h.Braking*distance), maxSpeed)
}

// Steadying returns what a held body's spin is divided by in a substep, as fingers
// would calm it.
func Steadying(h float32) float32 { return 1 + float32(damping*h) }

// Carries reports whether a held thing is a pinned particle, which no force moves.
func Carries(held *roster.Info) bool { return held.Particle && held.Kind != roster.Dynamic }
