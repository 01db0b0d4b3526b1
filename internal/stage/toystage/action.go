package toystage

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/toy"
)

// A tap is the parts on which a tap sets off an action. There is one for each action.
type tap []*part

func (s *Stage) addAction(spec *scenefile.ToyAction) error {
	var on tap
	for _, name := range spec.Tap {
		g, err := s.Find(name)
		if err != nil {
			return err
		}
		parts := stage.Among[*part](g.Things)
		if parts == nil {
			return name.Source.Errorf("%q is a control, and only a part can be tapped", name.Text)
		}
		on = append(on, parts...)
	}
	s.taps = append(s.taps, on)

	var effect stage.Effect[geom.Vec3]
	var err error
	switch {
	case spec.Home != nil:
		effect = func(*geom.Vec3) { s.GoHome() }
	case spec.Turn != nil:
		effect, err = s.turner(spec.Turn)
	case spec.Toggle != nil:
		effect, err = s.toggler(spec.Toggle)
	}
	if err != nil {
		return err
	}
	return s.AddAction(&spec.Action, effect)
}

// toggler toggles some controls and joints. Of a repeat that was tapped, it toggles only that member.
func (s *Stage) toggler(names []scenefile.Name) (stage.Effect[geom.Vec3], error) {
	groups := make([][]*knob, len(names))
	for i, name := range names {
		g, err := s.Find(name)
		if err != nil {
			return nil, err
		}
		groups[i] = stage.Among[*knob](g.Things)
		for _, p := range stage.Among[*part](g.Things) {
			if p.knob == nil {
				return nil, noNumber(name)
			}
			groups[i] = append(groups[i], p.knob)
		}
	}
	return func(*geom.Vec3) {
		for _, knobs := range groups {
			if s.tapped != nil && slices.Contains(knobs, s.tapped.knob) {
				knobs = []*knob{s.tapped.knob}
			}
			for _, k := range knobs {
				k.toggle()
			}
		}
	}, nil
}

func (s *Stage) actOnTap(tapped toy.Part) {
	for i, on := range s.taps {
		if k := slices.IndexFunc(on, func(p *part) bool { return p.Part == tapped }); k >= 0 {
			s.tapped = on[k]
			s.SetOff(i)
		}
	}
	s.tapped = nil
}
