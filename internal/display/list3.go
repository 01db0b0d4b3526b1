package display

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
)

// List3 is one frame of a 3D scene. The order in which things are added does not
// matter, and anything with a number that is not finite is left out. A list that
// is cleared and refilled reuses its memory.
//
// Set View before adding shapes, because it decides how finely they are cut.
type List3 struct {
	Heading
	View   View
	Ground Ground

	Batches []Batch
	Splats  Splats
	Sand    Sand3
	Waters  []Water
	Labels  []Label3 // painted over all shapes
	Extent  geom.Box // holds everything that casts a shadow

	batchOf map[batchKey]int
	// loose are the surfaces and tubes of this frame alone: the opaque, then the translucent.
	loose  [2]Model
	mesher mesher
	path   []geom.Vec3
}

// Ground is an endless floor, square to [View.Up], that fades into the horizon.
// It hides what is beneath it, and the camera stays above it.
type Ground struct {
	Height float64 // along View.Up, from the origin
	Color  Color   // zero means that there is no ground; Slate suits Night
}

// Water is everything within a box that is beneath a plane.
type Water struct {
	Vessel    geom.Box  // an empty one means no bounds: a sea
	Pivot, Up geom.Vec3 // a point of the surface, and its normal
	Color     Color     // the lower its alpha, the clearer the water
}

// MaxWaters is how many waters a frame shows.
const MaxWaters = 4

// Label3 is one line of text centred on a point in space.
type Label3 struct {
	At    Point3
	Text  string
	Color Color
}

// Point3 is a position or a size, narrowed to what a screen can show.
type Point3 [3]float32

// A Batch is the copies of one model that a frame shows.
type Batch struct {
	Model       *Model
	Translucent bool
	Instances   []Instance
}

type batchKey struct {
	model       *Model
	translucent bool
}

// An Instance places a model. A vertex goes to
//
//	At + Rotation(Size * position + Radius * normal)
//
// so that one model serves for all capsules, and one for all bevelled boxes.
type Instance struct {
	At, Size Point3
	Rotation [4]float32 // x, y, z, w
	Radius   float32
	Look     // its colour multiplies the vertices'
}

// Look is how a thing in space is painted. A colour that is not opaque lets what
// is behind show through, and below half opacity casts no shadow.
type Look struct {
	Color  Color
	Finish Finish
}

// Finish says how a surface takes the light.
type Finish uint8

const (
	// Satin has a gentle highlight.
	Satin Finish = iota
	// Marked is Satin with two quarters round its y axis in another shade, which
	// show a sphere or a cylinder turning.
	Marked
	// Glossy is wet, and glows as jelly does.
	Glossy
	// Woven is dull, and lets some sun through as cloth does.
	Woven
	// Flat is not lit, casts no shadow, and is never thinner than a pixel.
	Flat
)

// Clear empties l and keeps its memory.
func (l *List3) Clear() {
	l.Heading, l.View, l.Ground, l.Extent = l.cleared(), View{}, Ground{}, geom.Box{}
	l.Batches, l.Waters, l.Labels = l.Batches[:0], l.Waters[:0], l.Labels[:0]
	l.Splats.Model, l.Sand = nil, Sand3{}
	clear(l.batchOf)
	for i, m := range l.loose {
		l.loose[i] = Model{Vertices: m.Vertices[:0], Indices: m.Indices[:0]}
	}
}

// Unit returns the world length of about one pixel at the view's target, when
// the picture fills a laptop's window. Use it for marks that have no physical size.
func (l *List3) Unit() float64 {
	v := l.View.Settled()
	return 2 * v.Eye.Dist(v.Target) * math.Tan(v.FieldOfView/2) / 680
}

// HasGround reports whether there is a ground to draw.
func (l *List3) HasGround() bool { return l.Ground.Color.A > 0 && finite(l.Ground.Height) }

// Label adds a line of text centred on at.
func (l *List3) Label(at geom.Vec3, text string, color Color) {
	if finite3(at) {
		l.Labels = append(l.Labels, Label3{narrow3(at), text, color})
	}
}

// Water adds a water, unless there are [MaxWaters] already.
func (l *List3) Water(w Water) {
	w.Up = w.Up.Unit()
	if len(l.Waters) < MaxWaters && w.Up != (geom.Vec3{}) && finite3(w.Vessel.Min, w.Vessel.Max, w.Pivot, w.Up) {
		l.Waters = append(l.Waters, w)
	}
}

// batch returns the batch that takes copies of a model in a colour.
func (l *List3) batch(m *Model, color Color) *Batch {
	key := batchKey{m, color.A < 0xff}
	i, ok := l.batchOf[key]
	if !ok {
		if l.batchOf == nil {
			l.batchOf = map[batchKey]int{}
		}
		i = len(l.Batches)
		l.batchOf[key] = i
		l.Batches = slices.Grow(l.Batches, 1)[:i+1]
		l.Batches[i] = Batch{m, key.translucent, l.Batches[i].Instances[:0]}
	}
	return &l.Batches[i]
}

// extend makes Extent hold a box too.
func (l *List3) extend(box geom.Box) {
	if l.Extent != (geom.Box{}) {
		box = box.Union(l.Extent)
	}
	l.Extent = box
}

func narrow3(v geom.Vec3) Point3 { return Point3{float32(v.X), float32(v.Y), float32(v.Z)} }

func finite3(points ...geom.Vec3) bool {
	for _, p := range points {
		if !finite(p.X) || !finite(p.Y) || !finite(p.Z) {
			return false
		}
	}
	return true
}
