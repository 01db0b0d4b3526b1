package player

import "time"

// slowest is the least share of real time that a scene can run at.
const slowest = 0.01

// pace is how fast a scene runs, and how long its steps take. Slow motion takes the
// same steps less often, and frames show the moments between the last two.
type pace struct {
	slowing float64 // one less the share of real time
	lag     float64 // how much of the last step has yet to be shown
	cost    float64 // of a step, in milliseconds, smoothed
}

func (p *pace) speed() float64 { return 1 - p.slowing }

// advance moves the scene on by one tick of the clock.
func (p *Player) advance() {
	if p.pace.slowing == 0 {
		p.step()
		return
	}
	lag := p.pace.lag - p.pace.speed()
	if lag < 0 {
		p.sim.remember()
		p.step()
		lag++
	}
	p.pace.lag, p.changed = lag, true
}

// time takes a step, and notes how long it took.
func (p *pace) time(step func()) {
	const weight = 0.05
	start := time.Now()
	step()
	took := float64(time.Since(start)) / float64(time.Millisecond)
	if p.lag = 0; p.cost == 0 {
		p.cost = took
	}
	p.cost += float64(weight * (took - p.cost))
}
