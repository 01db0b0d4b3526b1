package links

import "github.com/jostle/jostle/internal/f32"

// A stick that is given a new length, or whose end is put somewhere else, would
// fling what it holds if it made up the difference in one substep. It is reeled in
// at this many m/s, or at this rate times the difference if that is faster.
const reelSpeed, reelRate = 3, 20

// Placing calls a function that puts a body somewhere else.
func (l *Ledger[V]) Placing(moved int32, place func()) {
	for i := range l.Graph.At(moved) {
		l.delay(i, -l.pulled(i))
	}
	place()
	for i := range l.Graph.At(moved) {
		l.delay(i, l.pulled(i))
	}
}

// pulled returns the stretch that a spring resists.
func (l *Ledger[V]) pulled(i int32) float32 {
	if l.springs[i].Slack {
		return max(l.stretch(i), 0)
	}
	return l.stretch(i)
}

// delay leaves a stick so much longer than it should be, to be reeled in.
func (l *Ledger[V]) delay(i int32, lag float32) {
	if p := &l.springs[i]; p.rigid() && lag != 0 {
		p.lag += lag
		l.reeling.Add(i)
	}
}

// setPace spreads this step's reeling evenly over its substeps.
func (l *Ledger[V]) setPace() {
	for _, i := range l.reeling.Items {
		lag := f32.Abs(l.springs[i].lag)
		l.springs[i].pace = min(max(reelSpeed, reelRate*lag), lag/l.tuning.Dt) * l.h
	}
}

// Reel brings the sticks that lag a substep nearer their lengths.
func (l *Ledger[V]) Reel() {
	if len(l.reeling.Items) == 0 {
		return
	}
	defer l.measureRopes()
	for k := len(l.reeling.Items) - 1; k >= 0; k-- {
		i := l.reeling.Items[k]
		p := &l.springs[i]
		if p.lag -= f32.Clamp(p.lag, -p.pace, p.pace); f32.Abs(p.lag) < 1e-7 {
			p.lag = 0
			l.reeling.Remove(i)
		}
		if pull, lane := l.space.Pull(i); pull != nil {
			pull.Length[lane] = p.Length + p.lag
		}
	}
}
