package skin

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/internal/d3/collide"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

const (
	// Tolerance is the most that two things can move against each other before
	// their touches must be found again.
	Tolerance = 0.02
	// Margin covers what forces add to the motion that was seen.
	Margin = 0.005
	// stride is the longest move that the nearest feature is a good guide to. Longer
	// ones are traced, so that a near miss passes.
	stride = 0.03
)

// Touch is a place where something meets a skin, or soon may. The place on each
// side is a mean of some of the Bodies. Those of the skin have negative Weights and
// come first; the last is always of the other side, and is the only one that can turn.
type Touch struct {
	// Key names the feature that touches.
	Key       int32
	Bodies    [4]int32 // the ground fills any that are spare
	Weights   [4]float32
	Normal    vec.V // from the skin to the other
	Offset    vec.V // of the place on the last body, from its centre
	Gap       float32
	Thickness float32 // of the skin, or of both
}

// Memory is what is kept of a touch until the next search.
type Memory struct {
	Key, Corner  int32 // the first of its bodies
	Normal       vec.V
	Gap, Impulse float32
	Slide        vec.V
}

// Approach is how one thing is coming at a skin.
type Approach struct {
	Speed float32 // no two of their points close faster
	Time  float32 // for which touches must last, however fast that is
	Slack float32 // the move for which they must last, however slow
	// Way, unless zero, says that they are tangled, and is the way for the other
	// thing to go. Then nothing holds it back from going that way.
	Way vec.V
	// Before has the touches of the last search, by key.
	Before []Memory `snap:"-"`
}

func (a *Approach) travel() float32 { return float32(a.Speed * a.Time) }
func (a *Approach) fast() bool      { return a.travel() > stride }
func (a *Approach) tangled() bool   { return a.Way != vec.V{} }

// near is how far beyond touching to look round a feature, and far how far along its path.
func (a *Approach) near() float32 { return Margin + max(a.Slack, min(a.travel(), stride)) }
func (a *Approach) far() float32  { return Margin + max(a.Slack, a.travel()) }

// Finder finds touches. It is scratch space, so each goroutine needs its own.
type Finder struct {
	// Touches holds the last search's results, by key.
	Touches []Touch

	Approach
	outer, inner, crossed []int32 // leaves
	pieces                []int32
	feet                  []foot

	solid    Solid
	convex   shape.Shape // the solid or a piece of it, as it lies in the world
	piece    int32       // or -1
	bearings []bearing   // by particle
	round    uint64      // in which the bearings that count were taken
	facet    shape.Facet
	caster   collide.Finder
}

func (f *Finder) begin(a Approach) { f.Touches, f.Approach = f.Touches[:0], a }

func (f *Finder) end() {
	byKey := func(a, b Touch) int { return cmp.Compare(a.Key, b.Key) }
	if !slices.IsSortedFunc(f.Touches, byKey) {
		slices.SortStableFunc(f.Touches, byKey)
	}
}

// add keeps a touch. In a tangle, one that overlaps pushes the one way, and none pushes back.
func (f *Finder) add(t Touch) {
	if f.tangled() {
		if t.Gap < -t.Thickness {
			t.Normal = f.Way
		} else if t.Normal.Dot(f.Way) <= 0 {
			return
		}
	}
	f.Touches = append(f.Touches, t)
}

// Keys count the features of each leaf in turn: its particles, edges and then faces.
const (
	firstEdge = 3 * leafSize
	firstFace = 6 * leafSize
	leafKeys  = 7 * leafSize
)

func key(leaf int32, feature int) int32 { return leaf*leafKeys + int32(feature) }

// on returns a touch with the skin's side filled in, from up to three of its particles.
func (k *Skin) on(key int32, particles [3]int32, weights [3]float32) Touch {
	t, count := Touch{Key: key, Thickness: k.Radius}, 0
	for c, weight := range weights {
		if weight > 0 {
			t.Bodies[count], t.Weights[count] = k.Particles[particles[c]], -weight
			count++
		}
	}
	return t
}

func (k *Skin) onPoint(key, i int32) Touch { return k.on(key, [3]int32{i}, [3]float32{1}) }

func (k *Skin) onEdge(key int32, e *edge, along float32) Touch {
	return k.on(key, [3]int32{e.ends[0], e.ends[1]}, [3]float32{1 - along, along})
}

// against fills in the other side of a touch with a place between two particles. If
// the skin's side has left no room for both, the nearer one stands for it.
func (t *Touch) against(from, to int32, along float32) {
	if along < 0.5 {
		from, to, along = to, from, 1-along
	}
	if t.Bodies[3], t.Weights[3] = to, 1; t.Weights[2] == 0 && along < 1 {
		t.Bodies[2], t.Weights[2], t.Weights[3] = from, 1-along, along
	}
}

// shareOf returns how far along a line the point of it is.
func shareOf(point, from, span vec.V) float32 {
	return f32.Clamp(float32(point.Sub(from).Dot(span)*f32.Inverse(span.Dot(span))), 0, 1)
}
