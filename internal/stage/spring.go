package stage

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys2d"
)

type spring struct {
	phys2d.Spring
	color     display.Color
	hotStrain float64 // unless zero, the strain that is drawn hottest
	radius    float64
	slack     bool
	coiled    bool

	// Settings that the world does not give back.
	stiffness, k, damping float64
}

func (s *Stage) addSpring(spec *scenefile.Spring) error {
	a, errA := s.end(&spec.A)
	b, errB := s.end(&spec.B)
	if err := cmp.Or(errA, errB); err != nil {
		return err
	}
	a, b = a.facing(b.position()), b.facing(a.position())
	def := linkDef(&spec.Link)
	def.Length, def.Solid = optional(spec.Length), spec.Solid
	made := newSpring(s.world.AddSpring(a.End, b.End, def), &spec.Link, 0)
	made.coiled = !spec.Slack && (made.k > 0 || made.stiffness < 1)
	s.springs = append(s.springs, made)
	return s.enrol(spec.Name, group{things: []thing{made}})
}

func linkDef(link *scenefile.Link) phys2d.SpringDef {
	return phys2d.SpringDef{Stiffness: link.Stiffness, K: link.K, Damping: link.Damping, Slack: link.Slack, SnapStrain: link.SnapStrain}
}

// newSpring wraps a spring that is a share of the way along its rope or cloth.
func newSpring(made phys2d.Spring, link *scenefile.Link, along float64) *spring {
	color := display.Mist
	if len(link.Color) > 0 {
		color = blend(link.Color, along)
	}
	return &spring{
		Spring: made, color: color, hotStrain: link.ColorByStrain, slack: link.Slack,
		stiffness: cmp.Or(link.Stiffness, 1), k: link.K, damping: link.Damping,
	}
}

// shade returns the spring's colour at this moment.
func (s *spring) shade() display.Color {
	if s.hotStrain == 0 {
		return s.color
	}
	return display.Heat(s.heat())
}

// heat returns the strain as a share of the hottest. A slack string feels none.
func (s *spring) heat() float64 {
	if s.slack {
		return max(s.Strain(), 0) / s.hotStrain
	}
	return math.Abs(s.Strain()) / s.hotStrain
}

func (s *spring) handle() any { return s.Spring }

func (s *spring) settings() []setting {
	return []setting{
		number("length", document.Size, s.Length, s.SetLength),
		kept("stiffness", stiffnesses, &s.stiffness, s.SetStiffness),
		kept("k", document.Positive, &s.k, s.SetK),
		kept("damping", document.Size, &s.damping, s.SetDamping),
	}
}

var stiffnesses = document.Range{Min: document.Positive.Min, Max: 1}
