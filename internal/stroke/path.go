package stroke

import "github.com/jostle/jostle/geom"

const (
	// FitTime is how much of the end of a path gives a throw its velocity, in seconds.
	FitTime = 0.1

	kept = 64 // samples
	// grain is the least time between the samples that are kept, so that they cover
	// FitTime however fast they come.
	grain = 0.002
	// briefest is the least time that a hand can take over a throw.
	briefest = 0.01
)

// A path is the latest places of a pointer, in a ring.
type path struct {
	samples [kept]sample
	count   int
}

type sample struct {
	time float64
	at   geom.Vec3
}

// back returns the sample that came n before the last.
func (p *path) back(n int) *sample { return &p.samples[(p.count+kept-1-n)%kept] }

func (p *path) add(time float64, at geom.Vec3) {
	if p.count < 2 || p.back(0).time-p.back(1).time >= grain {
		p.count++
	}
	*p.back(0) = sample{time, at}
}

// slope fits a line by least squares, not to the samples but to the straight
// pieces between them, so that it does not matter how often or how evenly they came.
// With t running from -T/2 to T/2 over the part that is fitted,
//
//	slope = 12/T³ ∫ t x(t) dt
func (p *path) slope() geom.Vec3 {
	n, end := min(p.count, kept), p.back(0)
	span := min(end.time-p.back(max(n-1, 0)).time, FitTime)
	if !(span > 0) {
		return geom.Vec3{}
	}
	half := float64(span / 2)
	var moment geom.Vec3
	for i := 1; i < n; i++ {
		t0, t1 := p.back(i).time-end.time+half, p.back(i-1).time-end.time+half
		x0, x1 := p.back(i).at.Sub(end.at), p.back(i-1).at.Sub(end.at)
		if t1 <= -half {
			break
		}
		if t0 < -half {
			t0, x0 = -half, x0.Lerp(x1, (-half-t0)/(t1-t0))
		}
		moment = moment.Add(x0.Scale(t0 + t0 + t1).Add(x1.Scale(t0 + t1 + t1)).Scale((t1 - t0) / 6))
	}
	return moment.Scale(12 / (span * span * max(span, briefest)))
}
