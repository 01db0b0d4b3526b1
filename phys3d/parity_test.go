package phys3d_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/phys2d"
	. "github.com/jostle/jostle/phys3d"
)

// Someone who knows one world should know the other. Each pair lists the words that have a meaning in only one.
func TestTheWorldsHaveTheSameWords(t *testing.T) {
	for _, pair := range []struct {
		flat, solid   any
		planar, space string
	}{
		{new(phys2d.World), new(World), "AddLattice AddSoftPieces Lattice Lattices", "PickRay"},
		{phys2d.Body{}, Body{}, "Angle SetAngle Shatter", "Material Rotation SetMaterial SetRotation"},
		{phys2d.Particle{}, Particle{}, "Lattice", ""},
		{
			phys2d.SoftBody{}, SoftBody{},
			"AppendOutline Area Bend Outline RestArea SetBend SetRestArea Shatter",
			"AppendSurface Damping RestVolume SetDamping SetRestVolume Surface Volume",
		},
		{phys2d.Cloth{}, Cloth{}, "", "AppendSurface Surface"},
		{phys2d.Rope{}, Rope{}, "", ""},
		{phys2d.Spring{}, Spring{}, "", ""},
		{phys2d.Joint{}, Joint{}, "", "Cone SetCone Swing"},
		{phys2d.Grab{}, Grab{}, "", ""},
		{phys2d.Field{}, Field{}, "", ""},
		{phys2d.Water{}, Water{}, "", ""},
		{phys2d.Anchor{}, Anchor{}, "", ""},
		{phys2d.Shape{}, Shape{}, "Area Outline", "Volume"},
		{phys2d.Config{}, Config{}, "", ""},
		{phys2d.BodyDef{}, BodyDef{}, "Angle", "Material Rotation"},
		{phys2d.PartDef{}, PartDef{}, "", ""},
		{phys2d.ParticleDef{}, ParticleDef{}, "", ""},
		{phys2d.SoftBodyDef{}, SoftBodyDef{}, "Angle Bend", "Damping Rotation"},
		{phys2d.ClothDef{}, ClothDef{}, "To", "Across AirDensity Along Bend Damping Friction InnerDamping SelfCollision"},
		{phys2d.RopeDef{}, RopeDef{}, "", "Beads Bend"},
		{phys2d.JointDef{}, JointDef{}, "", "Axle Cone"},
		{phys2d.FieldDef{}, FieldDef{}, "", ""},
		{phys2d.WaterDef{}, WaterDef{}, "", ""},
		{phys2d.Events{}, Events{}, "", ""},
		{phys2d.Hit{}, Hit{}, "", "Cloth"},
		{phys2d.Contact{}, Contact{}, "", ""},
		{phys2d.CastHit{}, CastHit{}, "", ""},
	} {
		if got := only(pair.flat, pair.solid); got != pair.planar {
			t.Errorf("only %T has %q, want %q", pair.flat, got, pair.planar)
		}
		if got := only(pair.solid, pair.flat); got != pair.space {
			t.Errorf("only %T has %q, want %q", pair.solid, got, pair.space)
		}
	}
}

// only lists the methods and fields that a has and b lacks.
func only(a, b any) string {
	others := words(b)
	return strings.Join(slices.DeleteFunc(words(a), func(word string) bool { return slices.Contains(others, word) }), " ")
}

func words(v any) (all []string) {
	t := reflect.TypeOf(v)
	for method := range t.Methods() {
		all = append(all, method.Name)
	}
	if t.Kind() == reflect.Struct {
		for _, field := range reflect.VisibleFields(t) {
			if field.IsExported() {
				all = append(all, field.Name)
			}
		}
	}
	slices.Sort(all)
	return all
}
