package phys3d

import (
	"github.com/jostle/jostle/internal/bundle"
	"github.com/jostle/jostle/internal/slot"
)

// bundleKind tells apart the things that the solver knows only as particles and springs. This
// file holds what their handles share; each method takes the name of its caller.
type bundleKind int

const (
	ropes bundleKind = iota
	bundleKinds
)

// noBundle is what a stale handle reads.
var noBundle bundle.Bundle

func (h handle) isBundle(kind bundleKind) bool {
	return h.w != nil && h.w.bundles[kind].Holds(h.id, &h.w.sim.Springs.Slots)
}

func (h handle) bundle(call string, kind bundleKind) *bundle.Bundle {
	if !h.w.live(call, h.isBundle(kind)) {
		return &noBundle
	}
	return h.w.bundles[kind].At(h.id.Index)
}

// owner returns the bundle of a kind that a particle is in, or the zero handle.
func (p Particle) owner(call string, kind bundleKind) handle {
	if p.w.live(call, p.Valid()) {
		if id, ok := p.w.bundles[kind].Of(p.id.Index); ok {
			return handle{p.w, id}
		}
	}
	return handle{}
}

func (h handle) removeBundle(call string, kind bundleKind) {
	if c := h.w.edit(call, h.isBundle(kind)); c.Failed {
		return
	}
	b := h.w.bundles[kind].Remove(h.id.Index)
	for _, s := range left(h.w, b.Springs, Spring.Valid) {
		s.Remove()
	}
	for _, p := range left(h.w, b.Particles, Particle.Valid) {
		p.Remove()
	}
}

func (h handle) setBundleData(call string, kind bundleKind, data any) {
	if b := h.bundle(call, kind); b != &noBundle {
		b.Data = data
	}
}

func (w *World) sweepBundles() {
	for kind := range w.bundles {
		w.bundles[kind].Sweep(&w.sim.Springs.Slots)
	}
}

// left returns the handles of those of some things that are still in the world.
func left[H ~struct{ handle }](w *World, ids []slot.ID, valid func(H) bool) (things []H) {
	for _, id := range ids {
		if h := (H{handle{w, id}}); valid(h) {
			things = append(things, h)
		}
	}
	return things
}
