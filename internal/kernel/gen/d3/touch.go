package d3

import . "github.com/jostle/jostle/internal/kernel/gen/lane"

// Touch is a block of places where something meets a skin. Each joins up to four
// bodies, of which only the last can turn, and opens at the speed
//
//	Normal · (Σ Weights[i] v[i] + w × Offset).
type Touch struct {
	Bodies         [4]Ref
	Weights        [4]F
	Normal, Offset Vec
	InvInertia     Sym
	Turning        [2]F // what turning adds to the mobility along the normal, and at most across it
	Friction       F
	Rolling        F // the most torque against rolling, for each unit of push
	Leeway         F // how far the skin can be dented
	Gap, Start     F // now, and when the step began
	Impulse        F
	Slide          Vec
}

func touchKernels() []*Kernel {
	return []*Kernel{
		Record("WarmTouches", "applies the last substep's impulses.", warmTouches),
		Record("SolveTouches", "pushes things out of skins.", solveTouches),
		Record("RelaxTouches", "takes back the speed that pushing gave, and applies friction.", relaxTouches),
		Record("BeatTouches", "keeps things out of cloth until the end of a beat.", beatTouches),
		Record("MeasureTouches", "brings the gaps up to date.", measureTouches),
	}
}

// meeting is a touch while a kernel works on it.
type meeting struct {
	*Touch
	ends     [4]end
	velocity Vec // of the other side, less the skin's, as it was loaded
	mobility F   // without turning
}

func (t *Touch) open(s *State) *meeting {
	m := &meeting{Touch: t, velocity: origin, mobility: Zero}
	for i, inertia := range [...]Sym{nothing, nothing, nothing, t.InvInertia} {
		e := loadEnd(s, t.Bodies[i], inertia)
		m.ends[i], m.velocity = e, m.velocity.plus(t.Weights[i], e.linear)
		m.mobility = m.mobility.Add(t.Weights[i].Square().Mul(e.invMass))
	}
	m.velocity = m.velocity.add(m.ends[3].angular.cross(t.Offset))
	return m
}

func (m *meeting) speed() F { return m.velocity.dot(m.Normal) }
func (m *meeting) mass() F  { return m.mobility.Add(m.Turning[0]).Inverse() }

// halt returns the impulse that would stop the slip.
func (m *meeting) halt() Vec {
	return m.Normal.scale(m.speed()).sub(m.velocity).scale(m.mobility.Add(m.Turning[1]).Inverse())
}

// brake returns the couple that resists rolling, under a push.
func (m *meeting) brake(push F) Vec {
	return m.ends[3].angular.scale(m.InvInertia.greatest().Inverse().Neg()).within(m.Rolling.Mul(push))
}

// close applies a push, an impulse of friction and a couple.
func (m *meeting) close(s *State, push F, slide, couple Vec) {
	impulse := slide.plus(push, m.Normal)
	for i := range m.ends {
		e := &m.ends[i]
		e.screw = screw{e.linear.plus(m.Weights[i].Mul(e.invMass), impulse), e.angular.add(e.invInertia.apply(m.Offset.cross(impulse).add(couple)))}
		e.store(s)
	}
}

func warmTouches(s *State, t *Touch) { t.open(s).close(s, t.Impulse, t.Slide, origin) }

// solveTouches follows the soft row with a hard stop. The soft row is only as stiff
// as one particle's mass allows, and the whole body may be pressing on it. The
// stop keeps no impulse and pushes nothing back out, so it can only lose energy.
func solveTouches(s *State, t *Touch) {
	m := t.open(s)
	mass, speed := m.mass(), m.speed()
	soft := s.Solving(t.Gap, s.Firm).Change(t.Impulse, mass, speed).Max(t.Impulse.Neg())
	stop := speed.Add(t.Gap.Add(t.Leeway).Max(Zero).Mul(s.InvH)).Mul(mass).Neg()
	t.Impulse = t.Impulse.Add(soft)
	m.close(s, soft.Max(stop), origin, origin)
}

func relaxTouches(s *State, t *Touch) {
	measureTouches(s, t)
	m := t.open(s)
	push := s.Relaxing(t.Gap, t.Impulse).Change(t.Impulse, m.mass(), m.speed()).Max(t.Impulse.Neg())
	t.Impulse = t.Impulse.Add(push)
	slide := t.Slide.add(m.halt()).within(t.Friction.Mul(t.Impulse))
	m.close(s, push, slide.sub(t.Slide), m.brake(t.Impulse))
	t.Slide = slide
}

func measureTouches(s *State, t *Touch) {
	moved := s.Turn.Gather(t.Bodies[3]).D.within(One).cross(t.Offset)
	for i, at := range t.Bodies {
		moved = moved.plus(t.Weights[i], s.Move.Gather(at).D)
	}
	t.Gap = t.Start.Add(moved.dot(t.Normal))
}

// beatTouches is hard and starts cold, so a particle of cloth goes wherever a heavy
// thing takes it, and its threads bear the load. An overlap is undone gently, but for
// any of it past the leeway.
func beatTouches(s *State, t *Touch) {
	const share, easeSpeed = 0.2, 1.2
	m := t.open(s)
	depth := t.Gap.Neg()
	ease := depth.Mul(C(share)).Max(depth.Sub(t.Leeway)).Mul(s.InvH).Min(C(easeSpeed))
	t.Impulse = Select(depth.Positive(), ease, depth.Mul(s.Beat.InvTime)).Sub(m.speed()).Mul(m.mass()).Max(Zero)
	m.close(s, t.Impulse, m.halt().within(t.Friction.Mul(t.Impulse)), m.brake(t.Impulse))
}
