package toy

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/internal/stroke"
)

func (t *Toy) windy() bool { return t.def.Wind != geom.Vec3{} && len(t.softs) > 0 }

// blow sets the wind, which gusts and veers a little, and trims what flies in it.
func (t *Toy) blow() {
	const ( // each has a size, as a share of the speed or in radians, and a period in seconds
		gust, gustPeriod   = 0.12, 3.7
		veer, veerPeriod   = 0.14, 6.1
		swirl, swirlPeriod = 0.2, 0.43 // round the wind's own line, which sends waves down a tail
	)
	if !t.windy() {
		return
	}
	wave := func(period float64) float64 { return exact.Sin(2 * math.Pi * t.Time() / period) }
	heading := geom.Turn(up, veer*wave(veerPeriod))
	velocity := heading.Rotate(t.def.Wind).Scale(t.radii(1 + float64(gust*wave(gustPeriod))))
	velocity = velocity.Add(geom.Turn(velocity, 2*math.Pi*t.Time()/swirlPeriod).Rotate(velocity.Cross(up)).Scale(swirl))
	for _, wind := range t.winds {
		def := wind.Def()
		def.Velocity = velocity
		wind.SetDef(def)
	}
	for _, p := range t.parts {
		if p.Upright && p.free && p.hands == 0 {
			p.trim(heading)
		}
	}
}

// trim turns a part towards a rotation. An upright one thus meets the wind as it was made to, in the air
// as well as on the ground. A flat sail on a string has no such balance of its own, and dives to one side.
func (p *part) trim(towards geom.Rotation) {
	const rate = 30 // per second
	p.body.SetAngularVelocity(stroke.Limit(turnFrom(p.body.Rotation(), towards).Scale(rate), stroke.FastestSpin))
}
