package toystage

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/toy"
)

func (p *plan) addBody(def *toy.Def) error {
	spec := &scenefile.ToyPiece{Name: scenefile.Name{Text: toy.BodyName}, Making: p.file.Toy.Making}
	copies, err := p.cast(spec)
	if err == nil {
		body := copies[0]
		def.Splats, def.Solid, def.Material, def.Upright = body.Splats, body.Solid, body.Material, body.Upright
	}
	return err
}

func (p *plan) addPieces(def *toy.Def, spec *scenefile.ToyPiece) error {
	parents, err := p.parentsOf(spec)
	if err != nil {
		return err
	}
	copies, err := p.cast(spec)
	for i, piece := range copies {
		piece.Parent = parents[i%len(parents)].Name()
		def.Pieces = append(def.Pieces, piece)
	}
	return err
}

// parentsOf returns the parent of all an entry's copies, or of each.
func (p *plan) parentsOf(spec *scenefile.ToyPiece) ([]*role, error) {
	if spec.Parent.Text == "" {
		return p.roles[:1], nil
	}
	g, err := p.names.Find(spec.Parent)
	switch {
	case err != nil && slices.ContainsFunc(p.file.Toy.Pieces, func(other scenefile.ToyPiece) bool { return other.Name.Text == spec.Parent.Text }):
		return nil, spec.Parent.Source.Errorf("%q must come before the pieces that are on it", spec.Parent.Text)
	case err != nil:
		return nil, err
	case len(g.Things) == spec.Repeat.Count():
		return stage.Among[*role](g.Things), nil
	}
	one, err := stage.FindOne[*role](&p.names, spec.Parent, "a piece")
	return []*role{one}, err
}

// cast gives each copy of an entry a role and a name, and returns them as pieces with no parents.
func (p *plan) cast(spec *scenefile.ToyPiece) ([]toy.Piece, error) {
	cloud := spec.Cloud()
	solid, err := p.solidOf(spec)
	if err != nil {
		return nil, err
	}
	region, err := regionOf(spec.Region)
	if err != nil {
		return nil, err
	}

	var size geom.Vec3
	if spec.Repeat != nil {
		size = cloud.Rotate(spec.Rotation.Rotation).Bounds().Size()
	}
	first := len(p.roles)
	for _, place := range spec.Repeat.Places(spec.At, size) {
		pose := phys3d.Pose{Position: place.At, Rotation: spec.Rotation.Then(place.Rotation)}
		p.roles = append(p.roles, &role{spec: spec, index: len(p.roles), place: pose})
	}
	if err := p.names.Enrol(spec.Name, stage.Group{Things: stage.Things(p.roles[first:]), Numbered: spec.Repeat != nil}); err != nil {
		return nil, err
	}

	var copies []toy.Piece
	for _, r := range p.roles[first:] {
		piece := toy.Piece{
			Name: r.Name(), Splats: placed(cloud, r.place), Joint: r.joint(),
			Material: spec.Material.Material, Upright: spec.Upright, Hover: spec.Hover,
		}
		if solid != nil {
			piece.Solid = phys3d.Compound(solid...).Rotated(r.place.Rotation).At(r.place.Position)
		}
		if region != nil {
			piece.Region = func(at geom.Vec3) bool { return region.contains(r.place.ToLocal(at)) }
		}
		copies = append(copies, piece)
	}
	return copies, nil
}

// placed returns a cloud in a place. It copies a capture only if it must.
func placed(c splat.Cloud, place phys3d.Pose) splat.Cloud {
	if _, angle := place.Rotation.AxisAngle(); angle != 0 {
		c = c.Rotate(place.Rotation)
	}
	if place.Position != (geom.Vec3{}) {
		c = c.Translate(place.Position)
	}
	return c
}

func (r *role) joint() toy.JointDef {
	spec := &r.spec.Joint
	j := toy.JointDef{
		Kind: toy.JointKind(spec.Type), Axis: r.place.Rotation.Rotate(spec.Axis), Start: spec.Start.Value,
		Spring: stage.SpringOf(spec.Spring), Friction: stage.Optional(spec.Friction), Drag: stage.Optional(spec.Drag),
		Detents: spec.Detents, Stick: spec.Stick, ComesOut: spec.ComesOut,
	}
	if spec.At != nil {
		j.At = toy.SomePoint(r.place.ToWorld(*spec.At))
	}
	if spec.Axis == (geom.Vec3{}) && (j.Kind == toy.Slider || j.Kind == toy.Dial) {
		j.Axis = r.place.Rotation.Rotate(geom.Vec3{Y: 1})
	}
	if spec.Limits != nil {
		j.Limits = phys3d.Limits{Min: spec.Limits[0].Value, Max: spec.Limits[1].Value}
	}
	return j
}
