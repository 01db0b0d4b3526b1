package toystage

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/toy"
)

// A plan is what all the stages of one file share. It never changes once it is made.
type plan struct {
	file     *scenefile.FileToy
	roles    []*role // the body's, and then each piece's
	controls []*control
	names    stage.Names // of those
	original *toy.Toy    // never played with
	view     display.View
}

// A role is a part of the toy, as the file has it.
type role struct {
	inert
	stage.Named
	spec   *scenefile.ToyPiece
	index  int
	place  phys3d.Pose // takes the entry's own numbers to the toy's
	drives []drive
}

// inert makes a [stage.Thing] of what is only found by name.
type inert struct{}

func (inert) Valid() bool               { return true }
func (inert) Handle() any               { return nil }
func (inert) Settings() []stage.Setting { return nil }

type control struct {
	inert
	toy.Control
}

func newPlan(file *scenefile.FileToy) (*plan, error) {
	if err := file.Load(); err != nil {
		return nil, err
	}
	p, spec := &plan{file: file, names: stage.NewNames()}, &file.Toy
	def := toy.Def{Fixed: spec.Fixed, Softness: spec.Softness, Reach: spec.Reach}
	if err := p.addBody(&def); err != nil {
		return nil, err
	}
	for i := range spec.Pieces {
		if err := p.addPieces(&def, &spec.Pieces[i]); err != nil {
			return nil, err
		}
	}
	if err := p.addSofts(&def); err != nil {
		return nil, err
	}
	for i := range spec.Layers {
		if err := p.addLayer(&def, &spec.Layers[i]); err != nil {
			return nil, err
		}
	}
	for i := range spec.Controls {
		if err := p.addControl(&def, &spec.Controls[i]); err != nil {
			return nil, err
		}
	}
	for i := range file.Drives {
		if err := p.addDrive(&file.Drives[i]); err != nil {
			return nil, err
		}
		def.Drive = p.drive
	}

	var err error
	if p.original, err = toy.New(def); err != nil {
		return nil, cmp.Or(p.blameSoft(err), p.blame(err))
	}
	p.view = p.chooseView()
	return p, nil
}

func (p *plan) addControl(def *toy.Def, spec *scenefile.Control) error {
	c := &control{Control: toy.Control{Name: spec.Name.Text, Min: spec.Min, Max: spec.Max, Rate: spec.Rate}}
	c.Value = *cmp.Or(spec.Value, new(min(max(0, c.Min), c.Max)))
	p.controls, def.Controls = append(p.controls, c), append(def.Controls, c.Control)
	return p.names.EnrolOne(spec.Name, c)
}

// complaint returns what an error of [toy.New] says first, or "" for any other error.
func complaint(err error) string {
	line, _, _ := strings.Cut(err.Error(), "\n")
	if what, ok := strings.CutPrefix(line, "toy: New: "); ok {
		return what
	}
	return ""
}

// cutName splits a complaint about a kind of thing, such as `piece "lid": it is too small`.
func cutName(complaint, kind string) (name, what string, ok bool) {
	rest, isKind := strings.CutPrefix(complaint, kind+" ")
	quoted, err := strconv.QuotedPrefix(rest)
	if what, ok = strings.CutPrefix(rest, quoted+": "); !isKind || err != nil || !ok {
		return "", complaint, false
	}
	name, _ = strconv.Unquote(quoted)
	return name, what, true
}

// blame restates an error of [toy.New] as one at a place in the file.
func (p *plan) blame(err error) error {
	name, what, _ := cutName(strings.TrimPrefix(complaint(err), "the body: "), "piece")
	if what == "" {
		return stage.Blame(p.file.Toy.Source, err)
	}
	for _, layer := range slices.Backward(p.file.Toy.Layers) {
		if what, ok := strings.CutPrefix(what, "layer "+strconv.Quote(layer.Name.Text)+": "); ok {
			return layer.Source.Errorf("%s", what)
		}
	}
	i := slices.IndexFunc(p.roles, func(r *role) bool { return r.Name() == name })
	if i > 0 && p.roles[i].spec.Repeat != nil {
		what = strconv.Quote(name) + ": " + what
	}
	return p.roles[max(i, 0)].spec.Source.Errorf("%s", what)
}
