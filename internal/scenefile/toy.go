package scenefile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/linked"
	"github.com/jostle/jostle/splat"
)

// FileToy is a scene of one toy. Reading it opens no other file and makes no
// splats, so that a gallery is quick to list. docs/toy-scenes.md says what each key means.
type FileToy struct {
	Header
	Toy     Toy                `json:"toy"`
	View    View3              `json:"view"`
	Floor   ToyFloor           `json:"floor"`
	Drives  []ToyDrive         `json:"drives" count:"0..1000"`
	Actions []ToyAction        `json:"actions" count:"0..100"`
	Labels  []Label[geom.Vec3] `json:"labels" count:"0..1000"`
}

// Dimensions implements [File].
func (*FileToy) Dimensions() int { return 3 }

// Load reads or builds the splats of the body and the pieces. It is not for several goroutines at once.
func (f *FileToy) Load() error {
	if n := f.Source.Get("toy"); linked.Meshes && n.IsScalar() && isMesh(n.Text, nil) {
		if path, err := f.folder.find(n.Text); err == nil && !splat.Is(path) { // glTF may be either
			f.Toy.Splats = Splats{Keys: n.Under("mesh"), Mesh: n.Text}
			if hasExtension(path, ".stl") {
				f.Toy.Up = SplatAxis(splat.ZUp)
			}
		}
	}
	parts := []*Splats{&f.Toy.Splats}
	for i := range f.Toy.Pieces {
		parts = append(parts, &f.Toy.Pieces[i].Splats)
	}
	for i := range f.Toy.Ropes {
		parts = append(parts, &f.Toy.Ropes[i].Splats)
	}
	for i := range f.Toy.Cloths {
		parts = append(parts, &f.Toy.Cloths[i].Splats)
	}
	return f.LoadSplats(f.coarseness, parts...)
}

func parseToy(root *document.Node, name string, text []byte, folder *folder) (File, error) {
	file := new(FileToy)
	if err := refuseBesideToy(root); err != nil && root.Has("toy") {
		return nil, err
	}
	if err := decode(file, root, name, text, folder); err != nil {
		return nil, err
	}
	return file, nil
}

// refuseBesideToy explains the first key of an ordinary scene that a toy's has.
func refuseBesideToy(root *document.Node) error {
	const alone = "a toy is alone in its world; for that, write a scene with world: {dimensions: 3}"
	why := map[string]string{
		"world":       "a toy makes its own, sized by its radius; see its material, reach and fixed",
		"bodies":      "its bodies are its pieces, which go in toy: {pieces: [...]}",
		"joints":      "each of its pieces has a joint of its own, as in {name: lid, joint: hinge}",
		"soft_bodies": "a toy is made soft by its softness",
		"ropes":       alone, "cloths": alone, "particles": alone, "chains": alone, "springs": alone, "fields": alone, "water": alone,
	}
	for _, item := range root.Items {
		if slices.Contains(document.Keys[Toy](), item.Key) {
			return item.KeyErrorf(`unknown key %q; it goes inside "toy"`, item.Key)
		}
		if reason, ok := why[item.Key]; ok {
			return item.KeyErrorf(`%q cannot go beside "toy": %s`, item.Key, reason)
		}
	}
	return nil
}

// ToyFloor is the ground under a toy.
type ToyFloor struct {
	Color *Color `json:"color"`
}

// Decode implements [document.Decoder].
func (f *ToyFloor) Decode(n *document.Node) error {
	type inFull ToyFloor
	if !n.IsMapping() || n.Has("height") {
		return n.Errorf("a toy's floor is at its base, and takes only a colour, as in {color: slate}")
	}
	return n.Decode((*inFull)(f))
}

// Making is what a toy's body and its pieces have alike.
type Making struct {
	Source *document.Node `json:"-"`
	Splats
	At       geom.Vec3   `json:"at"`
	Rotation Rotation    `json:"rotation"`
	Solid    Some[Solid] `json:"solid"`
	Material Material    `json:"material"`
	Upright  bool        `json:"upright"`
}

// Toy is an object to play with. It may be written as the path of its splats or its mesh.
type Toy struct {
	Making
	Fixed    bool       `json:"fixed"`
	Softness float64    `json:"softness" range:"share"`
	Reach    float64    `json:"reach" range:"1..50"`
	Pieces   []ToyPiece `json:"pieces" count:"0..63"`
	Stretch  float64    `json:"stretch" range:"0..2"`
	Ropes    []ToyRope  `json:"ropes" count:"0..64"`
	Cloths   []ToyCloth `json:"cloths" count:"0..64"`
	Wind     geom.Vec3  `json:"wind" range:"-50..50"`
	Layers   []ToyLayer `json:"layers" count:"0..64"`
	Controls []Control  `json:"controls" count:"0..64"`
}

// Decode implements [document.Decoder].
func (t *Toy) Decode(n *document.Node) error {
	type inFull Toy
	switch {
	case n.IsScalar():
		n = n.Under("splats")
	case !n.IsMapping():
		return n.Want("the path of a splat file, or keys with values, such as {splats: plant.sog}")
	}
	if err := n.Decode((*inFull)(t)); err != nil {
		return err
	}
	parts := 1
	for _, p := range t.Pieces {
		if parts += p.Repeat.Count(); parts > splat.MaxParts {
			return p.Source.Errorf("this takes the toy past the limit of %d pieces", splat.MaxParts-1)
		}
	}
	if !t.Given() && len(t.Pieces)+len(t.Ropes)+len(t.Cloths) == 0 {
		return n.Errorf("needs %s", document.Alternatives(splatSources))
	}
	return cmp.Or(t.checkSplats(), n.OnlyIf(!t.Fixed, "a toy that is not fixed", "upright"))
}

// ToyPiece is a part of a toy that moves by itself, or with Repeat, many. Its region, its
// pivot and its joint are placed with the rest of it.
type ToyPiece struct {
	Name Name `json:"name" need:"yes"`
	Making
	Region ToyRegion  `json:"region"`
	Repeat *Repeat3   `json:"repeat"`
	Parent Name       `json:"parent"`
	Joint  ToyJoint   `json:"joint"`
	Hover  float64    `json:"hover" range:"0..2"`
	Pivot  *geom.Vec3 `json:"pivot"`
	Tune   *Tune      `json:"tune"`
}

// Check wants something to make it of.
func (p *ToyPiece) Check() error {
	n := p.Source
	switch {
	case !p.Given() && p.Region == nil:
		return n.Errorf("needs %s", document.Alternatives(append([]string{"region"}, splatSources...)))
	case strings.Contains(p.Name.Text, "."):
		return p.Name.Source.Errorf("a piece's name can have no dot, which is for the members of a repeat")
	}
	if r := n.Get("repeat"); (r.Has("grid") || r.Has("pyramid")) && !r.Has("spacing") && !p.Given() {
		return r.Errorf("needs spacing, since the piece is only a region")
	}
	if p.Tune != nil {
		return cmp.Or(p.checkSplats(), n.OnlyIf(p.Joint.Type.Travels(), "a piece on a hinge, a slider or a dial", "tune"), CheckDegrees(p.Joint.Type.Turns(), p.Tune.Every))
	}
	return p.checkSplats()
}

// Control is a number that a user sets, for drives to read. It may be written as its name.
type Control struct {
	Source *document.Node `json:"-"`
	Name   Name           `json:"name" need:"yes"`
	Min    float64        `json:"min"`
	Max    float64        `json:"max"`
	Value  *float64       `json:"value"`
	Rate   float64        `json:"rate" range:"0.001..1000"`
}

// Decode implements [document.Decoder].
func (c *Control) Decode(n *document.Node) error {
	type inFull Control
	if c.Source, c.Max = n, 1; n.IsScalar() {
		return c.Name.Decode(n)
	}
	switch err := n.Decode((*inFull)(c)); {
	case err != nil:
		return err
	case c.Min >= c.Max:
		return n.Errorf("needs a min that is less than its max, which is 1 if it is left out")
	case c.Value != nil && (*c.Value < c.Min || *c.Value > c.Max):
		return n.Get("value").Want(document.Range{Min: c.Min, Max: c.Max}.String())
	}
	return nil
}
