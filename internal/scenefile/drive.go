package scenefile

import (
	"cmp"
	"math"
	"sort"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/exact"
)

// Drive moves a number as time goes by.
type Drive struct {
	Source *document.Node `json:"-"`
	Target string         `json:"target" need:"yes"`
	Sine   *Sine          `json:"sine"`
	Curve  [][2]Amount    `json:"curve" count:"1..10000"` // pairs of time and value
	Smooth bool           `json:"smooth"`
	Loop   bool           `json:"loop"`
}

// Sine swings about a value.
type Sine struct {
	Amplitude Amount  `json:"amplitude" need:"yes"`
	Period    Amount  `json:"period" need:"yes"`
	Phase     Angle   `json:"phase"`
	Center    *Amount `json:"center"`
}

// Check wants one rule, and times that go forward.
func (d *Drive) Check() error { return cmp.Or(d.check(true), d.Source.OneOf("sine", "curve")) }

// check wants inputs that go forward, which are times if it is timed.
func (d *Drive) check(timed bool) error {
	if err := CheckDegrees(!timed, d.Inputs()...); err != nil {
		return err
	}
	if periods := (document.Range{Min: 0.001, Max: document.Largest}); d.Sine != nil && !periods.Holds(d.Sine.Period.Value) {
		return d.Source.Get("sine").Get("period").Want(periods.String())
	}
	for i, point := range d.Curve {
		switch at, back := d.Source.Get("curve").Items[i], i > 0 && point[0].Value <= d.Curve[i-1][0].Value; {
		case timed && (back || point[0].Value < 0):
			return at.Errorf("each point is [time, value], and times must rise from 0 or more")
		case back || d.Loop && point[0].Value < 0:
			return at.Errorf("each point is [input, value], and inputs must rise, from 0 or more in a loop")
		}
	}
	return d.Source.OnlyIf(d.Curve != nil, "a curve", "smooth", "loop")
}

// Inputs returns the numbers that are times, or in the unit of whatever takes time's place.
func (d *Drive) Inputs() []Amount {
	var inputs []Amount
	if d.Sine != nil {
		inputs = append(inputs, d.Sine.Period)
	}
	for _, point := range d.Curve {
		inputs = append(inputs, point[0])
	}
	return inputs
}

// Amounts returns the numbers that are in the target's unit.
func (d *Drive) Amounts() []Amount {
	var amounts []Amount
	if d.Sine != nil {
		amounts = append(amounts, d.Sine.Amplitude, *cmp.Or(d.Sine.Center, &Amount{}))
	}
	for _, point := range d.Curve {
		amounts = append(amounts, point[1])
	}
	return amounts
}

// At returns the value at a time, for a target that the file set to start.
func (d *Drive) At(time, start float64) float64 {
	if s := d.Sine; s != nil {
		angle := float64(2*math.Pi*math.Mod(time/s.Period.Value, 1)) + float64(s.Phase)
		return s.center(start) + float64(s.Amplitude.Value*exact.Sin(angle))
	}

	last := len(d.Curve) - 1
	if end := d.Curve[last][0].Value; d.Loop && end > 0 {
		if time = math.Mod(time, end); time < 0 {
			time += end
		}
	}
	next := sort.Search(len(d.Curve), func(i int) bool { return d.Curve[i][0].Value > time })
	if next == 0 || next > last {
		return d.Curve[min(next, last)][1].Value
	}
	from, to := d.Curve[next-1], d.Curve[next]
	t := (time - from[0].Value) / (to[0].Value - from[0].Value)
	if d.Smooth {
		t = float64(t*t) * (3 - float64(2*t))
	}
	return from[1].Value + float64(t*(to[1].Value-from[1].Value))
}

// Extremes returns the least and the most that [Drive.At] gives.
func (d *Drive) Extremes(start float64) (least, most float64) {
	if s := d.Sine; s != nil {
		swing := math.Abs(s.Amplitude.Value)
		return s.center(start) - swing, s.center(start) + swing
	}
	least, most = math.Inf(1), math.Inf(-1)
	for _, point := range d.Curve {
		least, most = min(least, point[1].Value), max(most, point[1].Value)
	}
	return least, most
}

func (s *Sine) center(start float64) float64 {
	if s.Center != nil {
		return s.Center.Value
	}
	return start
}
