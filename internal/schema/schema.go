// Package schema makes the JSON Schema of scene files, for editors, from the structs of package scenefile.
//
// The schema knows each key by itself: its type, its range, and whether it is needed. Rules that
// span keys, and names that refer to other entries, are left to the reader of scenes.
package schema

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
)

// JSON returns the schema. It is of draft 7, which editors know best.
func JSON() []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(newBuilder().scene()) // plain data cannot fail
	return text.Bytes()
}

// A schema is a JSON Schema, or a part of one.
type schema struct {
	Dialect     string `json:"$schema,omitzero"`
	Title       string `json:"title,omitzero"`
	Description string `json:"description,omitzero"`
	Ref         string `json:"$ref,omitzero"`

	Type      any      `json:"type,omitzero"` // a name, or a list of them
	Const     any      `json:"const,omitzero"`
	Enum      []string `json:"enum,omitzero"`
	Pattern   string   `json:"pattern,omitzero"`
	MinLength int      `json:"minLength,omitzero"`
	MaxLength int      `json:"maxLength,omitzero"`
	Minimum   *float64 `json:"minimum,omitzero"`
	Maximum   *float64 `json:"maximum,omitzero"`

	Items    *schema `json:"items,omitzero"`
	MinItems int     `json:"minItems,omitzero"`
	MaxItems int     `json:"maxItems,omitzero"`

	Required   []string          `json:"required,omitzero"`
	Properties map[string]schema `json:"properties,omitzero"`
	OtherKeys  *bool             `json:"additionalProperties,omitzero"`

	AnyOf []schema `json:"anyOf,omitzero"`
	If    *schema  `json:"if,omitzero"`
	Then  *schema  `json:"then,omitzero"`
	Else  *schema  `json:"else,omitzero"`

	Definitions map[string]schema `json:"definitions,omitzero"`
}

// A builder makes the schemas of types, and defines each named one once.
type builder struct {
	definitions map[string]schema
	types       map[string]reflect.Type // of the definitions
	meanings    meanings
	lacks       []string // what this package must yet be told, for a test to report
}

func newBuilder() *builder {
	return &builder{definitions: map[string]schema{}, types: map[string]reflect.Type{}, meanings: readMeanings()}
}

// scene tells the three kinds of file apart as [scenefile.Parse] does.
func (b *builder) scene() schema {
	has := func(key string, value schema) schema {
		return schema{Type: "object", Required: []string{key}, Properties: map[string]schema{key: value}}
	}
	return schema{
		Dialect:     "http://json-schema.org/draft-07/schema#",
		Title:       "Jostle scene",
		Description: "A scene in 2D; in 3D, if it has world: {dimensions: 3}; or of one toy, if it has toy.",
		Type:        "object",
		Properties:  map[string]schema{"toy": {Description: b.meanings[place{"FileToy", "toy"}].text}}, // to be offered in an empty file
		If:          new(has("toy", schema{})),
		Then:        new(of[scenefile.FileToy](b)),
		Else: &schema{
			If:   new(has("world", has("dimensions", schema{Const: 3}))),
			Then: new(of[scenefile.File3](b)),
			Else: new(of[scenefile.File2](b)),
		},
		Definitions: b.definitions,
	}
}

func of[T any](b *builder) schema { return b.of(reflect.TypeFor[T]()) }

var qualifiers = regexp.MustCompile(`[\w./-]*\.|[][,]`)

// of returns the schema of a type that no tag limits. For a named type, that is a reference.
func (b *builder) of(t reflect.Type) schema {
	if t.PkgPath() == "" {
		return b.spell(t, document.Any, document.Size)
	}
	name := qualifiers.ReplaceAllString(t.Name(), "")
	if b.types[name] == nil {
		b.types[name] = t // first, since a type may hold itself
		b.definitions[name] = b.spell(t, document.Any, document.Size)
	}
	return schema{Ref: "#/definitions/" + name}
}

// limited returns the schema of a type, with the range of its numbers and of its length.
func (b *builder) limited(t reflect.Type, numbers, count document.Range) schema {
	if numbers == document.Any && count == document.Size {
		return b.of(t)
	}
	return b.spell(t, numbers, count)
}

// spell follows [document.Node.Decode], case by case.
func (b *builder) spell(t reflect.Type, numbers, count document.Range) schema {
	switch target := reflect.New(t).Interface().(type) {
	case *document.Node:
		return schema{}
	case document.Decoder:
		return b.forms(t)
	case document.Choice:
		return schema{Enum: target.Words()}
	case *string:
		return text
	case *bool:
		return schema{Type: "boolean"}
	case *float64:
		return number(numbers)
	case *int:
		numbers.Whole = true
		return number(numbers)
	case *geom.Vec2:
		return list(number(numbers), 2, 2)
	case *geom.Vec3:
		return list(number(numbers), 3, 3)
	}
	switch t.Kind() {
	case reflect.Pointer:
		return b.limited(t.Elem(), numbers, count)
	case reflect.Array:
		return list(b.limited(t.Elem(), numbers, document.Size), t.Len(), t.Len())
	case reflect.Slice:
		s := list(b.limited(t.Elem(), numbers, document.Size), int(count.Min), int(count.Max))
		return s.orBlank(s.MinItems == 0)
	}
	s := b.mapping(t)
	return s.orBlank(s.Required == nil)
}

// mapping returns the schema of a struct's keys.
func (b *builder) mapping(t reflect.Type) schema {
	s := schema{Type: "object", Properties: map[string]schema{}, OtherKeys: new(false)}
	for _, f := range document.Fields(t) {
		value := b.limited(t.FieldByIndex(f.Index).Type, f.Numbers, f.Count)
		if known, ok := unread[f.Key]; ok && t.FieldByIndex(f.Index).Type == reflect.TypeFor[*document.Node]() {
			value = known
		}
		if value.Description = b.meanings.find(t, f); value.Description == "" {
			b.lacks = append(b.lacks, fmt.Sprintf("keys.txt needs a line for %s under [%s]", f.Key, bareName(t)))
		}
		if s.Properties[f.Key] = value; f.Needed {
			s.Required = append(s.Required, f.Key)
		}
	}
	return s
}

// bareName returns a type's name, without its type arguments.
func bareName(t reflect.Type) string {
	name, _, _ := strings.Cut(t.Name(), "[")
	return name
}

// text is any scalar, since a title may be 1984 and a name 7.
var text = schema{Type: []string{"string", "number", "boolean"}}

func number(r document.Range) schema {
	s := schema{Type: "number", Minimum: &r.Min, Maximum: &r.Max}
	if r.Whole {
		s.Type = "integer"
	}
	return s
}

func list(item schema, fewest, most int) schema {
	s := schema{Type: "array", Items: &item, MinItems: fewest}
	if most < document.Largest {
		s.MaxItems = most
	}
	return s
}

func either(forms ...schema) schema { return schema{AnyOf: forms} }

// orBlank lets a list or a mapping that may be empty be left blank.
func (s schema) orBlank(mayBeEmpty bool) schema {
	if mayBeEmpty {
		s.Type = []any{s.Type, "null"}
	}
	return s
}
