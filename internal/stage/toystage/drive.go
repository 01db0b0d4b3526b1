package toystage

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/toy"
)

// A channel is a number of a part that a drive can move.
type channel int

const (
	rotation   channel = 0 // x, and then y and z
	offset     channel = 3 // likewise
	scale      channel = 6
	visibility channel = 7
	travel     channel = 8
)

var channelNames = [...]string{"rotation.x", "rotation.y", "rotation.z", "offset.x", "offset.y", "offset.z", "scale", "visibility", "travel"}

// A drive moves one channel of one part.
type drive struct {
	rule     *scenefile.ToyDrive
	channel  channel
	by, gain stage.Thing // a role or a control; nil for time, and for a gain of 1
}

func (p *plan) addDrive(spec *scenefile.ToyDrive) error {
	at := spec.Source.Get("target")
	g, key, err := p.names.Split(at, spec.Target)
	if err != nil {
		return err
	}
	roles, c := stage.Among[*role](g.Things), channel(slices.Index(channelNames[:], key))
	switch {
	case len(roles) == 0:
		return at.Errorf("a drive moves a part; a control is moved by its slider or by an action")
	case key == "rotation" || key == "offset":
		return at.Errorf(`a drive moves one number: use "%s.x", "%[1]s.y" or "%[1]s.z"`, spec.Target)
	case c < 0:
		return at.Errorf("%s", document.Unknown("setting", key, channelNames[:]))
	}
	joint := roles[0].spec.Joint.Type
	switch {
	case c == travel && !joint.Travels():
		return at.Errorf("only a piece on a hinge, a slider or a dial has a travel")
	case c < scale && joint.Travels():
		return at.Errorf("a piece on a %s is posed by it: drive its travel, or give it joint: weld", joint.Word())
	}

	by, byTurns, errBy := p.inputs(spec.By, len(roles))
	gain, _, errGain := p.inputs(spec.Gain, len(roles))
	if err := cmp.Or(errBy, errGain,
		scenefile.CheckDegrees(byTurns, spec.Inputs()...),
		scenefile.CheckDegrees(c < offset || c == travel && joint.Turns(), spec.Amounts()...),
	); err != nil {
		return err
	}
	for i, r := range roles {
		r.drives = append(r.drives, drive{spec, c, by[i%len(by)], gain[i%len(gain)]})
	}
	return nil
}

// inputs finds the control or the joint that some parts all read, or the joint for each,
// and says whether that is an angle. With no name it returns one nil.
func (p *plan) inputs(name scenefile.Name, readers int) (found []stage.Thing, turns bool, err error) {
	if name.Text == "" {
		return []stage.Thing{nil}, false, nil
	}
	g, err := p.names.Find(name)
	if err == nil && len(g.Things) != readers {
		_, err = stage.FindOne[stage.Thing](&p.names, name, "")
	}
	if err != nil {
		return nil, false, err
	}
	r, isPart := g.Things[0].(*role)
	if isPart && !r.spec.Joint.Type.Travels() {
		return nil, false, noNumber(name)
	}
	return g.Things, isPart && r.spec.Joint.Type.Turns(), nil
}

func noNumber(name scenefile.Name) error {
	return name.Source.Errorf("%q is not a control, or a piece on a hinge, a slider or a dial", name.Text)
}

// drive is the toy's Drive. It keeps nothing between calls, so clones can share it.
func (p *plan) drive(d toy.Driver) {
	for _, r := range p.roles {
		if r.drives == nil {
			continue
		}
		// The drives of a channel each add how far they are from where it is at home.
		home := [...]float64{scale: 1, visibility: 1, travel: r.spec.Joint.Start.Value}
		now, travels := home, false
		for _, each := range r.drives {
			c := each.channel
			now[c] += float64(read(d, each.gain, 1) * (each.rule.At(read(d, each.by, d.Time()), home[c]) - home[c]))
			now[c], travels = document.Any.Clamp(now[c]), travels || c == travel
		}
		part := d.Part(r.Name())
		if travels {
			part.SetTravel(now[travel])
		}
		d.SetPose(r.Name(), r.pose(now[:], part.Home()))
	}
}

// read returns the number of a control or a joint, or for nil, another.
func read(d toy.Driver, input stage.Thing, otherwise float64) float64 {
	switch input := input.(type) {
	case *role:
		return d.Part(input.Name()).Travel()
	case *control:
		return d.Control(input.Name)
	}
	return otherwise
}

// pose takes a part's channels, which are along its entry's own axes, to the toy's.
func (r *role) pose(channels []float64, middle geom.Vec3) splat.PartPose {
	vector := func(c channel) geom.Vec3 { return geom.V3(channels[c], channels[c+1], channels[c+2]) }
	if r.spec.Pivot != nil {
		middle = r.place.ToWorld(*r.spec.Pivot)
	}
	frame := r.place.Rotation
	return splat.PartPose{
		Rotation: frame.Inverse().Then(scenefile.Angles(vector(rotation)).Turn()).Then(frame),
		Pivot:    middle,
		Scale:    channels[scale] - 1,
		Offset:   frame.Rotate(vector(offset)),
		Fade:     1 - channels[visibility],
	}
}
