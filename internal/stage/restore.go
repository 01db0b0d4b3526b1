package stage

import (
	"cmp"
	"math"
	"slices"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
)

// maxRestored is the most things that the events of a saved scene may make, counting a soft body's particles.
const maxRestored = 100_000

// misfit ends an error that comes of editing a file after it was saved.
const misfit = `; if the scene has been edited since it was saved, delete the key "saved"`

// restore brings a scene that has just been built to the moment that was saved.
func (w *Workshop[V]) restore(saved *scenefile.Saved) error {
	c, n := w.core, saved.Source
	c.restoring, w.keys = true, saved.Keys
	defer func() { c.restoring = false }()

	made := 0
	for i := range saved.Events {
		e := &saved.Events[i]
		things, err := w.replay(e)
		if err != nil {
			return err
		}
		for _, p := range Among[interface {
			Thing
			Poser
		}](things) {
			made += max(len(p.State())/len(Numbers(*new(V), *new(V), *new(V))), 1)
		}
		if made > maxRestored {
			return e.Source.Errorf("this takes the scene past the limit of %d bodies and particles", maxRestored)
		}
	}
	err := cmp.Or(w.cut(saved), w.remove(n.Get("gone")))
	for i := 0; i < len(saved.Poses) && err == nil; i++ {
		err = w.pose(&saved.Poses[i])
	}
	for i := 0; i < len(saved.Pins) && err == nil; i++ {
		err = w.pin(&saved.Pins[i])
	}
	if n.Has("chance") {
		err = cmp.Or(err, c.setLuck(n.Get("chance")))
	}
	c.resume(int(math.Round(saved.Time * display.Rate)))
	return err
}

// resume sets the clock, and has drives and cycles go on from how things are.
func (c *Core[V]) resume(steps int) {
	c.steps = steps
	for _, d := range c.drives {
		if d.setRate == nil {
			d.steer(c.Time())
		}
	}
	for _, d := range c.dials {
		d.align()
	}
}

// replay makes an event happen again, and returns what it made.
func (w *Workshop[V]) replay(e *scenefile.Event) (made []Thing, err error) {
	c, n := w.core, e.Source
	if n.Has("set") {
		return nil, c.reset(n)
	}
	at, err := pointOf[V](n.Get("at"))
	if err = cmp.Or(err, c.setLuck(n.Get("chance"))); err != nil {
		return nil, err
	}
	if c.naming = e.Name; e.Name == "" || c.lookup(e.Name) != nil {
		return nil, n.Get("name").Errorf("something else is already named %q", e.Name)
	}

	switch {
	case n.Has("add"):
		if _, err = n.Get("add").Choose(display.Stock); err == nil {
			made, err = w.add(e.Add, at, e.Size, e.Mass)
			err = Blame(n, err)
		}
	case n.Has("break"):
		made, err = w.breakAgain(e, at)
	case c.spawners[*e.Spawn] != nil:
		made = c.spawners[*e.Spawn].spawn(at, e.Copy)
	}
	if err == nil && len(made) == 0 {
		err = n.Errorf("makes nothing" + misfit)
	}
	return made, err
}

// reset gives a setting the value that it had.
func (c *Core[V]) reset(n *document.Node) error {
	path := n.Get("set")
	knobs, err := c.knobs(path, path.Text)
	if err != nil {
		return err
	}
	if len(knobs) > 1 {
		return path.Errorf("want one number of it, such as %q", path.Text+".x")
	}
	first := knobs[0][0]
	x, err := first.read(n.Get("to"))
	if rounded, notNumber := n.Get("to").Number(document.Any); first.words == nil && notNumber == nil {
		x, err = first.limits.Clamp(rounded), nil // writing it down may have taken it just out of range
	}
	if err == nil {
		c.turn(path.Text, knobs[0], x)
	}
	return err
}

func (w *Workshop[V]) breakAgain(e *scenefile.Event, at V) ([]Thing, error) {
	t, err := w.one(e.Source.Get("break"))
	if err == nil {
		err = setState(t, e.Pose, e.Source.Get("pose"))
	}
	if err != nil {
		return nil, err
	}
	return w.craft.Break(t, at, e.Cracks), nil
}

func (w *Workshop[V]) find(n *document.Node) (*Group, error) {
	if g := w.core.lookup(n.Text); g != nil && n.Text != "world" {
		return g, nil
	}
	return nil, n.Errorf("there is nothing named %q"+misfit, n.Text)
}

func (w *Workshop[V]) one(n *document.Node) (Thing, error) {
	g, err := w.find(n)
	if err != nil {
		return nil, err
	}
	if len(g.Things) != 1 || g.empty() {
		return nil, n.Errorf("%q is not one thing that is still there"+misfit, n.Text)
	}
	return g.Things[0], nil
}

func pointOf[V any](n *document.Node) (at V, err error) {
	err = n.Decode(&at)
	return at, err
}

// cut removes the springs and joints that were built with some ends. Of two that are alike, it takes the first.
func (w *Workshop[V]) cut(saved *scenefile.Saved) error {
	if len(saved.Cut) == 0 {
		return nil
	}
	key := func(row []float64) (ends [7]float32) {
		for i, x := range row[:min(len(row), len(ends))] {
			ends[i] = float32(x)
		}
		return ends
	}
	built := map[[7]float32][]Removable{}
	for _, t := range w.ties {
		k := key(Numbers(t.From, t.To))
		built[k] = append(built[k], t.Removable)
	}
	for i, row := range saved.Cut {
		alike := built[key(row)]
		if len(alike) == 0 {
			return saved.Source.Get("cut").Items[i].Errorf("no spring or joint is built with these ends" + misfit)
		}
		at := max(slices.IndexFunc(alike, func(t Removable) bool { return !t.Valid() }), 0) // it may have gone with a shard
		if alike[at].Valid() {
			alike[at].Remove()
		}
		built[key(row)] = slices.Delete(alike, at, at+1)
	}
	return nil
}

func (w *Workshop[V]) remove(names *document.Node) error {
	for i := 0; names != nil && i < len(names.Items); i++ {
		g, err := w.find(names.Items[i])
		if err != nil {
			return err
		}
		for t := range Valid(g.Things) {
			if h, ok := t.Handle().(Removable); ok {
				h.Remove()
			}
		}
	}
	return nil
}

func (w *Workshop[V]) pose(p *scenefile.Poses) error {
	g, err := w.find(p.Source.Get("of"))
	if err != nil {
		return err
	}
	left := slices.Collect(Valid(g.Things))
	if len(left) != len(p.Rows) {
		return p.Source.Errorf("has %d rows for %d things"+misfit, len(p.Rows), len(left))
	}
	for i := 0; i < len(left) && err == nil; i++ {
		err = setState(left[i], p.Rows[i], p.Source.Get("rows").Items[i])
	}
	return err
}

// setState leaves alone a thing that has not moved, which may be asleep.
func setState(t Thing, row []float64, n *document.Node) error {
	p, ok := t.(Poser)
	if !ok {
		return n.Errorf("is for something that has no pose" + misfit)
	}
	now := p.State()
	if len(row) != len(now) {
		return n.Errorf("has %d numbers, and needs %d"+misfit, len(row), len(now))
	}
	if !same(row, now) {
		p.SetState(row)
	}
	return nil
}

func (w *Workshop[V]) pin(p *scenefile.SavedPin) error {
	t, errThing := w.one(p.Source.Get("body"))
	at, errAt := pointOf[V](p.Source.Get("at"))
	if err := cmp.Or(errThing, errAt); err != nil {
		return err
	}
	if !w.craft.Pin(t, at) {
		return p.Source.Get("body").Errorf("%q is not a body"+misfit, p.Body)
	}
	return nil
}
