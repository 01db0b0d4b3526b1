package stage

import (
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/phys"
)

// A substance is what the setting "material" makes a body of.
type substance struct {
	friction, restitution float64
	weight                float64 // in multiples of the mass that the body had
}

var (
	substanceNames = []string{"original", "wood", "rubber", "ice", "steel", "foam"}
	substances     = []substance{{}, {0.5, 0.2, 1}, {1.1, 0.85, 1.5}, {0.02, 0.05, 1.3}, {0.35, 0.3, 8}, {0.9, 0, 0.15}}
)

// material returns the setting that makes a body of a substance, or as it was before.
func material[V any](b Body[V], state *BodyState) Setting {
	return Choice("material", substanceNames, func() int { return state.substance }, func(i int) {
		if state.substance == 0 {
			state.own = substance{state.Friction, state.Restitution, b.Mass()}
		}
		now := state.own
		if state.substance = i; i > 0 {
			now = substances[i]
			now.weight *= state.own.weight
		}
		state.Friction, state.Restitution = now.friction, now.restitution
		b.SetFriction(now.friction)
		b.SetRestitution(now.restitution)
		if now.weight > 0 {
			b.SetMass(document.Positive.Clamp(now.weight))
		}
	})
}

// presence returns the setting that takes a body out of sight and out of the way, and brings it back.
func presence[V any](b Body[V], state *BodyState) Setting {
	return Flag("present", func() bool { return !state.Absent }, func(present bool) {
		if state.Absent = !present; present {
			b.SetFilter(state.Filter)
		} else {
			b.SetFilter(phys.Filter{Ignore: ^uint32(0)})
		}
	})
}

// Shard returns the state of a piece of the body.
func (s BodyState) Shard() BodyState {
	s.substance = 0
	return s
}
