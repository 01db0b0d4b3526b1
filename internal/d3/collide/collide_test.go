package collide

import (
	"testing"

	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

const trials = 40

func TestNoDirectionPartsTwoShapesMoreThanTheirGap(t *testing.T) {
	var f Finder
	d := newDice(1)
	d.pairs(trials, func(a, b *shape.Shape) {
		pose := d.near(a, b, []float32{0.3, 0.01, 0, -0.001, -0.03}[d.IntN(5)])
		gap, point, normal := f.Gap(a, b, pose, far)
		allowed := float32(1e-4)
		if gap < 0 && max(a.Core, b.Core) == shape.Cylinder {
			allowed = Blunt - gap/4 // of two ways out that are nearly as short, it may take either
		}
		if own, brute := gapAlong(a, b, pose, normal), d.bruteGap(a, b, pose); f32.Abs(own-gap) > 5e-4 || brute > gap+allowed {
			t.Errorf("cores %d and %d: the gap is %v, but %v along its normal, and %v along another", a.Core, b.Core, gap, own, brute)
		}
		offA, _ := a.Distance(point.Plus(-gap, normal), far)
		if offB, _ := b.Distance(pose.ToLocal(point), far); f32.Abs(offA) > 3e-3 || f32.Abs(offB) > 3e-3 {
			t.Errorf("cores %d and %d, gap %v: the point is %v off a and %v off b", a.Core, b.Core, gap, offA, offB)
		}
	})
}

func TestAPatchHasTheTrueDepthAndLiesOnBothShapes(t *testing.T) {
	var f Finder
	d := newDice(2)
	d.pairs(trials, func(a, b *shape.Shape) {
		pose := d.near(a, b, -0.003-0.02*d.Float32())
		gap, _, normal := f.Gap(a, b, pose, far)
		meeting := f.Meet(a, b, &Path{From: pose, To: pose}, margin)
		if len(meeting.Patches) != 1 {
			if gap < -2*Blunt {
				t.Errorf("cores %d and %d: no patch at a gap of %v", a.Core, b.Core, gap)
			}
			return
		}
		m := meeting.Patches[0]
		if f32.Abs(meeting.Start-gap) > 1.5*Blunt || m.Direction(pose).Dot(normal) < 0.99 {
			t.Errorf("cores %d and %d: a gap of %v along %v, and a patch of %v along %v", a.Core, b.Core, gap, normal, meeting.Start, m.Direction(pose))
		}
		for _, m.Others[0] = range m.Others[:m.Count] {
			m.Count = 1
			_, own := m.Deepest(pose)
			offA, _ := a.Distance(m.Surface(pose).Plus(-own, m.Direction(pose)), far)
			if offB, _ := b.Distance(pose.ToLocal(m.Surface(pose)), far); max(offA, offB) > 3*Blunt+f.graze() {
				t.Errorf("cores %d and %d: a point is %v off a and %v off b", a.Core, b.Core, offA, offB)
			}
		}
	})
}

func TestAFastShapeIsMetIfAndOnlyIfItWouldStrike(t *testing.T) {
	var f Finder
	d := newDice(3)
	d.pairs(trials, func(a, b *shape.Shape) {
		from := vec.Pose{P: d.direction().Scale(4), Q: d.turn()}
		move := d.direction().Sub(from.P).Scale(2)
		least := float32(far)
		gap := func(share float32) float32 {
			gap, _, _ := f.Gap(a, b, vec.Pose{P: from.P.Plus(share, move), Q: from.Q}, far)
			least = min(least, gap)
			return gap
		}
		for lo, hi := float32(0), float32(1); hi-lo > 0.001; { // the gap is a convex function
			if third := (hi - lo) / 3; gap(lo+third) < gap(hi-third) {
				hi -= third
			} else {
				lo += third
			}
		}
		_, struck := f.Cast(a, b, from, move)
		met := len(f.Meet(a, b, &Path{From: from, To: vec.Pose{P: from.P.Add(move), Q: from.Q}}, margin).Patches) > 0
		if least < -0.001 && !struck || least < -min(a.Inner, b.Inner)/2 && !met || least > 0.03 && (struck || met) {
			t.Errorf("cores %d and %d come within %v: struck %v, met %v", a.Core, b.Core, least, struck, met)
		}
	})
}

func TestStackedBoxesMeetAtTheirFourCorners(t *testing.T) {
	var f Finder
	d, box := newDice(4), shape.NewBlock(origin, v(0.5, 0.5, 0.5), 0)
	for range 50 {
		pose := vec.Pose{P: v(0, 0.9995, 0).Plus(2e-5, d.direction()), Q: vec.Turn(d.direction().Scale(2e-5))}
		m := f.Meet(&box, &box, &Path{From: pose, To: pose}, margin).Patches[0]
		for _, p := range m.Others {
			if p.Abs() != box.Half && p.Abs().Sub(box.Half).Len() > 1e-5 || m.Count != 4 {
				t.Fatalf("%+v", m)
			}
		}
	}
}

func TestAFlatMeshGivesOnlyItsOwnNormal(t *testing.T) {
	var f Finder
	d, floor := newDice(5), ground(8, level)
	for i := range 5 * trials {
		b, side := d.shape(shape.Core(i%6)), v(0, float32(i/6%2*2-1), 0)
		from := vec.Pose{P: v(float32(d.IntN(8))/4, 0, d.Float32()), Q: d.turn()}
		depth := 0.01 * d.Float32()
		from.P.Y = -from.ToWorld(b.Support(from.Q.Unrotate(side.Neg()))).Y + side.Y*(b.Radius-depth)
		to := vec.Pose{P: from.P.Plus([]float32{0, 0.03, 1}[d.IntN(3)], d.direction().Times(v(1, 0, 1))), Q: from.Q}
		meeting := f.Meet(&floor, &b, &Path{From: from, To: to}, margin)
		if f32.Abs(meeting.Start+depth) > 1e-4 || len(meeting.Patches) != 1 || meeting.Patches[0].Direction(from).Sub(side).Len() > 1e-4 {
			t.Errorf("core %d, %v deep: %+v", b.Core, depth, meeting)
		}
	}
}

func TestABumpyMeshIsMetAtItsTrueDepth(t *testing.T) {
	var f Finder
	d, hills := newDice(6), ground(8, bumpy)
	for i := range 10 * trials {
		b := d.shape(shape.Core(i % 6))
		pose := vec.Pose{P: v(4*d.Float32()-2, 3, 4*d.Float32()-2), Q: d.turn()}
		hit, ok := f.Cast(&hills, &b, pose, v(0, -5, 0))
		pose.P.Y -= 5 * hit.Fraction
		if gap, _, _ := f.Gap(&hills, &b, pose, far); !ok || f32.Abs(gap) > 2e-4 {
			t.Errorf("core %d: a cast stops %v away", b.Core, gap)
		}
		pose.P.Y -= 0.005
		gap, _, _ := f.Gap(&hills, &b, pose, far)
		if meeting := f.Meet(&hills, &b, &Path{From: pose, To: pose}, margin); meeting.Start > gap+1.5*Blunt || meeting.Start < 2*gap-Blunt {
			t.Errorf("core %d: a gap of %v, and patches of %v", b.Core, gap, meeting.Start)
		}
	}
}

func TestNothingFastGetsThroughAMesh(t *testing.T) {
	var f Finder
	d, hills, dot := newDice(7), ground(8, bumpy), shape.Ball(0)
	for i := range 7 * trials {
		b := dot
		if i%7 < 6 {
			b = d.shape(shape.Core(i % 7))
		}
		aim := v(float32(d.IntN(8))/2-2, 0, float32(d.IntN(8))/2-2) // at corners and edges
		way := v(0, 3, 0).Plus(float32(d.IntN(2)), d.direction())
		path := Path{From: vec.Pose{P: aim.Add(way), Q: d.turn()}, To: vec.Pose{P: aim.Sub(way)}}
		path.To.Q = path.From.Q
		_, struck := f.Cast(&hills, &b, path.From, way.Scale(-2))
		if met := len(f.Meet(&hills, &b, &path, margin).Patches) > 0; !met || !struck {
			t.Errorf("core %d of radius %v: struck %v, met %v", b.Core, b.Radius, struck, met)
		}
	}
}

func TestFindingAllocatesNothingOnceWarm(t *testing.T) {
	var f Finder
	d, hills := newDice(8), ground(4, bumpy)
	rock := d.shape(shape.Polyhedron)
	if n := testing.AllocsPerRun(5, func() {
		link, path := shape.Around(0.1, v(0, 0, 0), v(1, 0, 0), v(0, 0, 1)), Path{From: at(0, 0.3, 0), To: at(0, 0.2, 0)}
		f.Meet(&rock, &link, &path, margin)
		f.Meet(&hills, &rock, &path, margin)
		f.Gap(&link, &rock, path.To, far)
		f.Cast(&hills, &link, at(0, 2, 0), v(0, -3, 0))
		hills.Distance(link.Center, 1)
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
