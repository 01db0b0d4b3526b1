package scenefile

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// Sand is a grid of grains, but for the places in it. docs/sand-scenes.md says what each key means.
type Sand[V any] struct {
	Source    *document.Node `json:"-"`
	Cell      float64        `json:"cell" range:"positive"`
	Cells     int            `json:"cells" range:"1..1e9"`
	Taps      []Tap[V]       `json:"taps" count:"0..100"`
	Smoothing *float64       `json:"smoothing" range:"0..10"`
	Glass     *Color         `json:"glass"`
	WallColor *Color         `json:"wall_color"`
	Pictures
}

// Check wants one size of cell.
func (s *Sand[V]) Check() error {
	return cmp.Or(s.Source.AtMostOneOf("cell", "cells"), s.check(s.Source))
}

// Sand2 is sand in the plane.
type Sand2 struct {
	Sand[geom.Vec2]
	Container *Area2  `json:"container"`
	Walls     []Area2 `json:"walls" count:"0..100"`
	Fills     []Fill2 `json:"fills" count:"0..100"`
	Brushes   []Brush `json:"brushes" count:"0..20"`
	Density   float64 `json:"density" range:"positive"`
	Filter
}

// Check refuses what a plane has no room for.
func (s *Sand2) Check() error {
	return cmp.Or(s.Sand.Check(), s.Source.OnlyIf(false, "sand in 3D", "back"))
}

// Sand3 is sand in space. Its places count from its own origin, and turn with it.
type Sand3 struct {
	Sand[geom.Vec3]
	Container       Area3      `json:"container" need:"yes"`
	Walls           []Area3    `json:"walls" count:"0..100"`
	Fills           []Fill3    `json:"fills" count:"0..100"`
	At              geom.Vec3  `json:"at"`
	Rotation        Rotation   `json:"rotation"`
	AngularVelocity Angles     `json:"angular_velocity"`
	Upright         bool       `json:"upright"`
	Holds           Some[Name] `json:"holds"`
}

// Grains says what sort of grains to make.
type Grains struct {
	Kind    GrainKind   `json:"kind"`
	Color   Some[Color] `json:"color"`
	Speckle *float64    `json:"speckle" range:"share"`
	Dye     bool        `json:"dye"`
}

// GrainKind says how grains move, in the order of package sand's constants.
type GrainKind int

// Words implements [document.Choice].
func (GrainKind) Words() []string { return []string{"dry", "damp", "liquid"} }

// Fill is the grains that a place is filled with.
type Fill struct {
	Grains
	Stripes int `json:"stripes" range:"1..1e6"`
}

func (f *Fill) check(n *document.Node) error {
	return n.OnlyIf(len(f.Color) > 1, "a list of colours", "stripes")
}

// Fill2 fills a place in the plane.
type Fill2 struct {
	Area2
	Fill
}

// Check wants a place, and colours for any stripes.
func (f *Fill2) Check() error { return cmp.Or(f.Area2.Check(), f.check(f.Source)) }

// Fill3 fills a place in space.
type Fill3 struct {
	Area3
	Fill
}

// Check wants a place, and colours for any stripes.
func (f *Fill3) Check() error { return cmp.Or(f.Area3.Check(), f.check(f.Source)) }

// Stream is grains that keep coming.
type Stream struct {
	Grains
	Radius float64 `json:"radius" range:"positive"`
	Period float64 `json:"period" range:"0.001..1e9"`
}

func (s *Stream) check(n *document.Node) error {
	return n.OnlyIf(len(s.Color) > 1, "a list of colours", "period")
}

// Tap pours grains at a point.
type Tap[V any] struct {
	Source *document.Node `json:"-"`
	Name   Name           `json:"name"`
	At     V              `json:"at" need:"yes"`
	Rate   *float64       `json:"rate" range:"size"`
	Stream
}

// Check wants colours for any period.
func (t *Tap[V]) Check() error { return t.check(t.Source) }

// Brush is what a pointer does to sand in the plane.
type Brush struct {
	Source *document.Node `json:"-"`
	Key    Key            `json:"key"`
	Label  string         `json:"label"`
	Tool   Tool           `json:"tool"`
	Stream
}

// Check refuses grains for a brush that makes none.
func (b *Brush) Check() error {
	return cmp.Or(b.Source.OnlyIf(b.Tool == Pour, "a brush that pours", "kind", "color", "speckle", "dye"), b.check(b.Source))
}

// Tool is the sort of a brush.
type Tool int

// The tools.
const (
	Pour Tool = iota
	Dig
	Wall
)

// Words implements [document.Choice].
func (Tool) Words() []string { return []string{"pour", "dig", "wall"} }

// Charge is the strength of a blast.
type Charge struct {
	Radius float64 `json:"radius" range:"positive" need:"yes"`
	Speed  float64 `json:"speed" range:"positive"`
}

// Blast throws the grains round a point.
type Blast[V any] struct {
	At V `json:"at"`
	Charge
}

// Turn is a smooth turn of the sand's container.
type Turn struct {
	By      Angles  `json:"by" need:"yes"`
	Seconds float64 `json:"seconds" range:"0.01..3600"`
}

// SandEffects are the effects of an action that need sand, with its types of place and fill.
type SandEffects[V, Area, Fill any] struct {
	Pour    *Fill         `json:"pour"`
	Dig     *Area         `json:"dig"`
	Blast   *Blast[V]     `json:"blast"`
	Repaint Some[Repaint] `json:"repaint"`
}

// SandEffect returns the effect that needs sand, or nil if it has none.
func (a *Action) SandEffect() *document.Node {
	n := a.Source
	return cmp.Or(n.Get("pour"), n.Get("dig"), n.Get("blast"), n.Get("repaint"), n.Get("turn"))
}
