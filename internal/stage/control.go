package stage

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
)

// driven is a setting that a drive moves, and that a control could only fight.
type driven struct {
	owner Thing
	key   string
}

func (w *Workshop[V]) isDriven(k knob) bool {
	return slices.ContainsFunc(k, func(s owned) bool { return w.driven[driven{s.owner, s.key}] })
}

// now returns the value of the first thing that is left.
func (k knob) now() float64 {
	for _, s := range k {
		if s.owner.Valid() {
			return s.get()
		}
	}
	return 0
}

// control makes one that turns some knobs, each of which has a path, and shows their numbers times a scale.
func (w *Workshop[V]) control(name string, paths []string, knobs []knob, scale float64) display.Control {
	return display.Control{
		Name: name, Words: knobs[0][0].words,
		Get: func() float64 { return knobs[0].now() * scale },
		Set: func(x float64) {
			for i, k := range knobs {
				if k[0].words != nil {
					w.core.turn(paths[i], k, x)
				} else {
					w.core.turn(paths[i], k, k[0].limits.Clamp(x/scale))
				}
			}
		},
	}
}

// addControl adds one that the file declares.
func (w *Workshop[V]) addControl(spec *scenefile.PanelControl) error {
	name, target := cmp.Or(spec.Label.Text, spec.Target[0]), spec.Source.Get("target")
	if slices.ContainsFunc(w.controls, func(c display.Control) bool { return c.Name == name }) {
		return spec.Source.Errorf("another control is already labelled %q", name)
	}
	var knobs []knob
	for _, path := range spec.Target {
		switch found, err := w.core.knobs(target, path); {
		case err != nil && w.core.file.Written(path) == nil:
			return err
		case err != nil:
		case len(found) > 1:
			return target.Errorf("a control moves one number: use a part of it, such as %q", path+".x")
		case w.isDriven(found[0]):
			return target.Errorf("%q has a drive, which would undo the control", path)
		case knobs != nil && (!slices.Equal(found[0][0].words, knobs[0][0].words) || found[0][0].angle != knobs[0][0].angle):
			return target.Errorf("%q does not take the same values as %q", path, spec.Target[0])
		default:
			knobs, w.declared[path] = append(knobs, found[0]), true
		}
	}
	switch len(knobs) {
	case 0:
		return w.addRestarter(name, spec)
	case len(spec.Target):
		return w.addLive(name, spec, knobs)
	}
	return target.Errorf("mixes settings with numbers that the scene is built from; give each sort a control of its own")
}

func (w *Workshop[V]) addLive(name string, spec *scenefile.PanelControl, knobs []knob) error {
	first, scale := knobs[0][0], 1.0
	if first.words != nil {
		w.controls = append(w.controls, w.control(name, spec.Target, knobs, 1))
		return spec.Source.OnlyIf(false, "a number, and this is a choice of words", "range", "step", "unit")
	}
	if first.angle {
		scale = degrees
	}
	c := w.control(name, spec.Target, knobs, scale)
	if i := slices.IndexFunc(allControls, func(u usual) bool { return u.key == first.key }); i >= 0 {
		allControls[i].fit(&c, knobs[0], w.meter, scale)
		c.Unit = ""
	}
	if first.angle {
		c.Unit = "°"
	}
	if r := spec.Range; r != nil {
		for _, k := range knobs {
			if limits := k[0].limits; !limits.Holds(r[0].Value) || !limits.Holds(r[1].Value) {
				return spec.Source.Get("range").Errorf("each end must be %v", limits)
			}
		}
	}
	return w.finish(c, spec, scale, first.limits.Whole)
}

// addRestarter adds a control for numbers that are written in the file, which builds the scene again.
func (w *Workshop[V]) addRestarter(name string, spec *scenefile.PanelControl) error {
	now, _ := w.core.file.Written(spec.Target[0]).Number(document.Any) // or it would not have been found
	c := display.Control{Name: name, Get: func() float64 { return now }, Restart: func(x float64) error {
		keys := slices.DeleteFunc(slices.Clone(w.keys), func(c scenefile.Change) bool { return slices.Contains(spec.Target, c.Set) })
		for _, path := range spec.Target {
			keys = append(keys, scenefile.Change{Set: path, To: strconv.FormatFloat(x, 'g', -1, 32)})
		}
		revised, err := w.revise(&scenefile.Saved{Keys: keys})
		if err == nil {
			w.craft.Restart(revised.File)
		}
		return err
	}}
	whole := document.Range{Min: -document.Largest, Max: document.Largest, Whole: true}
	return w.finish(c, spec, 1, spec.Range != nil && whole.Holds(now) && whole.Holds(spec.Range[0].Value) && whole.Holds(spec.Range[1].Value))
}

// finish gives a control the range, the step and the unit that the file does, and adds it.
func (w *Workshop[V]) finish(c display.Control, spec *scenefile.PanelControl, scale float64, whole bool) error {
	amounts := []scenefile.Amount{spec.Step}
	if r := spec.Range; r != nil {
		c.Min, c.Max, amounts = r[0].Value*scale, r[1].Value*scale, append(amounts, r[0], r[1])
	}
	if c.Min >= c.Max {
		return spec.Source.Errorf("needs range, since there is no usual one for %q", spec.Target[0])
	}
	if c.Step = spec.Step.Value * scale; whole {
		c.Step = cmp.Or(c.Step, 1)
	}
	if spec.Unit != "" {
		c.Unit = " " + spec.Unit
	}
	w.controls = append(w.controls, c)
	return scenefile.CheckDegrees(scale == degrees, amounts...)
}

const degrees = 180 / math.Pi
