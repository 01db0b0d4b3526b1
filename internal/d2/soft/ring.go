package soft

import (
	"math"

	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k2"
)

// ring is one closed run of a body's outline.
type ring struct {
	body.Ring
	rims []k2.Rim `snap:"-"` // its own blocks among the body's
	area float32  // at rest, before any Scale; negative for a hole
}

// at returns the lane of the ring's particle i, counting from its first.
func (r *ring) at(i int) (*k2.Rim, int) {
	return &r.rims[uint(i)/kernel.Width], int(uint(i) % kernel.Width)
}

func (j *jelly) eachLane(do func(r body.Ring, i int32, rim *k2.Rim, lane int)) {
	for _, r := range j.rings {
		for i := r.From; i < r.To; i++ {
			rim, lane := r.at(int(i - r.From))
			do(r.Ring, i, rim, lane)
		}
	}
}

func blocks(r body.Ring) int32 { return (r.Len() + kernel.Width - 1) / kernel.Width }

// dealRims gives each ring its blocks.
func (j *jelly) dealRims() {
	left := j.rims
	for i := range j.rings {
		r := &j.rings[i]
		r.rims, left = left[:blocks(r.Ring)], left[blocks(r.Ring):]
	}
}

// Copied follows the copying of the store from a snapshot.
func (s *Store) Copied() {
	for i := range s.Slots.All() {
		s.jellies[i].dealRims()
	}
}

// layOut gives each particle a lane, for good.
func (j *jelly) layOut() {
	var count, longest int32
	for _, r := range j.Rings {
		count, longest = count+blocks(r), max(longest, r.Len())
	}
	j.rims, j.rows = make([]k2.Rim, count), make([]row, longest)

	for _, r := range j.Rings {
		var area float32
		for i, first := r.From+2, j.Rest[r.From]; i < r.To; i++ {
			area += float32(j.Rest[i-1].Sub(first).Cross(j.Rest[i].Sub(first)) / 2)
		}
		j.rings, j.area = append(j.rings, ring{Ring: r, area: area}), j.area+area
	}
	j.dealRims()
	j.area = max(j.area, 1e-12)
	j.eachLane(func(r body.Ring, i int32, rim *k2.Rim, lane int) {
		rim.Here.Set(lane, j.Particles[i])
		rim.Next.Set(lane, j.Particles[r.After(i, 1)])
		rim.Last.Set(lane, j.Particles[r.After(i, -1)])
		ahead, length := j.Rest[r.After(i, 1)].Sub(j.Rest[i]).Split()
		behind, _ := j.Rest[i].Sub(j.Rest[r.After(i, -1)]).Split()
		rim.Length[lane], rim.Corner.Cos[lane], rim.Corner.Sin[lane] = max(length, 1e-7), behind.Dot(ahead), behind.Cross(ahead)
		j.spacing += rim.Length[lane] / float32(len(j.Particles))
	})
}

// survey adds up the kernel's terms for a ring's area, and on the way turns the
// moments at the two ends of each link into an impulse across it.
func (r *ring) survey() (area, growth, ease float32) {
	last, lastLane := r.at(int(r.Len()) - 1)
	for i := range int(r.Len()) {
		rim, lane := r.at(i)
		area, growth, ease = area+rim.Area[lane], growth+rim.Growth[lane], ease+rim.Ease[lane]
		shear := (last.Fold[lastLane] - rim.Fold[lane]) * last.Reach[lastLane]
		last.Shear[lastLane], rim.LastShear[lane], last, lastLane = shear, shear, rim, lane
	}
	return area, growth, ease
}

// row is a link's equation, once the links before it have been eliminated:
//
//	λ[i] = known - closing λ[n-1] - swelling p + onward λ[i+1].
type row struct{ known, closing, swelling, onward float64 }

// solveRing finds the impulse λ of each link and p of the pressure, from the
// kernel's Band:
//
//	Own[i] λ[i] - Shared[i] λ[i-1] - Shared[i+1] λ[i+1] - c[i] p = Excess[i],  c[i] = In[i+1] - Out[i],
//	(Σ Ease + give) p - Σ c[i] λ[i] = Haste (rest area - Σ Area) - Σ Growth.
//
// The matrix is symmetric, and tridiagonal but for the link that closes the ring
// and for the pressure. One sweep eliminates the rest, and leaves two equations.
// A stiff round body makes those nearly the same equation, hence float64.
func (j *jelly) solveRing(r *ring) {
	n := int(r.Len())
	rows := j.rows[:n-1]
	area, growth, ease := r.survey()
	rest := float32(r.area * j.Scale * j.Scale)

	// The two equations: zz z + zp p = zb and zp z + pp p = pb, where z is λ[n-1].
	first, last, end := &r.rims[0], &r.rims[len(r.rims)-1], (n-1)%kernel.Width
	zz, zp, zb := float64(last.Own[end]), float64(last.Out[end]-first.In[0]), float64(last.Excess[end])
	pp := float64(ease) + float64(max(float32(j.areaGive*f32.Abs(rest)), float32(1e-5*ease), 1e-30))
	pb := float64(float32((rest-area)*j.state.Haste) - growth)

	before, shared := row{closing: -1}, float64(first.Shared[0])
	for i := range rows {
		rim, lane := r.at(i)
		next, nextLane := r.at(i + 1)
		ahead := float64(next.Shared[nextLane])
		known := float64(rim.Excess[lane]) + float64(shared*before.known)
		swelling := float64(rim.Out[lane]-next.In[nextLane]) + float64(shared*before.swelling)
		closing := float64(shared * before.closing)
		if i == len(rows)-1 {
			closing, ahead = closing-ahead, 0
		} else if math.Abs(before.closing) < 1e-20 {
			closing = 0 // before it fades into slow subnormal numbers
		}
		inverse := 1 / (float64(rim.Own[lane]) - float64(shared*before.onward))
		before, shared = row{known * inverse, closing * inverse, swelling * inverse, ahead * inverse}, ahead
		rows[i] = before

		zz, zp, zb = zz-float64(closing*before.closing), zp-float64(closing*before.swelling), zb-float64(closing*before.known)
		pp, pb = pp-float64(swelling*before.swelling), pb-float64(swelling*before.known)
	}

	share, most := zp/zz, float64(j.maxSwell())
	p := min(max((pb-float64(share*zb))/(pp-float64(share*zp)), -most), most)
	z := (zb - float64(zp*p)) / zz
	j.state.Swell, last.Pull[end], first.LastPull[0] = float32(p), float32(z), float32(z)
	for i, pull := len(rows)-1, z; i >= 0; i-- {
		e := &rows[i]
		pull = e.known - float64(e.closing*z) - float64(e.swelling*p) + float64(e.onward*pull)
		rim, lane := r.at(i)
		next, nextLane := r.at(i + 1)
		rim.Pull[lane], next.LastPull[nextLane] = float32(pull), float32(pull)
	}
}
