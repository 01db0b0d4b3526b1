package stage

import (
	"slices"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
)

// A SoftBody is either world's handle to one.
type SoftBody[V any] interface {
	Center() V
	SetCenter(V)
	Velocity() V
	Push(V)
	Stiffness() float64
	SetStiffness(float64)
	Pressure() float64
	SetPressure(float64)
	ShapeMemory() float64
	SetShapeMemory(float64)
}

// SoftSettings returns those that every soft body has. Its rest size, an area or a
// volume, goes by a name, and was drawn so large.
func SoftSettings[V Vector[V]](b SoftBody[V], name string, drawn float64, rest func() float64, setRest func(float64)) []Setting {
	inflations := document.Range{Min: 0.02, Max: 50}
	return append(Motion(b.Center, b.SetCenter, b.Velocity, func(v V) { b.Push(v.Sub(b.Velocity())) }, true),
		Number("stiffness", document.Share, b.Stiffness, b.SetStiffness),
		Number("pressure", document.Size, func() float64 { return min(b.Pressure(), document.Largest) }, b.SetPressure),
		Number("shape_memory", document.Share, b.ShapeMemory, b.SetShapeMemory),
		Number(name, document.Range{Min: inflations.Min * drawn, Max: inflations.Max * drawn}, rest, setRest),
		Number("inflation", inflations, func() float64 { return rest() / drawn }, func(x float64) { setRest(x * drawn) }),
	)
}

// Pin fixes some of the particles of an entry.
func Pin[V Vector[V], P Particle[V]](particles []P, pins []scenefile.Pin[V]) error {
	for _, pin := range pins {
		if pin.Area == nil {
			Nearest(particles, pin.At).Pin()
			continue
		}
		held := slices.DeleteFunc(slices.Clone(particles), func(p P) bool { return !pin.Area.Contains(p.Position()) })
		if len(held) == 0 {
			return pin.Area.Source.Errorf("holds no part of the soft body; its corners are points of the world")
		}
		for _, p := range held {
			p.Pin()
		}
	}
	return nil
}
