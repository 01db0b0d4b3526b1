package player

import (
	"encoding/binary"
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

func TestSlowMotionShowsTheMomentsBetweenSteps(t *testing.T) {
	p := newPage(t)
	p.first.Paint = func(l *display.List, steps int) { l.Dot(geom.V(0.1*float64(steps), 0), 0.1, display.Chalk) }
	p.say(`{"type":"speed","value":0.25}`)
	for tick := 1; tick <= 12; tick++ {
		p.wait(1)
		frame := p.frame()
		p.say(`{"type":"seen"}`)
		x := math.Float32frombits(binary.LittleEndian.Uint32(frame[4+24:])) // after the length and one shape
		if want := 0.025 * float64(tick); math.Abs(float64(x)-want) > 1e-6 {
			t.Errorf("after %d ticks the dot is at %v; want %v", tick, x, want)
		}
	}
	if steps := p.first.Steps(); steps != 3 {
		t.Errorf("took %d steps in 12 ticks", steps)
	}
}

func TestTheWorkbenchIgnoresWhatMakesNoSense(t *testing.T) {
	p := newPage(t)
	for _, kind := range []string{"tool", "use", "select", "control", "adjust", "overlay", "speed", "save"} {
		for _, rest := range []string{``, `,"name":"cut","value":-1`, `,"name":"ball","value":1e300`, `,"name":7`} {
			p.say(`{"type":"` + kind + `"` + rest + `}`)
		}
	}
	p.say(`{"type":"press","pointer":1}`)
	p.wait(5)
	if b := p.look().Bench; b.Speed != 1 || b.Tool != "" || b.Saved != nil || p.first.Steps() != 5 {
		t.Errorf("a scene with no world has %+v", b)
	}
	p.say(`{"type":"speed","value":1e-300}`)
	if b := p.look().Bench; math.Abs(b.Speed-slowest) > 1e-9 {
		t.Errorf("the speed is %v", b.Speed)
	}
}
