package stage

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys"
)

// A Smith makes the parts of a chain in a world whose handle to a body is Body.
type Smith[V, Body any] struct {
	// Divide returns the ends of so many equal stretches of a path, and its length.
	Divide func(path []V, links int) (pins []V, length float64)
	// Link makes a capsule between two points.
	Link func(from, to V, link ChainLink) Thing
	// Pin joins two bodies, of which a zero one is the background.
	Pin func(a, b Body, at V, breakForce float64) Removable
	// Cable adds a spring that is not drawn.
	Cable func(from, to End[V], def phys.SpringDef) Removable
}

// ChainLink describes one link of a chain.
type ChainLink struct {
	Radius, Mass float64
	Filter       phys.Filter
	Color        display.Color
}

// AddChain makes rigid links, and pins each to the one before.
func AddChain[V Vector[V], Body comparable](c *Core[V], spec *scenefile.Chain[V], smith Smith[V, Body]) error {
	r, err := c.Route(spec.Source, &spec.Strand)
	if err != nil {
		return err
	}
	start, errFrom := pinnedOn[Body](r.From, spec.From)
	finish, errTo := pinnedOn[Body](r.To, spec.To)
	if err := cmp.Or(errFrom, errTo); err != nil {
		return err
	}

	pins, whole := smith.Divide(r.Path, spec.Links)
	length, plain := whole/float64(spec.Links), c.NextColor()
	link := ChainLink{Radius: cmp.Or(spec.Radius, length/5), Mass: cmp.Or(spec.Mass, 1) / float64(spec.Links), Filter: c.Filters.Filter(spec.Filter)}
	links, before := make([]Thing, spec.Links), start
	var joints []Removable
	for i := range links {
		if link.Color = c.Paint(spec.Color, i, len(links), plain); i%2 == 1 { // so that the links can be told apart
			link.Color = link.Color.Mix(display.Night.Fade(float64(link.Color.A)/0xff), 0.25)
		}
		links[i] = smith.Link(pins[i], pins[i+1], link)
		made := links[i].Handle().(Body)
		if i > 0 || r.From != nil {
			joints = append(joints, smith.Pin(before, made, pins[i], spec.BreakForce))
		}
		before = made
	}
	if r.To != nil {
		joints = append(joints, smith.Pin(before, finish, pins[spec.Links], spec.BreakForce))
	}
	// Pins stretch under a load many times their links' mass, so an unseen
	// cable bears it, unless the chain is meant to break. The cable is a little
	// longer, so that the chain is pulled straight first.
	if r.From != nil && r.To != nil && start != finish && spec.BreakForce == 0 {
		def := phys.SpringDef{Length: phys.Some(1.03 * length * float64(spec.Links)), Slack: true, UserData: display.Unseen}
		c.cables = append(c.cables, cable{smith.Cable(r.From, r.To, def), joints})
	}
	return c.Enrol(spec.Name, Group{Things: links, Numbered: true})
}

// A cable bears the load of a chain, for as long as all its joints hold.
type cable struct {
	Removable
	joints []Removable
}

// dropCables removes those of chains that have been cut.
func (c *Core[V]) dropCables() {
	for _, each := range c.cables {
		if each.Valid() && slices.ContainsFunc(each.joints, func(j Removable) bool { return !j.Valid() }) {
			each.Remove()
		}
	}
}

// pinnedOn returns the body that a chain ends on, which for a fixed point is zero.
func pinnedOn[Body, V any](end End[V], spec *scenefile.End[V]) (b Body, err error) {
	if anchor, ok := end.(interface{ Body() Body }); ok {
		return anchor.Body(), nil
	}
	if end != nil {
		err = spec.Source.Errorf("%q is not rigid, and a chain hangs from a body or a point; a rope can be tied to it", spec.Body.Text)
	}
	return b, err
}
