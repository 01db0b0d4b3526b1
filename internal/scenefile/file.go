// Package scenefile is the form of a scene file, as plain structs. It checks
// all that can be checked without building the world. docs/scenes.md says what
// each key means.
//
// A type whose name ends in 2 or 3 is for scenes of that many dimensions. It
// holds the geometry, and embeds the type of the bare name, which both share.
// Those that differ only in their vectors take the vector as a type parameter.
//
// A pointer field is a key whose absence differs from zero. Each Source field
// holds the struct's place in the file, for errors found later.
package scenefile

import (
	"cmp"
	"strconv"

	"github.com/jostle/jostle/internal/document"
)

// File is a whole scene: a [*File2], a [*File3] or a [*FileToy].
type File interface {
	Head() *Header
	Dimensions() int
}

// KindOf returns "2D", "3D" or "toy".
func KindOf(f File) string {
	if _, ok := f.(*FileToy); ok {
		return "toy"
	}
	return strconv.Itoa(f.Dimensions()) + "D"
}

// Header is the part of a file that has no dimension.
type Header struct {
	Source     *document.Node `json:"-"`
	Version    int            `json:"version" range:"1..1"`
	Title      string         `json:"title"`
	Caption    string         `json:"caption"`
	Seed       int            `json:"seed"`
	Background Color          `json:"background"`
	Schema     string         `json:"$schema"` // for editors

	name       string
	text       []byte
	folder     *folder
	coarseness float64
	spare      int
	dropped    bool // it is the room made for a drawing, a font or a mesh
}

// Head implements [File].
func (h *Header) Head() *Header { return h }

// Coarsen has kits built with flakes so many times as far apart, which is quicker.
func (h *Header) Coarsen(times float64) { h.coarseness = times }

// World holds the rules.
type World[V Vector[V]] struct {
	Source             *document.Node `json:"-"`
	Dimensions         int            `json:"dimensions" range:"2..3"`
	UnitsPerMeter      float64        `json:"units_per_meter" range:"1e-6..1e6"`
	Gravity            *V             `json:"gravity"`
	Bounds             Region[V]      `json:"bounds"`
	Drag               float64        `json:"drag" range:"share"`
	Restitution        float64        `json:"restitution" range:"share"`
	Friction           *float64       `json:"friction" range:"size"`
	ParticleCollisions bool           `json:"particle_collisions"`
	Sleep              *bool          `json:"sleep"`
	Substeps           int            `json:"substeps" range:"1..1000"`
	Iterations         int            `json:"iterations" range:"1..100"`
	Integrator         Integrator     `json:"integrator"`
	Response           Response       `json:"response"`
	MinHitSpeed        float64        `json:"min_hit_speed" range:"positive"`
	MaxFrame           float64        `json:"max_frame" range:"1e-9..60"`
}

// Meter returns the length of a metre in the scene's units.
func (w *World[V]) Meter() float64 { return cmp.Or(w.UnitsPerMeter, 1) }

// Pull returns the gravity that the file gives, or else 10 m/s² towards -y.
func (w *World[V]) Pull() (gravity V) {
	*Axes(&gravity)[1] = -10 * w.Meter()
	return *cmp.Or(w.Gravity, &gravity)
}

// Label is text at a point of the world.
type Label[V any] struct {
	Source *document.Node `json:"-"`
	Text   string         `json:"text" need:"yes"`
	At     V              `json:"at"`
	Color  *Color         `json:"color"`
}
