package scenefile

import (
	"cmp"
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jostle/jostle/internal/document"
)

// Changes is the part of a file that is for the page's workbench.
type Changes struct {
	Controls []PanelControl `json:"controls" count:"0..100"`
	Saved    *Saved         `json:"saved"`
}

// Saved is how a scene had changed when the page saved it. The scene is built as the
// rest of the file says, and then brought to that moment. Things go by their names,
// and an entry that has none by its place, such as bodies[2].
type Saved struct {
	Source *document.Node `json:"-"`
	Time   float64        `json:"time" range:"0..1e7"`
	Chance string         `json:"chance"`
	Keys   []Change       `json:"keys" count:"0..1000"`
	Events []Event        `json:"events" count:"0..20000"`
	Cut    [][]float64    `json:"cut"` // the two ends of each spring or joint, as it was built
	Gone   []string       `json:"gone"`
	Pins   []SavedPin     `json:"pins" count:"0..1000"`
	Poses  []Poses        `json:"poses"`
}

// Change gives a setting, or a number that is written in the file, another value.
type Change struct {
	Source *document.Node `json:"-"`
	Set    string         `json:"set"`
	To     string         `json:"to"`
}

// Event is a change of a setting, or the making of some things, which get a name.
type Event struct {
	Change
	Name   string    `json:"name"`
	Add    string    `json:"add"`
	Spawn  *int      `json:"spawn" range:"0..99"` // which action
	Break  string    `json:"break"`
	At     []float64 `json:"at"`
	Size   float64   `json:"size" range:"positive"`
	Mass   float64   `json:"mass" range:"positive"`
	Copy   int       `json:"copy" range:"size"` // how many things the action had spawned before
	Pose   []float64 `json:"pose"`              // of what broke
	Chance string    `json:"chance"`
	Cracks
}

// Check wants one kind of event, with what that needs.
func (e *Event) Check() error {
	n := e.Source
	if err := n.OneOf("set", "add", "spawn", "break"); err != nil || n.Has("set") {
		return cmp.Or(err, n.OneOf("to"))
	}
	err := cmp.Or(n.OneOf("name"), n.OneOf("at"), n.OneOf("chance"))
	switch {
	case n.Has("add"):
		return cmp.Or(err, n.OneOf("size"), n.OneOf("mass"))
	case n.Has("break"):
		return cmp.Or(err, n.OneOf("pose"))
	}
	return err
}

// SavedPin fixes a point of a body to the background.
type SavedPin struct {
	Source *document.Node `json:"-"`
	Body   string         `json:"body" need:"yes"`
	At     []float64      `json:"at" need:"yes"`
}

// Poses has a row of numbers for each thing of an entry that is left: where it is, and how it moves.
type Poses struct {
	Source *document.Node `json:"-"`
	Of     string         `json:"of" need:"yes"`
	Rows   [][]float64    `json:"rows"`
}

// changeKeys puts in place the numbers that controls had changed, before anything reads them.
func changeKeys(root *document.Node) error {
	var changes []Change
	keys := root.Get("saved").Get("keys")
	if keys == nil || len(keys.Items) > 1000 { // which is told when the rest is read
		return nil
	}
	if err := keys.Decode(&changes); err != nil {
		return err
	}
	for _, c := range changes {
		n := written(root, c.Set)
		if n == nil {
			return c.Source.Errorf("the file has no number at %q", c.Set)
		}
		n.Text = c.To
	}
	return nil
}

// A Revision is a scene's file with another [Saved].
type Revision struct {
	File
	Text string // which may name files in the scene's folder
	JSON bool
}

// With returns the file as it would be with other changes saved in it.
func (h *Header) With(saved *Saved) (r Revision, err error) {
	if r.Text, r.JSON, err = document.Put(h.name, h.text, "saved", saved); err != nil {
		return r, err
	}
	folder := *h.folder // which another page may be using
	folder.fonts, folder.drawings, folder.meshes = maps.Clone(folder.fonts), maps.Clone(folder.drawings), maps.Clone(folder.meshes)
	folder.loader.Note, folder.warnings = nil, slices.Clone(folder.warnings)
	folder.assets, folder.letters = maps.Clone(folder.assets), maps.Clone(folder.letters)
	if r.File, err = parse(h.name, []byte(r.Text), &folder); err != nil {
		return r, h.Blame(err)
	}
	if head := r.Head(); h.dropped {
		name, _ := json.Marshal(filepath.Base(h.name)) // any string can be
		head.dropped, r.Text = true, strings.ReplaceAll(r.Text, ": "+dropped, ": "+string(name))
	}
	r.Head().coarseness = h.coarseness
	return r, nil
}
