package schema

import (
	"bytes"
	"io/fs"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/manual"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/scenes"
)

func TestTheCommittedSchemaIsCurrent(t *testing.T) {
	const path = "docs/scene.schema.json"
	if committed, _ := fs.ReadFile(manual.Root(t), path); !bytes.Equal(committed, JSON()) {
		t.Errorf("%s is out of date; at the top of the repository, run: go run ./cmd/jostle schema > %[1]s", path)
	}
}

func built() *builder {
	b := newBuilder()
	b.scene()
	return b
}

func TestEveryKeyIsDescribed(t *testing.T) {
	b := built()
	for _, lack := range b.lacks {
		t.Error(lack)
	}
	for place, meaning := range b.meanings {
		if !meaning.used {
			t.Errorf("keys.txt has a line for %s under [%s] that no key takes", place.key, place.owner)
		}
	}
}

func TestTheReferenceNamesEveryKeyAndWord(t *testing.T) {
	reference := regexp.MustCompile(`^docs/(.*scenes.*|kit|materials|playground)\.md$`)
	named := map[string]bool{}
	for _, page := range manual.Pages(t) {
		if !reference.MatchString(page.Path) {
			continue
		}
		for _, span := range regexp.MustCompile("`[^`]+`").FindAllString(page.Prose, -1) {
			for _, word := range regexp.MustCompile(`[\w$-]+`).FindAllString(span, -1) {
				named[word] = true
			}
		}
	}
	for name, definition := range built().definitions {
		for _, form := range append(definition.AnyOf, definition) {
			for _, word := range slices.AppendSeq(slices.Clone(form.Enum), maps.Keys(form.Properties)) {
				if !named[word] {
					t.Errorf("no page of the scene reference names `%s`, of %s", word, name)
				}
			}
		}
	}
}

// A validator judges YAML by the schema, with libraries that the reader of scenes does not use.
type validator struct{ *jsonschema.Compiler }

func newValidator(t *testing.T) validator {
	parsed, err := jsonschema.UnmarshalJSON(bytes.NewReader(JSON()))
	v := validator{jsonschema.NewCompiler()}
	if err != nil || v.AddResource("scene.json", parsed) != nil {
		t.Fatal("the schema cannot be read: ", err)
	}
	return v
}

// judge validates some YAML by the part of the schema at a pointer.
func (v validator) judge(t *testing.T, pointer, text string) error {
	t.Helper()
	compiled, err := v.Compile("scene.json#" + pointer) // which holds it to the schema of schemas
	if err != nil {
		t.Fatal(err)
	}
	var value any
	if err := yaml.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return compiled.Validate(value)
}

func TestTheGalleryAndTheManualAreValid(t *testing.T) {
	texts := map[string]string{}
	names, _ := fs.Glob(scenes.Files, "*.yaml")
	for _, name := range names {
		text, _ := scenes.Files.ReadFile(name)
		texts[name] = string(text)
	}
	for _, block := range manual.Blocks(t, "yaml") {
		texts[block.String()] = block.Code
	}
	v := newValidator(t)
	for name, text := range texts {
		if err := v.judge(t, "", text); err != nil || len(names) == 0 {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTheSchemaAgreesWithTheReader(t *testing.T) {
	const space, ball = "world: {dimensions: 3}\n", "bodies: [{name: b, circle: 1}]\n"
	v := newValidator(t)
	for valid, texts := range map[bool][]string{
		true: {
			`{"$schema": "scene.schema.json", "version": 1, "bodies": [{"circle": 1, "angle": "15deg"}]}`,
			"title: 1984\nworld:\nbodies:",
			"bodies: [{name: 7, circle: 1, color: [teal, '#f80'], layers: a, ignore: [a]}]",
			ball + "springs: [{a: [0, 1], b: {body: b, at: [0, 0]}}]\nactions: [{key: 1, set: {world.drag: 0}}]",
			space + "floor: {color: slate}\nbodies: [{sphere: 1, rotation: {axis: [0, 1, 0], angle: 1}, material: marble}]",
			"toy: plant.ply",
		},
		false: {
			"[1, 2]", "version: 2", "bodys: []", "bodies: {circle: 1}", "dimensions: 3", "floor: 0",
			"world: {dimensions: 4}", "world: {substeps: 2.5}", "world: {drag: 2}", "world: {sleep: yes}", "world: {bounds: {min: [0, 0]}}",
			"bodies: [{circel: 1}]", "bodies: [{circle: 0}]", "bodies: [{circle: big}]", "bodies: [{sphere: 1}]",
			"bodies: [{box: [1, 1, 1]}]", "bodies: [{box: [1, -1]}]", "bodies: [{polygon: [[0, 0], [1, 0]]}]",
			"bodies: [{circle: 1, kind: fixed}]", "bodies: [{circle: 1, color: tael}]", "bodies: [{circle: 1, angle: 15 degrees}]",
			"bodies:\n- circle: 1\n  color: #ff0000",
			ball + "joints: [{b: b}]", ball + "joints: [{type: ball, b: b}]", ball + "joints: [{type: hinge, b: b, limits: 30deg}]",
			"actions: [{key: spacebar, kick: {}}]", "actions: [{key: a, set: 1}]",
			space + "bodies: [{circle: 1}]", space + "bodies: [{sphere: 1, at: [0, 1]}]", space + "bodies: [{sphere: 1, rotation: 30deg}]",
			space + "bodies: [{sphere: 1, material: {preset: lead}}]", space + "actions: [{key: a, home: false}]",
			"toy: plant.ply\nbodies: []", "toy: {kit: {sphere: 1, cut: {spere: 1}}}", "toy: {pieces: [{kit: {sphere: 1}}]}",
			"toy: {pieces: [{name: a, kit: {sphere: 1}, joint: screw}]}",
		},
	} {
		for _, text := range texts {
			_, read := scenefile.Parse("scene.yaml", []byte(text))
			if judged := v.judge(t, "", text); (read == nil) != valid || (judged == nil) != valid {
				t.Errorf("%s\nthe reader says %v\nthe schema says %v", text, read, judged)
			}
		}
	}
}

// The forms are written out, where the rest of the schema comes from tags.
func TestEachFormIsAsItsTypeReadsIt(t *testing.T) {
	scalars := strings.Split(`0|1|-1|0.5|12|true|""|a|é|space|-y|hinge|marble|teal|"#f80"|"#ff8800cc"|"#ff880"|0deg|-1.5e1deg|30 deg|deg|C5 - Bb4+E5|H5|null`, "|")
	others := strings.Split(`[]|[1]|[1, 2]|[1, 2, 1]|[0, 30deg, 0]|[0, 0, 0, 1]|[a, b]|[teal, red]|[[0, 0], [1, 0], [0, 1]]|[[[0, 0], [1, 0], [0, 1]]]|`+
		`{}|{y: 1}|{axis: [0, 1, 0], angle: 1}|{min: [0, 0], max: [1, 1]}|{body: a}|{name: a}|{color: red}|{type: dial}|{sphere: 1}|{mass: 1}`, "|")
	v := newValidator(t)
	for name, typ := range built().types {
		if _, readsItself := reflect.New(typ).Interface().(document.Decoder); !readsItself {
			continue
		}
		for _, text := range slices.Concat(scalars, others) {
			root, err := document.Parse("", []byte("value: "+text))
			if err != nil {
				t.Fatal(err)
			}
			read, judged := root.Get("value").Decode(reflect.New(typ).Interface()), v.judge(t, "/definitions/"+name, text)
			// Only lists and mappings have rules that span their entries, which the schema leaves out.
			if read == nil && judged != nil || read != nil && judged == nil && root.Get("value").IsScalar() {
				t.Errorf("%s as %s:\nthe reader says %v\nthe schema says %v", text, name, read, judged)
			}
		}
	}
}
