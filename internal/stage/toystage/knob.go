package toystage

import (
	"math"
	"slices"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/toy"
)

// A knob is a number that a slider or an action sets: a control, or the travel of a joint.
type knob struct {
	inert
	name, setting string
	limits        document.Range // for a dial, one turn
	angle, dial   bool
	get           func() float64
	set           func(float64)
}

// Settings implements [stage.Thing].
func (k *knob) Settings() []stage.Setting {
	if k == nil {
		return nil
	}
	limits := k.limits
	if k.dial {
		limits = document.Any
	}
	return []stage.Setting{stage.Number(k.setting, limits, k.get, k.set).InRadians(k.angle)}
}

// toggle sends a knob to the farther of its ends, or a dial on by a turn.
func (k *knob) toggle() {
	switch now := k.get(); {
	case k.dial:
		k.set(now + k.limits.Max)
	case now-k.limits.Min < k.limits.Max-now:
		k.set(k.limits.Max)
	default:
		k.set(k.limits.Min)
	}
}

// shown returns what the knob's numbers are multiplied by on the page, and their unit there.
func (k *knob) shown() (factor float64, unit string) {
	if k.angle {
		return 180 / math.Pi, "°"
	}
	return 1, ""
}

// A part is one of the toy's, on this stage.
type part struct {
	toy.Part
	knob *knob // nil unless it has a travel
	tune *scenefile.Tune
	beat float64 // of the tune: the last that its travel has passed
}

// Handle implements [stage.Thing].
func (p *part) Handle() any { return p.Part }

// Settings implements [stage.Thing].
func (p *part) Settings() []stage.Setting { return p.knob.Settings() }

// enrol gives the toy's parts and controls their names and their knobs.
func (s *Stage) enrol() error {
	for _, r := range s.roles {
		p := &part{Part: s.toy.Part(r.Name()), tune: r.spec.Tune}
		if joint := r.spec.Joint.Type; joint.Travels() {
			p.knob, p.beat = travelOf(p.Part, joint.Turns()), p.beatNow()
			s.knobs = append(s.knobs, p.knob)
		}
		s.parts = append(s.parts, p)
	}
	for i := 0; i < len(s.parts); i += s.roles[i].spec.Repeat.Count() {
		spec := s.roles[i].spec
		if err := s.Enrol(spec.Name, stage.Group{Things: stage.Things(s.parts[i:][:spec.Repeat.Count()])}); err != nil {
			return err
		}
	}
	for _, c := range s.controls {
		k := &knob{
			name: c.Name, setting: "value", limits: document.Range{Min: c.Min, Max: c.Max},
			get: func() float64 { return s.toy.Control(c.Name) }, set: func(x float64) { s.toy.SetControl(c.Name, x) },
		}
		s.knobs = append(s.knobs, k)
		if err := s.EnrolOne(scenefile.Name{Text: c.Name}, k); err != nil {
			return err
		}
	}
	return nil
}

func travelOf(p toy.Part, angle bool) *knob {
	j := p.Joint()
	k := &knob{
		name: p.Name(), setting: "travel", limits: document.Range{Min: j.Limits.Min, Max: j.Limits.Max},
		angle: angle, dial: j.Kind == toy.Dial, get: p.Travel, set: p.SetTravel,
	}
	if k.dial {
		k.limits = document.Range{Max: 2 * math.Pi}
	}
	return k
}

func (s *Stage) drawSliders(h *display.Heading) {
	for _, k := range s.knobs {
		factor, unit := k.shown()
		h.Sliders = append(h.Sliders, display.Slider{
			Name: k.name, Value: k.get() * factor, Min: k.limits.Min * factor, Max: k.limits.Max * factor, Unit: unit, Endless: k.dial,
		})
	}
}

// Slide implements [display.Toy].
func (s *Stage) Slide(name string, value float64) {
	if i := slices.IndexFunc(s.knobs, func(k *knob) bool { return k.name == name }); i >= 0 {
		factor, _ := s.knobs[i].shown()
		s.knobs[i].set(document.Any.Clamp(value / factor))
	}
}
