package toystage

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/toy"
)

// A softRole is a rope or a cloth of the toy, as the file has it.
type softRole struct {
	inert
	stage.Named
	source *document.Node
	place  phys3d.Pose
}

// addSofts adds the cloths and then the ropes, which may be tied to those.
func (p *plan) addSofts(def *toy.Def) error {
	spec := &p.file.Toy
	def.Stretch, def.Wind = spec.Stretch, spec.Wind
	for i := range spec.Cloths {
		if err := p.addCloths(def, &spec.Cloths[i]); err != nil {
			return err
		}
	}
	for i := range spec.Ropes {
		if err := p.addRopes(def, &spec.Ropes[i]); err != nil {
			return err
		}
	}
	return nil
}

func (p *plan) addRopes(def *toy.Def, spec *scenefile.ToyRope) error {
	from, err := p.tiedTo(spec.From, spec.Repeat.Count())
	if err != nil {
		return err
	}
	to, err := p.tiedTo(spec.To, spec.Repeat.Count())
	if err != nil {
		return err
	}
	copies, err := p.castSoft(&spec.ToySoft)
	for i, r := range copies {
		rope := toy.RopeDef{
			Name: r.Name(), Path: r.points(spec.Points()...), Splats: placed(spec.Cloud(), r.place), Fabric: fabricOf(&spec.ToySoft),
			From: from[i%len(from)], To: to[i%len(to)], Links: spec.Links, Radius: spec.Radius,
		}
		if s := spec.Spool; s != nil {
			rope.Spool = toy.Spool{Radius: s.Radius, Axis: r.place.Rotation.Rotate(cmp.Or(s.Axis, geom.Vec3{Z: 1}))}
		}
		def.Ropes = append(def.Ropes, rope)
	}
	return err
}

func (p *plan) addCloths(def *toy.Def, spec *scenefile.ToyCloth) error {
	copies, err := p.castSoft(&spec.ToySoft)
	for i, r := range copies {
		cloth := toy.ClothDef{
			Name: r.Name(), Corners: [4]geom.Vec3(r.points(spec.Corners...)), Splats: placed(spec.Cloud(), r.place),
			Columns: spec.Columns, Rows: spec.Rows, Fabric: fabricOf(&spec.ToySoft),
		}
		for _, tie := range spec.Ties {
			to, err := p.tiedTo(tie.To, len(copies))
			if err != nil {
				return err
			}
			along := tie.Along
			if tie.At != nil {
				along = []geom.Vec3{*tie.At}
			}
			cloth.Ties = append(cloth.Ties, toy.Tie{To: to[i%len(to)], Along: r.points(along...)})
		}
		def.Cloths = append(def.Cloths, cloth)
	}
	return err
}

func fabricOf(spec *scenefile.ToySoft) toy.Fabric {
	return toy.Fabric{Bend: spec.Bend, Memory: spec.Memory, Stretch: spec.Stretch, Snap: spec.Snap, Peel: spec.Peel}
}

// castSoft gives each copy of an entry a role and a name.
func (p *plan) castSoft(spec *scenefile.ToySoft) (copies []*softRole, err error) {
	for _, place := range spec.Repeat.Places(spec.At, geom.Vec3{}) {
		copies = append(copies, &softRole{source: spec.Source, place: phys3d.Pose{Position: place.At, Rotation: spec.Rotation.Then(place.Rotation)}})
	}
	return copies, p.names.Enrol(spec.Name, stage.Group{Things: stage.Things(copies), Numbered: spec.Repeat != nil})
}

// points returns some of the entry's own points as the toy's.
func (r *softRole) points(own ...geom.Vec3) (points []geom.Vec3) {
	for _, p := range own {
		points = append(points, r.place.ToWorld(p))
	}
	return points
}

// tiedTo returns the toy's name for what all an entry's copies are tied to, or for what each is.
func (p *plan) tiedTo(name scenefile.Name, copies int) (names []string, err error) {
	type named interface {
		stage.Thing
		Name() string
	}
	if name.Text == "" || name.Text == toy.Air {
		return []string{name.Text}, nil
	}
	g, err := p.names.Find(name)
	switch {
	case err != nil:
		return nil, err
	case len(g.Things) != copies:
		one, err := stage.FindOne[named](&p.names, name, "a part, a cloth or a rope")
		if err != nil {
			return nil, err
		}
		return []string{one.Name()}, nil
	}
	for _, each := range stage.Among[named](g.Things) {
		names = append(names, each.Name())
	}
	return names, nil
}

// blameSoft restates what [toy.New] says of a rope or a cloth as an error at a place in the file, and returns nil for any other.
func (p *plan) blameSoft(err error) error {
	for _, kind := range []string{"rope", "cloth"} {
		if name, what, ok := cutName(complaint(err), kind); ok {
			if r, err := stage.FindOne[*softRole](&p.names, scenefile.Name{Text: name, Source: p.file.Toy.Source}, "a rope"); err == nil {
				return r.source.Errorf("%s", what)
			}
		}
	}
	return nil
}
