package scenefile

import (
	"cmp"
	"slices"
	"sync"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/linked"
	"github.com/jostle/jostle/splat"
)

// maxWorn is the most splats in all copies of a scene's bodies: as many as any page can draw.
const maxWorn = 1 << 22

// Dressing is the part of a [Body3] that has it drawn as splats.
type Dressing struct {
	Capture string  `json:"splats"`
	Kit     Kit     `json:"kit"`
	Detail  float64 `json:"detail" range:"positive"`

	outfits Outfits
}

// Outfits is the run of parts, in the scene's one model, that the copies of a body wear.
type Outfits struct {
	First, Count int
	Origin       geom.Vec3 // the point of each that goes at its body's origin
}

// Outfits returns none for a body that is drawn as its shapes. It follows [File3.Dress].
func (d *Dressing) Outfits() Outfits { return d.outfits }

var dressKeys = []string{"splats", "kit"}

func isDressed(n *document.Node) bool { return slices.ContainsFunc(dressKeys, n.Has) }

// checkDress refuses what splats have no use for. It reports whether they give the body its shape.
func (b *Body3) checkDress() (shapes bool, err error) {
	n := b.Source
	if !isDressed(n) {
		return false, n.OnlyIf(false, "a kit", "detail")
	}
	if n.Has("mesh") {
		return false, n.Get("mesh").Errorf("cannot go with splats here; put it in shapes, for the body to collide as it")
	}
	return !n.Has("shapes") && !slices.ContainsFunc(formKeys3, n.Has), cmp.Or(
		n.AtMostOneOf("splats", "kit", "mix"),
		n.OnlyIf(false, "a body that is drawn as its shapes; a kit's shapes take their own", "color", "finish"),
		n.OnlyIf(n.Has("kit"), "a kit", "detail"),
	)
}

// wardrobe holds the splats of a scene's bodies, which are slow to make.
type wardrobe struct {
	wearers []*Body3
	parts   int

	once  sync.Once
	model *splat.Model
	err   error
}

// reserve sets parts aside for some copies of a body, if it is dressed.
func (w *wardrobe) reserve(t *tally, b *Body3, copies int, advice string) {
	if !isDressed(b.Source) || t.err != nil {
		return
	}
	b.outfits = Outfits{First: w.parts, Count: copies}
	if w.wearers, w.parts = append(w.wearers, b), w.parts+copies; w.parts > splat.MaxParts {
		t.err = b.dress().Errorf("this takes the scene past the limit of %d bodies that are made of splats%s", splat.MaxParts, advice)
	}
}

func (b *Body3) dress() *document.Node { return cmp.Or(b.Source.Get("splats"), b.Source.Get("kit")) }

// Dress returns the splats of all the bodies, with a part for each, or nil if there are none.
// The first call makes them, and gives their hulls to the bodies that have no other shape.
func (f *File3) Dress() (*splat.Model, error) {
	w := &f.wardrobe
	w.once.Do(func() {
		var clouds []splat.Cloud
		var parts []uint8
		for _, b := range w.wearers {
			var cloud splat.Cloud
			if cloud, w.err = f.dress(b); w.err != nil {
				return
			}
			if len(parts)+b.outfits.Count*len(cloud.Splats) > maxWorn {
				w.err = b.dress().Errorf("this takes the scene past the limit of %d splats in all copies of its bodies", maxWorn)
				return
			}
			for range b.outfits.Count {
				parts = append(parts, slices.Repeat([]uint8{uint8(len(clouds))}, len(cloud.Splats))...)
				clouds = append(clouds, cloud)
			}
		}
		if clouds != nil {
			w.model = &splat.Model{Cloud: splat.Join(clouds...), Parts: parts}
		}
	})
	return w.model, w.err
}

func (f *File3) dress(b *Body3) (splat.Cloud, error) {
	if f.folder.needs |= linked.WithDress; !linked.Dress {
		return splat.Cloud{}, linked.ErrAbsent
	}
	source := Splats{Keys: b.Source, File: b.Capture, Kit: b.Kit, Up: b.Up, Size: b.Size, Detail: b.Detail}
	if err := f.LoadSplats(f.coarseness, &source); err != nil {
		return splat.Cloud{}, err
	}
	cloud := source.Cloud()
	shapes, _ := b.checkDress()
	if !shapes && b.Kit != nil {
		return cloud, nil
	}
	hull := cloud.Hull()
	if b.Kit == nil { // a capture's own origin may be anywhere
		b.outfits.Origin = hull.Center
	}
	switch back, solids := b.outfits.Origin.Scale(-1), source.Hulls(); {
	case hull.Points == nil:
		return cloud, b.dress().Errorf("has nothing to see: all of its splats are clear")
	case !shapes:
	case hull.Round && len(solids) <= 1:
		b.Shapes = []Part3{{Source: b.dress(), Form3: Form3{Convex3: Convex3{Sphere: hull.Radius}}, At: hull.Center.Add(back)}}
	case solids == nil:
		b.Shapes = []Part3{{Source: b.dress(), Form3: Form3{Convex3: Convex3{Hull: hull.Points}}, At: back}}
	default:
		for _, points := range solids {
			b.Shapes = append(b.Shapes, Part3{Source: b.dress(), Form3: Form3{Convex3: Convex3{Hull: points}}})
		}
	}
	return cloud, nil
}
