package schema

import (
	"reflect"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/material"
)

const (
	degrees = `^[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)? *deg$`
	hex     = `^#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$`
	note    = `[A-Ga-g][#b]?[2-7]`
	beat    = `(` + note + `(\+` + note + `){0,3}|-|\|)`
	tune    = `^\s*` + beat + `(\s+` + beat + `)*\s*$`

	endless = document.Largest
)

// forms returns the ways to write a type that reads itself. A test holds each to the type's Decode.
func (b *builder) forms(t reflect.Type) schema {
	field := func(name string) schema {
		f, _ := t.FieldByName(name)
		return b.of(f.Type)
	}
	switch bareName(t) {
	case "Some":
		return either(b.of(t.Elem()), list(b.of(t.Elem()), 0, endless))
	case "Name":
		return schema{Type: text.Type, MinLength: 1, MaxLength: scenefile.MaxName}
	case "Key":
		return either(schema{Enum: scenefile.KeyNames}, schema{Type: "string", Pattern: `^\S$`}, number(document.Range{Max: 9, Whole: true}))
	case "Color":
		return either(schema{Enum: display.ColorNames()}, schema{Type: "string", Pattern: hex})
	case "Notes":
		return schema{Type: "string", Pattern: tune}
	case "SplatAxis":
		return schema{Enum: scenefile.SplatAxes}

	case "Size":
		return number(document.Positive)
	case "Girth":
		return number(document.Size)
	case "Factors":
		return either(number(document.Positive), of[geom.Vec3](b))
	case "Rod":
		return list(number(document.Positive), 3, 3)
	case "Rings":
		ring := list(of[geom.Vec2](b), 3, endless)
		return either(ring, list(ring, 1, endless))

	case "Angle", "Amount":
		s := number(document.Any)
		s.Type, s.Pattern = []string{"number", "string"}, degrees
		return s
	case "Angles":
		none := schema{Type: "string", Pattern: `^0 *deg$`}
		return either(b.mapping(reflect.TypeFor[scenefile.EachAxis]()), list(of[scenefile.Angle](b), 3, 3), schema{Const: 0}, none)
	case "Rotation":
		return either(of[scenefile.Angles](b), of[scenefile.AboutAxis](b), list(number(document.Any), 4, 4))

	case "Material":
		var presets schema
		for _, p := range material.Presets() {
			presets.Enum = append(presets.Enum, p.Name)
		}
		inFull := b.mapping(reflect.TypeFor[scenefile.MaterialKeys]())
		inFull.Properties["preset"] = schema{Description: inFull.Properties["preset"].Description, Enum: presets.Enum}
		return either(presets, inFull)
	case "Pin":
		return either(field("At"), field("Area"))
	case "End":
		return either(field("Body"), field("At"), b.mapping(t))
	case "Floor":
		return either(field("Height"), b.mapping(t))
	case "Pattern":
		return either(of[scenefile.Color](b), b.mapping(t))
	case "Toy":
		return either(text, b.mapping(t))
	case "Picture":
		return either(schema{Type: text.Type, MinLength: 1}, b.mapping(t))
	case "ToyJoint":
		return either(field("Type"), b.mapping(t))
	case "Control":
		return either(field("Name"), b.mapping(t))
	case "ToyFloor":
		return b.mapping(t)
	}
	b.lacks = append(b.lacks, "forms.go needs a case for "+bareName(t))
	return schema{}
}

// unread has what is known of the keys that a struct receives unread.
var unread = map[string]schema{
	"set":   {Type: "object"},
	"cycle": {Type: "object"},
	"home":  {Const: true},
}
