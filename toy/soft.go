package toy

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat"
)

// A soft is a rope or a cloth of a toy.
type soft struct {
	*pattern `snap:"const"`
	nodes    []splat.Node // one for each point
	torn     []bool       // by cell
	lies     []lie        // scratch
	woven

	// Out of the world, its nodes are some share of the way home from where they were left on its own part.
	left   []splat.Node
	mended float64
}

// woven is what a soft has in the world.
type woven struct {
	particles []phys3d.Particle // none where a rope ends on something else
	threads   []phys3d.Spring   // a rope's links, or [phys3d.Cloth.Springs]
	cloth     phys3d.Cloth
	line      phys3d.Rope
	glue      []bond // which peels
	memory    []bond
	buried    []int        // the points of a rope that peels which still pass through parts
	ball      phys3d.Shape // as thick as those
	hands     int
	recoil    countdown // since it last snapped
	quiet     countdown // since it last made a sound
	wound     float64   // the angle that its spool has turned through
}

// resetSofts gives the toy ropes and cloths of its own, at home.
func (t *Toy) resetSofts() {
	t.pose.Nodes, t.winds, t.pulls = make([]splat.Node, len(t.model.Nodes)), [len(gauges)]phys3d.Field{}, [splat.MaxPulls]pull{}
	t.pose.Pulls = make([]splat.Pull, 0, splat.MaxPulls)
	for _, s := range t.softs {
		n := len(s.rest)
		*s = soft{pattern: s.pattern, nodes: make([]splat.Node, n), left: make([]splat.Node, n), lies: make([]lie, n), torn: make([]bool, s.cells()), mended: 1}
	}
}

// composeSofts works out the nodes, once the parts have their poses.
func (t *Toy) composeSofts() {
	for _, s := range t.softs {
		if t.built {
			t.track(s)
		} else {
			t.layOut(s)
		}
		s.show(t.pose.Nodes)
	}
	t.composePulls()
}

// track moves the nodes to where the world has their points.
func (t *Toy) track(s *soft) {
	moved := false
	put := func(i int, at geom.Vec3) {
		moved, s.nodes[i].Position = moved || at != s.nodes[i].Position, at
	}
	for i, p := range s.particles {
		if p.Valid() {
			put(i, p.Position())
		}
	}
	for _, k := range s.knots {
		if s.rope() {
			put(k.point, t.knotAt(s, k))
		}
	}
	if moved {
		s.orient(t.pose.Parts[s.own].Rotation)
	}
}

// layOut places a soft that is not in the world: at home, or on its way. It goes by way of its
// own part, so as to turn with that, and its knots stay tied.
func (t *Toy) layOut(s *soft) {
	if s.mended = 1; t.homeward.running() {
		s.mended = t.homeward.share()
	} else {
		clear(s.torn)
	}
	own := t.pose.Parts[s.own]
	own.Scale = 0
	for i, left := range s.left {
		axis, angle := left.Rotation.AxisAngle()
		s.nodes[i] = splat.Node{
			Position: own.Move(s.rest[i].Lerp(left.Position, 1-s.mended)),
			Rotation: geom.Turn(axis, float64(angle*(1-s.mended))).Then(own.Rotation),
		}
	}
	for _, k := range s.knots {
		if !s.rope() {
			break
		}
		short := t.knotAt(s, k).Sub(s.nodes[k.point].Position)
		for i := range s.nodes {
			share := 1 - float64(max(i-k.point, k.point-i))/float64(s.cells())
			s.nodes[i].Position = s.nodes[i].Position.Add(short.Scale(share))
		}
	}
}

// knotAt returns where the thing that a knot is tied to is seen.
func (t *Toy) knotAt(s *soft, k knot) geom.Vec3 {
	at := s.rest[k.point]
	switch {
	case k.soft != none:
		return t.softs[k.soft].nodes[k.onto].Position
	case k.part == none:
		return at
	case s.spool.Radius > 0 && k.point > 0:
		at = t.parts[k.part].center
	}
	return t.pose.Parts[k.part].Move(at)
}

// unravel takes the ropes and the cloths out of the world, and notes where they were.
func (t *Toy) unravel() {
	for _, s := range t.softs {
		back := inverse(t.pose.Parts[s.own])
		for i, node := range s.nodes {
			s.left[i] = splat.Node{Position: back.Move(node.Position), Rotation: node.Rotation.Then(back.Rotation)}
		}
		if s.cloth.Valid() {
			s.cloth.Remove()
		}
		if s.line.Valid() {
			s.line.Remove()
		}
		s.woven = woven{}
	}
}

// mass returns what ropes and cloths are weighed against, so that toys of any mass play alike.
func (t *Toy) mass() float64 { return cmp.Or(t.def.Material.Mass, usualMass) }

func (t *Toy) weight() float64 { return float64(t.mass() * t.radii(gravity)) }

// workSofts comes before the world's step.
func (t *Toy) workSofts() {
	t.blow()
	for _, s := range t.softs {
		if s.spool.Radius > 0 {
			t.workSpool(s)
		}
	}
}

// readSofts comes after it.
func (t *Toy) readSofts() {
	for _, s := range t.softs {
		for _, c := range [...]*countdown{&s.quiet, &s.recoil} {
			if c.running() {
				c.tick()
			}
		}
		if s.Peel > 0 && s.hands > 0 {
			t.peel(s)
		}
		switch {
		case s.Snap == 0:
		case s.rope():
			t.snap(s)
		case slices.ContainsFunc(t.world.Events().Snapped, func(e phys3d.Snap) bool { return e.UserData == Soft{s} }):
			t.tear(s)
		}
	}
}

// reportSoft notes an event on a rope or a cloth.
func (t *Toy) reportSoft(kind EventKind, s *soft, at geom.Vec3) {
	n := len(t.coming)
	if t.report(kind, t.parts[s.own], at, 0); len(t.coming) > n {
		t.coming[n].Soft = Soft{s}
	}
}
