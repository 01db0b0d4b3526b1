package d3

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Contact is a block of flat patches where parts touch, or soon may. A lane lasts
// for as long as that is so. What every substep reads comes first.
type Contact struct {
	Pair
	Patch
	Grip
	Manifold
	Memo

	StaticFriction, SlidingFriction F
	Restitution                     F
	Approach                        [4]F // the speed at which each point was closing when the step began
	rule.News
}

// Patch holds the points of a contact. They lie in one plane, so three numbers
// give the speeds of them all: how fast the patch's middle opens, and how fast it
// tilts about two tangents. The points are solved among those three, which is far
// cheaper than among the bodies' twelve, and the bodies are pushed once.
type Patch struct {
	Normal, Tangent  Vec // the first from A to B
	OffsetA, OffsetB Vec // of the middle on each surface, from each centre
	Points           [4]Point
	Mobility         Sym // what an impulse at the middle, and a moment about each tangent, do to the three
	Peak             F   // the most that the points have pushed in a substep of this step
}

// Point is a row that keeps a gap from going negative. The first two lie across
// the patch from each other, and so do the last two.
type Point struct {
	Impulse    F
	Levers     [2]F // about the tangents
	Mass       F
	Gap, Start F // now, and when the step began
}

func (p *Point) row() Vec { return Vec{One, p.Levers[0], p.Levers[1]} }

// model says which of a contact's rows a kernel has.
type model struct {
	spin    bool // all the points, lever arms and friction
	rolling bool
}

func contactKernels() []*Kernel {
	full, rolling, simple := model{spin: true}, model{spin: true, rolling: true}, model{}
	return []*Kernel{
		Record("Recheck", "finds the contacts whose manifolds are out of date.", recheck),
		Record("PrepareContacts", "makes rows from manifolds.", full.prepare),
		Record("WarmContacts", "applies the last substep's impulses.", full.warm),
		Record("SolveContacts", "pushes overlapping bodies apart.", full.solve),
		Record("RelaxContacts", "takes back the speed that pushing gave, and applies friction.", full.relax),
		Record("WarmRolling", "is WarmContacts with rolling resistance.", rolling.warm),
		Record("RelaxRolling", "is RelaxContacts with rolling resistance.", rolling.relax),
		Record("PrepareSimple", "is PrepareContacts without friction or spin.", simple.prepare),
		Record("WarmSimple", "is WarmContacts without friction or spin.", simple.warm),
		Record("SolveSimple", "is SolveContacts without friction or spin.", simple.solve),
		Record("RelaxSimple", "is RelaxContacts without friction or spin.", simple.relax),
		Record("Bounce", "applies restitution.", full.bounce),
		Record("BounceSimple", "is Bounce without spin.", simple.bounce),
		Record("Notice", "finds the contacts that began, ended or hit.", notice),
	}
}

// work is a contact while a kernel works on it.
type work struct {
	*bodies
	points           []Point
	normal           Vec
	tangents         [2]Vec
	offsetA, offsetB Vec
	response         Sym
}

// open loads a contact. Without spin, zeros make all that has to do with it drop out.
func (m model) open(s *State, c *Contact) work {
	if !m.spin {
		v := Pair{c.A, c.B, nothing, nothing}.load(s)
		return work{v, c.Points[:1], c.Normal, [2]Vec{origin, origin}, origin, origin, nothing}
	}
	return work{c.load(s), c.Points[:], c.Normal, [2]Vec{c.Tangent, c.Normal.cross(c.Tangent)}, c.OffsetA, c.OffsetB, c.Mobility}
}

// opening returns the patch's three numbers, for two velocities or two moves.
func (w *work) opening(a, b screw) Vec {
	tilt := b.angular.sub(a.angular)
	return Vec{b.at(w.offsetB).sub(a.at(w.offsetA)).dot(w.normal), tilt.dot(w.tangents[0]), tilt.dot(w.tangents[1])}
}

// bear applies what the points add up to, with any other impulse and couple.
func (w *work) bear(load, impulse, couple Vec) {
	w.strike(impulse.plus(load.X, w.normal), couple.plus(load.Y, w.tangents[0]).plus(load.Z, w.tangents[1]), w.offsetA, w.offsetB)
}

// One sweep leaves a patch that is off its bodies' centres a little askew, which keeps
// a wall of bricks trembling. A bounce has no warm start, and needs more.
const warmSweeps, coldSweeps = 2, 4

// press solves the points, two opposite ones at a time.
func (w *work) press(goals []rule.Goal, sweeps int) {
	speeds, load := w.opening(w.a.screw, w.b.screw), origin
	if len(w.points) == 1 {
		p := &w.points[0]
		w.settle(jacobian{w.normal, origin, origin}, &p.Impulse, p.Impulse.Add(goals[0].Change(p.Impulse, p.Mass, speeds.X)).Max(Zero))
		return
	}
	for n := range 2 * sweeps {
		both, goal := w.points[n%2*2:], goals[n%2*2:]
		effects := [2]Vec{w.response.apply(both[0].row()), w.response.apply(both[1].row())}
		shared := effects[0].dot(both[1].row())
		var impulses, alone, hindrance [2]F
		for i := range 2 {
			p := &both[i]
			impulses[i], alone[i] = p.Impulse, goal[i].Change(p.Impulse, p.Mass, speeds.dot(p.row()))
			hindrance[i] = goal[i].Scale.Mul(p.Mass).Mul(shared)
		}
		for i, change := range rule.PressBoth(impulses, alone, hindrance) {
			both[i].Impulse, speeds, load = impulses[i].Add(change), speeds.plus(change, effects[i]), load.plus(change, both[i].row())
		}
	}
	w.bear(load, origin, origin)
}

func (m model) warm(s *State, c *Contact) {
	w := m.open(s, c)
	load, slide, couple := origin, origin, origin
	for i := range w.points {
		load = load.plus(w.points[i].Impulse, w.points[i].row())
	}
	if m.spin {
		slide, couple = c.Slide, c.Normal.scale(c.Twist)
	}
	if m.rolling {
		couple = couple.add(c.Roll)
	}
	w.bear(load, slide, couple)
	w.store(s)
}

func (m model) solve(s *State, c *Contact) {
	w := m.open(s, c)
	soft := s.Stiffness(c.InvInertiaA.Diagonal.X.Min(c.InvInertiaB.Diagonal.X).Positive())
	goals := make([]rule.Goal, len(w.points))
	for i, p := range w.points {
		goals[i] = s.Solving(p.Gap, soft)
	}
	w.press(goals, warmSweeps)
	w.store(s)
}

// relax first brings the gaps up to date. Bodies move only between solving and
// relaxing, so that serves the next substep's solve too. A turn moves a point by
// no more than its arm.
func (m model) relax(s *State, c *Contact) {
	w := m.open(s, c)
	moveOf := func(at Ref) screw { return screw{s.Move.Gather(at).D, s.Turn.Gather(at).D.within(One)} }
	a, b := moveOf(c.A), moveOf(c.B)
	moved := w.opening(a, b)
	goals := make([]rule.Goal, len(w.points))
	for i := range w.points {
		p := &w.points[i]
		p.Gap = p.Start.Add(moved.dot(p.row()))
		goals[i] = s.Relaxing(p.Gap, p.Impulse)
	}
	w.press(goals, warmSweeps)

	pressure := Zero
	for _, p := range w.points {
		pressure = pressure.Add(p.Impulse)
	}
	c.Peak = c.Peak.Max(pressure)
	if m.rolling {
		c.resistRolling(&w, pressure)
	}
	if m.spin {
		c.resist(&w, pressure, w.carried(s, b.linear.sub(a.linear)))
	}
	w.store(s)
}

func (m model) bounce(s *State, c *Contact) {
	w := m.open(s, c)
	weight := func(e *end) F { return Select(e.invMass.Positive(), s.Flight.Gather(e.body).GravityScale, Zero) }
	pull := s.Gravity.dot(c.Normal).Mul(weight(&w.a).Sub(weight(&w.b)))

	w.points = make([]Point, len(w.points))
	goals := make([]rule.Goal, len(w.points))
	for i := range w.points {
		p := &c.Points[i]
		var bounces Mask
		goals[i], bounces = s.Bouncing(rule.Arrival{Start: p.Start, Gap: p.Gap, Approach: c.Approach[i], Impulse: p.Impulse, Peak: c.Peak, Pull: pull}, c.Restitution)
		w.points[i] = Point{Impulse: Zero, Levers: p.Levers, Mass: Select(bounces, p.Mass, Zero)}
		p.Impulse = Select(bounces, Zero, p.Impulse) // it is leaving, so there is nothing to carry over
	}
	w.press(goals, coldSweeps)
	w.store(s)
}

func notice(s *State, c *Contact) {
	gap, approach := c.Points[0].Gap, c.Approach[0]
	for i := 1; i < len(c.Points); i++ {
		gap, approach = gap.Min(c.Points[i].Gap), approach.Max(c.Approach[i])
	}
	c.Notice(&s.Tuning, gap, approach, c.Peak)
}
