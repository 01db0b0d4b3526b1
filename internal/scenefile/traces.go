package scenefile

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/linked"
	"github.com/jostle/jostle/outline"
)

// A lettering is a text as a scene sets it.
type lettering struct {
	Font, Text       string
	Size, LineHeight float64
	Align            outline.Align
}

// letter returns the outline of a text, which must not be changed. [folder.font] must have found its font.
func (f *folder) letter(l lettering) (o geom.Outline, err error) {
	if o, known := f.letters[l]; known {
		return o, nil
	} else if !linked.Fonts {
		return nil, linked.ErrAbsent
	}
	o, err = outline.Text(l.Text, outline.TextOptions{Font: f.fonts[l.Font], Size: l.Size, LineHeight: l.LineHeight, Align: l.Align})
	if err == nil {
		f.letters[l] = o
	}
	return o, err
}

// TracesPath is where [Unpack] finds [Packed.Traces], from the scene's folder.
const TracesPath = "../traces.json"

// traces is all that a scene has taken from fonts and drawings. A packed scene has this
// in their place, since their readers are a fifth of the size that a program may have.
type traces struct {
	Drawings map[string]*outline.Drawing
	Texts    []tracedText
}

type tracedText struct {
	Lettering lettering
	Outline   geom.Outline
}

func (f *folder) packTraces(rename func(string) string) ([]byte, error) {
	t := traces{Drawings: map[string]*outline.Drawing{}}
	for name, drawing := range f.drawings {
		t.Drawings[rename(name)] = drawing
	}
	for _, l := range slices.SortedFunc(maps.Keys(f.letters), func(a, b lettering) int { return strings.Compare(a.key(), b.key()) }) {
		traced := tracedText{l, f.letters[l]}
		traced.Lettering.Font = rename(l.Font)
		t.Texts = append(t.Texts, traced)
	}
	return json.Marshal(t)
}

func (l lettering) key() string {
	key, _ := json.Marshal(l) // its numbers are finite
	return string(key)
}

func (f *folder) unpackTraces() error {
	data, err := os.ReadFile(filepath.Join(f.path, TracesPath))
	if err != nil {
		return err
	}
	t := traces{Drawings: f.drawings}
	err = json.Unmarshal(data, &t)
	for _, text := range t.Texts {
		f.fonts[text.Lettering.Font], f.letters[text.Lettering] = new(outline.Font), text.Outline
	}
	return err
}
