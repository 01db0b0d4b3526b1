package scenefile

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/material"
)

// Material is a preset's name, or some numbers, which may change a preset's.
type Material struct{ material.Material }

// MaterialKeys is a [material.Material] with its keys and ranges.
type MaterialKeys struct {
	Name       string    `json:"preset"`
	Mass       float64   `json:"mass" range:"positive"`
	Radius     float64   `json:"radius" range:"positive"`
	Bounce     float64   `json:"bounce" range:"share"`
	WarmBounce float64   `json:"warm_bounce" range:"share"`
	Friction   float64   `json:"friction" range:"size"`
	Rolling    float64   `json:"rolling" range:"size"`
	Hook       float64   `json:"hook" range:"0..100"`
	Spin       float64   `json:"spin" range:"0..100"`
	Spiral     float64   `json:"spiral" range:"0..1000"`
	Twirl      float64   `json:"twirl" range:"0..1000"`
	Tumble     float64   `json:"tumble" range:"0..1000"`
	Drag       float64   `json:"drag" range:"0..100"`
	Curve      float64   `json:"curve" range:"0..100"`
	Lift       float64   `json:"lift" range:"0..100"`
	Drift      float64   `json:"drift" range:"0..100"`
	Vane       float64   `json:"vane" range:"0..100"`
	Steady     float64   `json:"steady" range:"0..100"`
	Nose       geom.Vec3 `json:"nose"`
	Up         geom.Vec3 `json:"up"`
}

// Decode implements [document.Decoder].
func (m *Material) Decode(n *document.Node) (err error) {
	if !n.IsMapping() {
		m.Material, err = preset(n, "a preset such as basketball, or numbers such as {preset: basketball, bounce: 0.6}")
		return err
	}
	if n.Has("preset") {
		if m.Material, err = preset(n.Get("preset"), "a preset such as basketball"); err != nil {
			return err
		}
	}
	if err := n.Decode((*MaterialKeys)(&m.Material)); err != nil {
		return err
	}
	// To a world, zero would mean its own. Whoever writes it means none.
	const nextToNone = 1e-18
	if n.Has("friction") {
		m.Friction = max(m.Friction, nextToNone)
	}
	if n.Has("bounce") {
		m.Bounce = max(m.Bounce, nextToNone)
	}
	return nil
}

func preset(n *document.Node, wanted string) (material.Material, error) {
	m, ok := material.Named(n.Text)
	switch {
	case !n.IsScalar():
		return m, n.Want(wanted)
	case !ok:
		var names []string
		for _, p := range material.Presets() {
			names = append(names, p.Name)
		}
		return m, n.Errorf("%s", document.Unknown("material", n.Text, names))
	}
	return m, nil
}
