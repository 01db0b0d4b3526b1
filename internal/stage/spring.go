package stage

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys"
)

// A Spring is either world's handle to one.
type Spring interface {
	Strain() float64
	Length() float64
	SetLength(float64)
	SetStiffness(float64)
	SetK(float64)
	SetDamping(float64)
}

// LinkDef describes a spring, or each link of a rope or a cloth.
func LinkDef(link *scenefile.Link) phys.SpringDef {
	return phys.SpringDef{Stiffness: link.Stiffness, K: link.K, Damping: link.Damping, Slack: link.Slack, SnapStrain: link.SnapStrain}
}

// SpringState is what a stage keeps of a spring.
type SpringState struct {
	Color     display.Color
	HotStrain float64 // unless zero, the strain that is drawn hottest

	spring Spring
	slack  bool
	// Settings that the world does not give back.
	stiffness, k, damping float64
}

// NewSpringState is for a spring that is a share of the way along its rope or cloth.
func NewSpringState(made Spring, link *scenefile.Link, along float64) SpringState {
	color := display.Mist
	if len(link.Color) > 0 {
		color = Blend(link.Color, along)
	}
	return SpringState{color, link.ColorByStrain, made, link.Slack, cmp.Or(link.Stiffness, 1), link.K, link.Damping}
}

// Springy reports whether it gives, both ways, and so looks like a coil.
func (s *SpringState) Springy() bool { return !s.slack && (s.k > 0 || s.stiffness < 1) }

// Shade returns the spring's colour at this moment.
func (s *SpringState) Shade() display.Color {
	if s.HotStrain == 0 {
		return s.Color
	}
	return display.Heat(s.Heat())
}

// Heat returns the strain as a share of the hottest. A slack string feels none.
func (s *SpringState) Heat() float64 {
	if s.slack {
		return max(s.spring.Strain(), 0) / s.HotStrain
	}
	return math.Abs(s.spring.Strain()) / s.HotStrain
}

// Handle implements [Thing].
func (s *SpringState) Handle() any { return s.spring }

// Settings implements [Thing].
func (s *SpringState) Settings() []Setting {
	return []Setting{
		Number("length", document.Size, s.spring.Length, s.spring.SetLength),
		Kept("stiffness", stiffnesses, &s.stiffness, s.spring.SetStiffness),
		Kept("k", document.Positive, &s.k, s.spring.SetK),
		Kept("damping", document.Size, &s.damping, s.spring.SetDamping),
	}
}

var stiffnesses = document.Range{Min: document.Positive.Min, Max: 1}
