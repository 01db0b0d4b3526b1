// Package toystage puts on a toy's scene. It makes the toy that a file describes, passes
// on pointers, keys and sliders, and draws it. Names, actions and labels are package stage's.
package toystage

import (
	"iter"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/toy"
)

// Stage is a toy being played with.
type Stage struct {
	*stage.Core[geom.Vec3]
	*plan `snap:"const"`
	toy   *toy.Toy

	parts  []*part // in the toy's order
	knobs  []*knob
	taps   []tap
	tapped *part          // by the tap that is being acted on
	sounds display.Sounds `snap:"-"`
}

var (
	_ display.Sim3 = (*Stage)(nil)
	_ display.Toy  = (*Stage)(nil)
)

// New reads the files that a scene names, and makes its toy. That is slow, and can be
// done once for a file: [Stage.Clone] makes more.
func New(file *scenefile.FileToy) (*Stage, error) {
	p, err := newPlan(file)
	if err != nil {
		return nil, file.Blame(err)
	}
	s := &Stage{plan: p, toy: p.original.Clone()}
	if err := s.build(); err != nil {
		return nil, err
	}
	return s, nil
}

// Clone returns another stage for the scene, at its start, which shares the splats of s.
// It may be called while s is in use.
func (s *Stage) Clone() *Stage {
	c := &Stage{plan: s.plan, toy: s.original.Clone()}
	_ = c.build() // what was built once can be built again
	return c
}

// Reset implements [display.Sim].
func (s *Stage) Reset() {
	s.toy.Reset()
	_ = s.build()
}

// build makes all but the toy afresh.
func (s *Stage) build() error {
	s.Core, s.sounds = stage.NewCore(&s.file.Header, phys3d.Fixed), display.Sounds{}
	s.parts, s.knobs, s.taps = nil, nil, nil
	s.Build(s.file.Toy.Source, s.enrol)
	stage.Section(&s.Builder, "actions", s.file.Actions, s.addAction)
	stage.Section(&s.Builder, "labels", s.file.Labels, s.AddLabel)
	return s.Finish()
}

// Step implements [display.Sim].
func (s *Stage) Step() {
	s.Tick(s.toy.Step)
	for _, event := range s.toy.Events() {
		s.sounds.Add(s.soundOf(event))
		if event.Kind == toy.Tapped {
			s.actOnTap(event.Part)
		}
	}
	for _, p := range s.parts {
		p.chime(&s.sounds)
	}
}

// Toy returns the toy.
func (s *Stage) Toy() *toy.Toy { return s.toy }

// Hash returns a digest of the whole state. It builds the toy's world, if no touch has yet.
func (s *Stage) Hash() uint64 {
	s.toy.World()
	return s.toy.Hash()
}

// Travels lists the number of each hinge, slider and dial, by the name of its piece.
func (s *Stage) Travels() iter.Seq2[string, float64] { return s.numbers("travel") }

// Controls lists where each control has got to.
func (s *Stage) Controls() iter.Seq2[string, float64] { return s.numbers("value") }

func (s *Stage) numbers(setting string) iter.Seq2[string, float64] {
	return func(yield func(string, float64) bool) {
		for _, k := range s.knobs {
			if k.setting == setting && !yield(k.name, k.get()) {
				return
			}
		}
	}
}
