package toystage

import (
	"cmp"
	"regexp"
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

// complaint matches an error of [toy.New]. Its groups are the piece that it is about, if any, and what is wrong.
var complaint = regexp.MustCompile(`^toy: New: (?:the body: |piece ("(?:[^"\\]|\\.)*"): )?(.*)`)

// blame restates an error of [toy.New] as one at a place in the file.
func (p *plan) blame(err error) error {
	match := complaint.FindStringSubmatch(err.Error())
	if match == nil {
		return stage.Blame(p.file.Toy.Source, err)
	}
	for _, layer := range slices.Backward(p.file.Toy.Layers) {
		if what, ok := strings.CutPrefix(match[2], "layer "+strconv.Quote(layer.Name.Text)+": "); ok {
			return layer.Source.Errorf("%s", what)
		}
	}
	name, _ := strconv.Unquote(match[1])
	i := slices.IndexFunc(p.roles, func(r *role) bool { return r.Name() == name })
	if i > 0 && p.roles[i].spec.Repeat != nil {
		match[2] = match[1] + ": " + match[2]
	}
	return p.roles[max(i, 0)].spec.Source.Errorf("%s", match[2])
}
