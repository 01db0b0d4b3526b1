package toy

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/vet"
	"github.com/jostle/jostle/splat"
)

const mostSofts = 64

// A pattern is a rope or a cloth as it was made: a grid of points, of which a rope's has
// one row. It never changes once the toy is made, so clones share it.
type pattern struct {
	Fabric
	name          string
	columns, rows int
	rest          []geom.Vec3
	radii         []float64 // half its thickness at each point
	knots         []knot
	own           int     // the index of its own part
	give          float64 // the most speed that a unit impulse gives the part at any of a cloth's knots
	spool         Spool
	cloud         splat.Cloud // until it is in the model
	from, to      int         // its splats there
	first         int         // its first node there
}

// A knot ties a point to a part, to a point of an earlier rope or cloth, or with neither, to the air.
type knot struct {
	point            int
	part, soft, onto int
}

const none = -1

func (p *pattern) rope() bool { return p.rows == 1 }

// cells returns the number of links or cells.
func (p *pattern) cells() int { return (p.columns - 1) * max(p.rows-1, 1) }

// corners returns the points of a cell in the order of a [splat.Skin]. A link has its two twice.
func (p *pattern) corners(cell int) [4]int {
	if p.rope() {
		return [4]int{cell, cell + 1, cell, cell + 1}
	}
	i := cell + cell/(p.columns-1)
	return [4]int{i, i + 1, i + p.columns, i + p.columns + 1}
}

// length returns that of a rope, or of a cloth's first row.
func (p *pattern) length() (sum float64) {
	for i := 1; i < p.columns; i++ {
		sum += p.rest[i].Dist(p.rest[i-1])
	}
	return sum
}

// vetSofts checks the cloths and the ropes, and lays out their patterns.
func (t *Toy) vetSofts() error {
	def := &t.def
	c := vet.Check{Package: "toy", Call: "New"}
	c.Within("Stretch", def.Stretch, 0, 2)
	c.Within("the speed of the Wind", def.Wind.Len(), 0, 50)
	vet.UpTo(&c, "the number of ropes and cloths", len(def.Ropes)+len(def.Cloths), mostSofts)
	for _, p := range t.parts {
		if def.Stretch > 0 && captured(p.Splats) {
			c.Fail("Stretch", def.Stretch, "0, as "+p.title()+" is a capture, and a capture is never bent")
		}
	}
	for i := 0; i < len(def.Cloths) && !c.Failed; i++ {
		c.Call = "New: " + title("cloth", def.Cloths[i].Name, i)
		t.enrolSoft(&c, t.cutCloth(&c, &def.Cloths[i]))
	}
	for i := 0; i < len(def.Ropes) && !c.Failed; i++ {
		c.Call = "New: " + title("rope", def.Ropes[i].Name, i)
		t.enrolSoft(&c, t.cutRope(&c, &def.Ropes[i]))
	}
	return c.Err
}

func captured(c splat.Cloud) bool {
	return slices.ContainsFunc(c.Splats, func(s splat.Splat) bool { return s.Finish == splat.Captured })
}

// enrolSoft checks what ropes and cloths have in common, and adds one to the toy.
func (t *Toy) enrolSoft(c *vet.Check, p *pattern) {
	if c.Failed {
		return
	}
	c.Share("Bend", p.Bend)
	c.Share("Memory", p.Memory)
	c.Within("Stretch", p.Stretch, 0, 10)
	c.Within("Snap", p.Snap, 0, 10)
	c.Within("Peel", p.Peel, 0, 4)
	if t.named[p.name] != nil || t.Soft(p.name).Valid() || p.name == Air {
		c.Fail("Name", "taken", "one that no part, rope or cloth has")
	}
	if captured(p.cloud) {
		c.Fail("Splats", "a capture", "ones that were built, as a capture is never bent")
	}
	vetSplats(c, p.cloud)
	if n := len(t.softs); n > 0 {
		p.first = t.softs[n-1].first + t.softs[n-1].modelNodes()
	}
	if n := p.first + p.modelNodes(); n > splat.MaxNodes {
		c.Fail("the number of the toy's nodes", n, fmt.Sprintf("at most %d: use fewer links, rows or columns", splat.MaxNodes))
	}
	for _, k := range slices.Backward(p.knots) {
		if k.part != none {
			p.own = k.part
		} else if k.soft != none {
			p.own = t.softs[k.soft].own
		}
	}
	if p.spool.Radius > 0 && p.knots[0].part == none {
		p.own = 0 // not the piece that spins
	}
	t.softs = append(t.softs, &soft{pattern: p})
}

func (t *Toy) cutRope(c *vet.Check, def *RopeDef) *pattern {
	const mostLinks = 200
	links := int(c.OrDefault("Links", float64(def.Links), 2, mostLinks, 16))
	c.Size("Radius", def.Radius)
	path := vetPoints(c, "Path", def.Path)
	if c.Failed {
		return nil
	}
	p := &pattern{Fabric: def.Fabric, name: def.Name, columns: links + 1, rows: 1, cloud: def.Splats, spool: def.Spool}
	for end, name := range [...]string{def.From, def.To} {
		if name == "" {
			continue
		}
		k, at := t.knotTo(c, [...]string{"From", "To"}[end], name, end*links), &path[end*(len(path)-1)]
		if k.soft != none {
			other := t.softs[k.soft].rest
			k.onto = nearest(other, *at)
			*at = other[k.onto]
		}
		p.knots = append(p.knots, k)
	}
	if path = slices.Compact(path); len(path) < 2 {
		c.Fail("the number of different points in Path", len(path), "two or more")
		return nil
	}
	p.rest = polygon.Divide(path, links)
	if len(slices.Compact(slices.Clone(p.rest))) < len(p.rest) {
		c.Fail("Path", "folded back on itself within a link", "more links, or a wider turn")
	}
	p.radii = slices.Repeat([]float64{def.Radius}, len(p.rest))
	t.vetSpool(c, p, def)
	return p
}

func (t *Toy) cutCloth(c *vet.Check, def *ClothDef) *pattern {
	const most, usual = 32, 12
	p := &pattern{
		Fabric: def.Fabric, name: def.Name, cloud: def.Splats,
		columns: int(c.OrDefault("Columns", float64(def.Columns), 2, most, usual)),
		rows:    int(c.OrDefault("Rows", float64(def.Rows), 2, most, usual)),
	}
	q := vetPoints(c, "Corners", def.Corners[:])
	if c.Failed {
		return nil
	}
	across := q[2].Sub(q[0]).Cross(q[3].Sub(q[1])).Unit()
	for i := range q {
		if a, b := q[(i+1)%4].Sub(q[i]).Unit(), q[(i+3)%4].Sub(q[i]).Unit(); a.Cross(b).Dot(across) < 0.01 {
			c.Fail("Corners", def.Corners, "four that go in order round a convex shape")
			return nil
		}
	}
	for row := range p.rows {
		v := float64(row) / float64(p.rows-1)
		for column := range p.columns {
			p.rest = append(p.rest, q[0].Lerp(q[3], v).Lerp(q[1].Lerp(q[2], v), float64(column)/float64(p.columns-1)))
		}
	}
	p.radii = slices.Repeat([]float64{min(p.length()/100, p.length()/float64(4*p.columns))}, len(p.rest))
	vet.UpTo(c, "the number of ties", len(def.Ties), len(p.rest))
	for _, tie := range def.Ties {
		k, line := t.knotTo(c, "a tie's To", tie.To, 0), slices.Compact(vetPoints(c, "a tie's Along", tie.Along))
		if k.soft != none {
			c.Fail("a tie's To", fmt.Sprintf("%q", tie.To), "a part or the air, not a cloth")
		}
		if c.Failed {
			return nil
		}
		if len(line) > 1 {
			line = polygon.Divide(line, 4*max(p.columns, p.rows))
		}
		p.tie(k, line)
	}
	return p
}

// tie makes a knot at the nearest point to each of some places, unless there is one.
func (p *pattern) tie(k knot, places []geom.Vec3) {
	for _, at := range places {
		k.point = nearest(p.rest, at)
		if !slices.ContainsFunc(p.knots, func(old knot) bool { return old.point == k.point }) {
			p.knots = append(p.knots, k)
		}
	}
}

// knotTo returns a knot from a point to what has a name.
func (t *Toy) knotTo(c *vet.Check, subject, name string, point int) knot {
	k := knot{point: point, part: none, soft: slices.Index(t.softs, t.Soft(name).s)}
	if p := t.named[name]; p != nil {
		k.part = p.index
	} else if k.soft == none && name != Air {
		c.Fail(subject, fmt.Sprintf("%q", name), fmt.Sprintf("the name of a part, a cloth or an earlier rope, or %q", Air))
	}
	return k
}

// vetPoints returns a copy of some points, of which there must be one or more.
func vetPoints(c *vet.Check, subject string, points []geom.Vec3) []geom.Vec3 {
	if len(points) == 0 {
		c.Fail(subject, "empty", "some points")
	}
	if i := slices.IndexFunc(points, func(p geom.Vec3) bool { return !fit(p) }); i >= 0 {
		c.Fail("a point of "+subject, points[i], vet.FitWanted)
	}
	return slices.Clone(points)
}

// nearest returns the index of the first of the points that are nearest to a place.
func nearest(points []geom.Vec3, to geom.Vec3) int {
	return slices.Index(points, slices.MinFunc(points, func(a, b geom.Vec3) int { return cmp.Compare(a.Dist(to), b.Dist(to)) }))
}
