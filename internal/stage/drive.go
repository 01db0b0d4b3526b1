package stage

import (
	"strconv"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
)

// A drive moves one setting as time goes by.
type drive struct {
	owned
	rule  *scenefile.Drive
	start float64 // the value that the file gave it
}

// AddDrive adds a drive, and gives its target the value that it starts with.
func (c *Core[V]) AddDrive(spec *scenefile.Drive) error {
	target := spec.Source.Get("target")
	knobs, err := c.knobs(target, spec.Target)
	if err != nil {
		return err
	}
	switch first := knobs[0][0]; {
	case len(knobs) > 1:
		var parts []string
		for _, axis := range scenefile.AxisNames[:len(knobs)] {
			parts = append(parts, strconv.Quote(spec.Target+"."+axis))
		}
		return target.Errorf("a drive moves one number: use %s", document.Alternatives(parts))
	case first.words != nil:
		return target.Errorf("a drive moves a number, and %q is a word; an action can set it", spec.Target)
	}
	if err := scenefile.CheckDegrees(knobs[0][0].angle, spec.Amounts()...); err != nil {
		return err
	}

	for _, setting := range knobs[0] {
		d := drive{setting, spec, setting.get()}
		if least, most := spec.Extremes(d.start); least < d.limits.Min || most > d.limits.Max {
			return spec.Source.Errorf("takes %s from %.4g to %.4g, but it must stay %v", spec.Target, least, most, d.limits)
		}
		d.set(d.at(0))
		c.drives = append(c.drives, d)
	}
	return nil
}

func (d drive) at(time float64) float64 { return d.limits.Clamp(d.rule.At(time, d.start)) }

// steer makes the setting have its value for a time by the end of the next step.
func (d drive) steer(time float64) {
	switch {
	case !d.owner.Valid():
	case d.setRate != nil:
		d.setRate(document.Any.Clamp((d.at(time) - d.get()) * display.Rate))
	case d.at(time) != d.get(): // setting a value may wake what is asleep
		d.set(d.at(time))
	}
}
