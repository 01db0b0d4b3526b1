package spring

import "github.com/jostle/jostle/internal/f32"

// A stick that is given a new length, or whose end is put somewhere else, would
// fling what it holds if it made up the difference in one substep. It is reeled in
// at this many m/s, or at this rate times the difference if that is faster.
const reelSpeed, reelRate = 3, 20

// Placing calls a function that puts a body somewhere else.
func (s *Store) Placing(moved int32, place func()) {
	for i := range s.Graph.At(moved) {
		s.delay(i, -s.pulled(i))
	}
	place()
	for i := range s.Graph.At(moved) {
		s.delay(i, s.pulled(i))
	}
}

// pulled returns the stretch that a spring resists.
func (s *Store) pulled(i int32) float32 {
	if s.springs[i].Slack {
		return max(s.stretch(i), 0)
	}
	return s.stretch(i)
}

// delay leaves a stick so much longer than it should be, to be reeled in.
func (s *Store) delay(i int32, lag float32) {
	if p := &s.springs[i]; p.rigid() && lag != 0 {
		p.lag += lag
		s.reeling.Add(i)
	}
}

// setPace spreads this step's reeling evenly over its substeps.
func (s *Store) setPace() {
	for _, i := range s.reeling.Items {
		lag := f32.Abs(s.springs[i].lag)
		s.springs[i].pace = min(max(reelSpeed, reelRate*lag), lag/s.bodies.Dt) * s.h
	}
}

// reel brings the sticks that lag a substep nearer their lengths.
func (s *Store) reel() {
	if len(s.reeling.Items) == 0 {
		return
	}
	defer s.measureRopes()
	for k := len(s.reeling.Items) - 1; k >= 0; k-- {
		i := s.reeling.Items[k]
		p := &s.springs[i]
		if p.lag -= f32.Clamp(p.lag, -p.pace, p.pace); f32.Abs(p.lag) < 1e-7 {
			p.lag = 0
			s.reeling.Remove(i)
		}
		if pull, lane := s.pull(i); pull != nil {
			pull.Length[lane] = p.Length + p.lag
		}
	}
}
