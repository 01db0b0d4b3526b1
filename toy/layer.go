package toy

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/vet"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat"
)

// Layer is a dial that turns whichever pieces are in it at the time, as a face of a puzzle
// cube does, and leaves them at a detent. It takes only pieces that have a [Weld] to the
// body. Two layers that share a piece never turn at once.
//
// A drag on a piece turns the layer that moves it most nearly that way, or of several such
// the first. But unless the toy is Fixed, a piece that only ever spins on the spot picks it up.
type Layer struct {
	// Name is for [Toy.TurnLayer]. It may be empty.
	Name string
	// At is a point of its axis, on the body as that was made.
	At geom.Vec3
	// Axis is what it turns anticlockwise about. Zero means +y.
	Axis geom.Vec3
	// Region reports whether a piece is in the layer, by where on the body its middle is. Nil
	// takes them all. The Contains method of a [phys3d.Shape] is a region.
	Region func(center geom.Vec3) bool
	// Detents is the number of places in each turn where it comes to rest, up to 360. Zero means 4.
	Detents int
	// Handles names the pieces by which a hand can turn it. Empty means any.
	Handles []string
}

const (
	mostLayers = 64
	mostPlaces = 720 // of one piece
)

// A pieceSet has a bit for the index of each of its pieces.
type pieceSet uint64

func (p *part) bit() pieceSet { return 1 << p.index }

type layer struct {
	Layer
	handles pieceSet
	ends    [2]float64 // how far along its axis the pieces of all layers reach

	swing
}

// apart returns the angle from one detent to the next.
func (l *layer) apart() float64 { return 2 * math.Pi / float64(l.Detents) }

func (l *layer) pose(angle float64) splat.PartPose {
	return splat.PartPose{Rotation: geom.Turn(l.Axis, angle), Pivot: l.At}
}

// A place is somewhere that layers can leave a piece. All are listed beforehand, so a piece's
// state is a whole number, and no number of turns can make it drift.
type place struct {
	pose splat.PartPose
	next []int // for each layer, where a turn of one detent leads, or outside
}

const outside = -1

// A rider is what a piece knows of the layers.
type rider struct {
	places []place // with home first, or none if it is in no layer
	roams  bool    // whether its middle ever moves

	place      int
	pose, left splat.PartPose // on the body: now, and when it set off home
}

func (r *rider) in(layer int) bool {
	return r.places != nil && r.places[r.place].next[layer] != outside
}

// fitLayers checks the layers, and finds where they can take each piece.
func (t *Toy) fitLayers() error {
	c := vet.Check{Package: "toy", Call: "New"}
	if n := len(t.def.Layers); n > mostLayers {
		c.Fail("the number of layers", n, fmt.Sprintf("at most %d", mostLayers))
		return c.Err
	}
	for i, def := range t.def.Layers {
		c.Call = "New: " + def.title(i)
		t.layers = append(t.layers, t.newLayer(&c, def))
	}
	if c.Failed || t.layers == nil {
		return c.Err
	}

	var solids []phys3d.Shape
	for _, p := range t.parts[1:] {
		if p.Joint.Kind != Weld || p.parent.index != 0 {
			continue
		}
		if err := t.findPlaces(p); err != nil {
			return fmt.Errorf("toy: New: %s: %w", p.title(), err)
		}
		if p.rider.places != nil {
			solids = append(solids, p.Solid)
		}
	}
	for i := range t.layers {
		l := &t.layers[i]
		if t.piecesIn(i) == 0 {
			return fmt.Errorf("toy: New: %s: it holds the middle of no piece that is welded to the body", l.title(i))
		}
		box := phys3d.Compound(solids...).Bounds(phys3d.Pose{Rotation: geom.TurnBetween(l.Axis, up)})
		l.ends = [2]float64{box.Min.Y, box.Max.Y}
	}
	return nil
}

func (l *Layer) title(index int) string { return title("layer", l.Name, index) }

func (t *Toy) newLayer(c *vet.Check, def Layer) layer {
	if t.layerNamed(def.Name) >= 0 {
		c.Fail("Name", "taken", "one that no other layer has")
	}
	if !fit(def.At) {
		c.Fail("At", def.At, vet.FitWanted)
	}
	if !fit(def.Axis) {
		c.Fail("Axis", def.Axis, vet.FitWanted)
	}
	def.Axis, def.Detents = cmp.Or(def.Axis.Unit(), up), cmp.Or(vet.UpTo(c, "Detents", def.Detents, 360), 4)

	l := layer{Layer: def}
	for _, name := range def.Handles {
		if p := t.named[name]; p != nil {
			l.handles |= p.bit()
		} else {
			c.Fail("a handle", fmt.Sprintf("%q", name), "the name of a piece")
		}
	}
	l.handles = cmp.Or(l.handles, ^pieceSet(0))
	return l
}

// layerNamed returns the index of a layer, or -1.
func (t *Toy) layerNamed(name string) int {
	return slices.IndexFunc(t.layers, func(l layer) bool { return l.Name == name && name != "" })
}

// findPlaces turns a piece by every layer that holds it, from every place that this leads to.
func (t *Toy) findPlaces(p *part) error {
	places := []place{{pose: splat.PartPose{Pivot: p.center}}}
	for from := 0; from < len(places); from++ {
		for i := range t.layers {
			l, pose, to := &t.layers[i], places[from].pose, outside
			if l.holds(pose.Move(p.center)) {
				if pose = pose.Then(l.pose(l.apart())); !l.holds(pose.Move(p.center)) {
					return fmt.Errorf("%s turns it out of that layer's region; want a region that goes all round the axis", l.title(i))
				}
				if to = slices.IndexFunc(places, func(q place) bool { return t.samePlace(q.pose, pose) }); to < 0 {
					to, places = len(places), append(places, place{pose: pose})
				}
				p.rider.places = places
				p.rider.roams = p.rider.roams || pose.Offset.Len() > p.size/4
			}
			places[from].next = append(places[from].next, to)
		}
		if len(places) > mostPlaces {
			return fmt.Errorf("the layers take it to over %d places; want axes and detents that bring pieces back into line", mostPlaces)
		}
	}
	return nil
}

func (l *layer) holds(center geom.Vec3) bool { return l.Region == nil || l.Region(center) }

// samePlace compares two poses about one pivot, loosely enough for axes that are typed to four figures.
func (t *Toy) samePlace(a, b splat.PartPose) bool {
	const radii, halfAngle = 0.01, 0.004
	if a.Offset.Dist(b.Offset) > t.radii(radii) {
		return false
	}
	r := a.Rotation.Inverse().Then(b.Rotation)
	return geom.V3(r.X, r.Y, r.Z).Len() < halfAngle
}

// piecesIn returns those that a layer holds now, or will once all that turn have come to rest.
func (t *Toy) piecesIn(layer int) (set pieceSet) {
	for _, p := range t.parts {
		if p.rider.in(layer) {
			set |= p.bit()
		}
	}
	return set
}
