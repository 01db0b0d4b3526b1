package scenefile

import (
	"cmp"

	"github.com/jostle/jostle/internal/document"
)

// ToyDrive moves a number of a toy's part, as its input changes: time, unless By names a
// control or a joint.
type ToyDrive struct {
	Drive
	By    Name    `json:"by"`
	Ratio *Amount `json:"ratio"`
	Gain  Name    `json:"gain"`
}

// Check wants one rule.
func (d *ToyDrive) Check() error {
	return cmp.Or(d.Source.OneOf("sine", "curve", "ratio"), d.check(d.By.Text == ""))
}

// Amounts returns the numbers that are in the target's unit.
func (d *ToyDrive) Amounts() []Amount { return append(d.Drive.Amounts(), *cmp.Or(d.Ratio, &Amount{})) }

// At returns the value for an input, for a target that is start at home.
func (d *ToyDrive) At(input, start float64) float64 {
	if d.Ratio != nil {
		return start + float64(d.Ratio.Value*input)
	}
	return d.Drive.At(input, start)
}

// ToyAction is something that a key, a click, a tap on a part or the clock does to a toy.
type ToyAction struct {
	Action
	Tap    Some[Name]     `json:"tap"`
	Toggle Some[Name]     `json:"toggle"`
	Turn   *document.Node `json:"turn"`
	Home   *document.Node `json:"home"`
}

// Check wants a cause and one effect.
func (a *ToyAction) Check() error {
	if len(a.Tap) == 0 && !a.hasCause() {
		return a.Source.Errorf("needs key, tap, click or every")
	}
	if a.Source.Has("toggle") && len(a.Toggle) == 0 {
		return a.Source.Get("toggle").Want("a name, or a list of them")
	}
	return cmp.Or(checkHome(a.Home), a.checkEffect("toggle", "turn", "home"))
}
