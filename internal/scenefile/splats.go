package scenefile

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/linked"
	"github.com/jostle/jostle/internal/sculpt"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/splat/kit"
)

// Splats is the keys that say what splats a thing is made of: a file of them, a mesh, or a kit.
// Decoding it is cheap. [Header.LoadSplats] does the work.
type Splats struct {
	Keys *document.Node `json:"-"`
	File string         `json:"splats"`
	Mesh string         `json:"mesh"`
	Kit  Kit            `json:"kit"`

	Up      SplatAxis `json:"up"`
	Size    Size      `json:"size"`
	Detail  float64   `json:"detail" range:"positive"`
	Spacing float64   `json:"spacing" range:"positive"`
	Painting

	made *made
}

// made is what all the [Splats] that say the same have in common.
type made struct {
	shape  kit.Shape
	solids []solid
	cloud  splat.Cloud
	once   sync.Once
	hulls  [][]geom.Vec3
}

// A solid is a shape that collides, and the places of its copies.
type solid struct {
	shape  kit.Shape
	stamps []stamp
}

var (
	splatSources = []string{"splats", "mesh", "kit"}
	splatKeys    = append([]string{"up", "size", "detail", "spacing", "color", "finish", "opacity"}, splatSources...)
)

// Given reports whether there are any splats.
func (s *Splats) Given() bool { return s.File != "" || slices.ContainsFunc(splatSources, s.Keys.Has) }

// Cloud returns the splats, once they are loaded. It may be shared, and must not be changed.
func (s *Splats) Cloud() splat.Cloud { return cmp.Or(s.made, &made{}).cloud }

// Hulls returns the points of each convex solid of a kit, once it is loaded. A file and a mesh have none.
func (s *Splats) Hulls() [][]geom.Vec3 {
	m := cmp.Or(s.made, &made{})
	m.once.Do(m.findHulls)
	return m.hulls
}

// checkSplats wants at most one source, with the keys that go with it.
func (s *Splats) checkSplats() error {
	n := s.Keys
	return cmp.Or(
		s.Up.checkForMesh(n),
		n.AtMostOneOf(splatSources...),
		n.OnlyIf(n.Has("splats") || n.Has("mesh"), "a file of splats or a mesh", "up", "size"),
		n.OnlyIf(n.Has("kit") || n.Has("mesh"), "a kit or a mesh", "detail", "spacing", "color", "finish", "opacity"),
	)
}

// SplatAxis says which way is up in a file of splats.
type SplatAxis splat.Axis

// SplatAxes has the words for a [SplatAxis].
var SplatAxes = []string{"y", "-y", "z", "-z", "x", "-x", "auto"}

// Decode implements [document.Decoder].
func (a *SplatAxis) Decode(n *document.Node) error {
	if _, err := n.Choose(SplatAxes); err != nil {
		return err
	}
	return (*splat.Axis)(a).UnmarshalText([]byte(n.Text))
}

// checkForMesh refuses an axis that no mesh has up, if there is a mesh at n.
func (a SplatAxis) checkForMesh(n *document.Node) error {
	if n.Has("mesh") && a != 0 && a != SplatAxis(splat.YUp) && a != SplatAxis(splat.ZUp) {
		return n.Get("up").Want("y or z, for a mesh")
	}
	return nil
}

// LoadSplats reads or builds the splats of all the parts of one object. They share a fineness, which
// a coarseness above 1 lessens, and parts that say the same are made once. It is not for several goroutines at once.
func (h *Header) LoadSplats(coarseness float64, parts ...*Splats) error {
	var distinct []*Splats
	var all geom.Box
	b, known := shaper{folder: h.folder}, map[string]*made{}
	for _, s := range parts {
		if !s.Given() {
			continue
		}
		if err := s.checkSplats(); err != nil {
			return err
		}
		key := s.fingerprint()
		if s.made = known[key]; s.made == nil {
			s.made = b.make(s)
			known[key], distinct = s.made, append(distinct, s)
		}
		if b.err != nil {
			return b.err
		}
		if size := s.made.shape.Bounds().Size(); size != (geom.Vec3{}) {
			all = cmp.Or(all, s.made.shape.Bounds()).Union(s.made.shape.Bounds())
		}
	}

	return h.fill(distinct, kit.Box(all.Size(), 0).Detail(), max(coarseness, 1))
}

// fill gives each of some distinct splats its cloud, a few at a time. The first to fail, in their order, is the one reported.
func (h *Header) fill(distinct []*Splats, detail, coarseness float64) error {
	flakes := 0
	for batch := range slices.Chunk(distinct, min(runtime.GOMAXPROCS(0), 4)) {
		var group sync.WaitGroup
		errs := make([]error, len(batch))
		for i, s := range batch {
			if s.isFile() {
				errs[i] = s.read(h.folder)
			} else {
				group.Go(func() {
					errs[i] = s.build(kit.Options{Detail: cmp.Or(s.Detail, detail) * coarseness, Spacing: s.Spacing * coarseness})
				})
			}
		}
		group.Wait()
		for i, s := range batch {
			if errs[i] != nil {
				return blameKit(s.source(), errs[i])
			}
			if !s.isFile() {
				flakes += len(s.made.cloud.Splats)
			}
			if flakes > sculpt.MaxSites {
				return s.source().Errorf("this takes the kits past the limit of %d splats", sculpt.MaxSites)
			}
		}
	}
	return nil
}

func (s *Splats) isFile() bool { return s.File != "" || s.Keys.Has("splats") }

// source returns the value that gives the splats.
func (s *Splats) source() *document.Node {
	return cmp.Or(s.Keys.Get("splats"), s.Keys.Get("mesh"), s.Keys.Get("kit"), s.Keys)
}

// fingerprint returns a text that is the same only for splats that are written the same.
func (s *Splats) fingerprint() string {
	var text strings.Builder
	var write func(n *document.Node)
	write = func(n *document.Node) {
		fmt.Fprintf(&text, "%q%q%d", n.Key, n.Text, len(n.Items))
		for _, item := range n.Items {
			write(item)
		}
	}
	for _, key := range splatKeys {
		if n := s.Keys.Get(key); n != nil {
			write(n)
		}
	}
	return text.String() + s.File
}

// make returns the shape of a kit or a mesh, not yet built.
func (b *shaper) make(s *Splats) *made {
	const mostSolids = 256
	m, solids := new(made), 0
	if n := s.Keys.Get("mesh"); n != nil {
		m.shape = b.mesh(n, s.Up == SplatAxis(splat.ZUp), s.Size)
	} else {
		m.shape = b.join(s.Kit, s.Painting, func(k *KitShape, one kit.Shape) {
			if k.Solid != nil && !*k.Solid {
				return
			}
			stamps := k.stamps(one)
			m.solids = append(m.solids, solid{one, stamps})
			if solids += len(stamps); solids > mostSolids {
				b.err = k.Source.Errorf("this takes the kit past the limit of %d solid shapes; give trim solid: false", mostSolids)
			}
		})
	}
	m.shape = m.shape.Paint(s.paint())
	b.note(s.source(), m.shape.Err())
	return m
}

func (s *Splats) build(o kit.Options) (err error) {
	m := s.made
	if m.cloud, err = m.shape.Build(o); err != nil {
		return err
	} else if len(m.cloud.Splats) == 0 {
		return fmt.Errorf("nothing of it shows at a detail of %.3g", o.Detail)
	}
	return nil
}

// findHulls is slow, and a thing that is given some other solid has no need of it.
func (m *made) findHulls() {
	for _, solid := range m.solids {
		points := solid.shape.Hull()
		for i := 0; points != nil && i < len(solid.stamps); i++ {
			p := solid.stamps[i]
			m.hulls = append(m.hulls, geom.Mesh{Points: points}.Rotate(p.Rotation).Translate(p.At).Scale(p.flip.X, p.flip.Y, p.flip.Z).Points)
		}
	}
}

func (s *Splats) read(f *folder) error {
	if f.needs |= linked.WithSplats; !linked.Splats {
		return linked.ErrAbsent
	}
	path, err := f.find(s.File)
	if err != nil {
		return err
	}
	found, err := splat.Inspect(path, splat.Options{Up: splat.Axis(s.Up)})
	f.assets[s.File] = asset{path, found.Beside}
	f.loader.noteBeside(path, found.Beside)
	f.needs |= map[string]linked.Set{"sog": linked.WithSOG, "spz": linked.WithZstd}[found.Format]
	cloud := found.Cloud
	if size := cloud.Bounds().Size(); s.Size > 0 && size != (geom.Vec3{}) {
		scale := float64(s.Size) / max(size.X, size.Y, size.Z)
		cloud = cloud.Scale(scale, scale, scale)
	}
	s.made.cloud = cloud
	return err
}
