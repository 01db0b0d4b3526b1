package toy_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/toy"
)

func (b *table) points(name string) []geom.Vec3 { return b.Soft(name).AppendPoints(nil) }

func (b *table) tip(name string) geom.Vec3 {
	points := b.points(name)
	return points[len(points)-1]
}

func (b *table) length(name string) (sum float64) {
	points := b.points(name)
	for i := 1; i < len(points); i++ {
		sum += points[i].Dist(points[i-1])
	}
	return sum
}

// farthestSplat returns how far any splat is from where it was made.
func (b *table) farthestSplat() (most float64) {
	for i := range b.Model().Splats {
		most = max(most, b.Model().Place(i, b.Pose()).Dist(b.Model().Splats[i].Center()))
	}
	return most
}

// tailed is a cube with a rope that lies on the floor beside it.
func tailed(fabric toy.Fabric) toy.Def {
	return toy.Def{Splats: cube(), Reach: 3, Ropes: []toy.RopeDef{{
		Name: "tail", Path: []geom.Vec3{v(0.577, 0.04, 0), v(2, 0.04, 0)}, From: toy.BodyName, Radius: 0.04, Fabric: fabric,
	}}}
}

// hung is a rope that hangs from the air, over a base.
func hung(fabric toy.Fabric) toy.Def {
	return toy.Def{Splats: base(), Fixed: true, Reach: 3, Ropes: []toy.RopeDef{{
		Name: "rope", Path: []geom.Vec3{v(0, 2, 0), v(0, 1, 0)}, From: toy.Air, Radius: 0.03, Fabric: fabric,
	}}}
}

func banner(fabric toy.Fabric) toy.Def {
	corners := [4]geom.Vec3{v(-0.5, 2, 0), v(0.5, 2, 0), v(0.6, 1, 0), v(-0.6, 1.1, 0)}
	return toy.Def{Splats: base(), Fixed: true, Reach: 3, Cloths: []toy.ClothDef{{
		Name: "banner", Corners: corners, Columns: 7, Rows: 6, Ties: []toy.Tie{{To: toy.Air, Along: corners[:2]}}, Fabric: fabric,
	}}}
}

func TestARopeLiftsAtSevenPixelsAndTheToyHangsFromIt(t *testing.T) {
	b := set(t, tailed(toy.Fabric{}))
	f := b.press(v(1.99, 0.04, 0)).jump(0, -6).wait(0.3)
	if !f.holds || b.farthestSplat() > 1e-9 {
		t.Fatalf("holds: %v, and 6 pixels moved it by %g", f.holds, b.farthestSplat())
	}
	if f.jump(0, -2).wait(0.4); b.tip("tail").Y < 0.06 {
		t.Errorf("8 pixels left its end at %v", b.tip("tail"))
	}
	f.move(v(-1, 3.2, 0), 1).wait(1)
	if y := b.body().Position().Y; y < 0.85 || b.tip("tail").Dist(f.at) > 0.1 || b.length("tail") > 1.423*1.05 {
		t.Errorf("the body is at a height of %.2f, on a rope of %.3f that ends at %v, not %v", y, b.length("tail"), b.tip("tail"), f.at)
	}
	f.release()
	b.run(6)
	if !b.body().Body().Asleep() {
		t.Error("it has not gone to sleep")
	}
}

func TestARopeStretchesUnderTheToysWeightByItsStretch(t *testing.T) {
	def := toy.Def{
		Splats: base(), Fixed: true, Pieces: []toy.Piece{{Name: "bob", Splats: ball(v(0, 1.5, 0), 0.2, 300)}},
		Ropes: []toy.RopeDef{{Name: "rope", Path: []geom.Vec3{v(0, 2.7, 0), v(0, 1.7, 0)}, From: toy.Air, To: "bob", Fabric: toy.Fabric{Stretch: 0.4}}},
	}
	b := set(t, def)
	b.World()
	if b.run(5); math.Abs(b.length("rope")-1.4) > 0.03 {
		t.Errorf("it is %.3f long, want 1.4", b.length("rope"))
	}
}

func TestMemoryBringsAnArmBack(t *testing.T) {
	def := tailed(toy.Fabric{Memory: 0.4})
	def.Fixed, def.Ropes[0].Path = true, []geom.Vec3{v(0.577, 0.04, 0), v(1.3, 0.04, 0), v(1.5, 0.04, 0.5)}
	b := set(t, def)
	b.press(v(1.5, 0.04, 0.5)).move(v(-0.3, 0.7, 0), 0.4).wait(0.2).release()
	pulled := b.farthestSplat()
	if b.run(4); pulled < 0.5 || b.farthestSplat() > 0.15 {
		t.Errorf("pulled by %.2f, it came back to within %.2f", pulled, b.farthestSplat())
	}
}

func TestARopeSnapsOnceAndKeepsItsSplatsTogether(t *testing.T) {
	b := set(t, hung(toy.Fabric{Snap: 0.5}))
	f := b.press(v(0, 1.01, 0)).move(v(0, -0.35, 0), 0.5).wait(0.3)
	if b.Soft("rope").Torn() {
		t.Fatal("it snapped at a strain of 0.35")
	}
	f.move(v(1.2, 0, 0), 0.7).wait(1)
	if n := b.count(toy.Snapped); n != 1 || b.events[0].Soft != b.Soft("rope") {
		t.Fatalf("it snapped %d times: %v", n, b.events)
	}
	for i := range b.Model().Skin {
		at := b.Model().Place(len(b.Model().Splats)-1-i, b.Pose())
		if !slices.ContainsFunc(b.points("rope"), func(p geom.Vec3) bool { return p.Dist(at) < 0.1 }) {
			t.Fatalf("a splat is left in the gap, at %v", at)
		}
	}
}

func TestAStrandPeelsOffAndLeavesTheToyStanding(t *testing.T) {
	b := set(t, toy.Def{Splats: cube(), Ropes: []toy.RopeDef{{
		Name: "strand", Path: []geom.Vec3{v(0.6, 0.1, 0.5), v(0.6, 1.1, 0.5)}, Radius: 0.05, Fabric: toy.Fabric{Peel: 0.25, Stretch: 1},
	}}})
	f := b.press(v(0.62, 1.08, 0.5)).move(v(0.4, -0.1, 0), 0.6)
	if points := b.points("strand"); points[0].Dist(v(0.6, 0.1, 0.5)) > 0.03 || points[16].X < 0.8 {
		t.Errorf("half peeled, it runs from %v to %v", points[0], points[16])
	}
	f.move(v(0.8, 0.8, 0), 1).wait(1)
	if root := b.points("strand")[0]; root.X < 1 || strayed(b.body()) > 0.1 || b.count(toy.Clicked) == 0 {
		t.Errorf("its root is at %v, the toy has strayed by %.2f, and there were %d clicks", root, strayed(b.body()), b.count(toy.Clicked))
	}
}

func TestClothIsGrabbedTappedTornAndPeeled(t *testing.T) {
	b := set(t, banner(toy.Fabric{}))
	b.World()
	if b.run(1); b.farthestSplat() > 0.05 {
		t.Errorf("hanging, it moved by %.3f", b.farthestSplat())
	}
	if got := b.press(v(0.2, 1.3, 0)).release(); got != hands.Tap {
		t.Errorf("a tap is a %v", got)
	}
	if b.run(0.1); b.count(toy.Tapped) != 1 || b.events[0].Soft.Name() != "banner" || b.farthestSplat() < 0.05 {
		t.Errorf("a tap moved it by %.3f, with %v", b.farthestSplat(), b.events)
	}

	b = set(t, banner(toy.Fabric{Snap: 0.2, Stretch: 0.1}))
	if b.press(v(0.55, 1.1, 0)).move(v(1.2, -0.5, 0), 1); !b.Soft("banner").Torn() || b.count(toy.Snapped) == 0 {
		t.Error("it did not tear")
	}
	b = set(t, banner(toy.Fabric{Peel: 0.5}))
	if b.press(v(0.55, 1.1, 0)).move(v(1.5, -0.5, 0), 1).wait(0.5); b.points("banner")[0].Y > 1.5 || b.Soft("banner").Torn() {
		t.Errorf("it did not peel: its first corner is at %v", b.points("banner")[0])
	}
}

func TestWindBlowsClothWithNoHandNear(t *testing.T) {
	def := banner(toy.Fabric{})
	def.Wind = v(0, 0, -12)
	b := set(t, def)
	if b.run(1.5); b.tip("banner").Z > -0.4 {
		t.Errorf("its corner is at %v", b.tip("banner"))
	}
}

func TestRopesAndClothsGlideHomeMended(t *testing.T) {
	for name, c := range map[string]struct {
		def toy.Def
		at  geom.Vec3
	}{
		"a tail":  {tailed(toy.Fabric{}), v(1.99, 0.04, 0)},
		"a rope":  {hung(toy.Fabric{Snap: 0.3}), v(0, 1.01, 0)},
		"a cloth": {banner(toy.Fabric{Snap: 0.2, Stretch: 0.1}), v(0.55, 1.1, 0)},
	} {
		b := set(t, c.def)
		b.press(c.at).move(v(-2, 1.5, 0), 0.8).wait(0.3)
		nodes := slices.Clone(b.Pose().Nodes)
		b.GoHome()
		b.run(0.45, func() {
			for i, node := range b.Pose().Nodes {
				if gone := node.Position.Dist(nodes[i].Position); gone > 0.35 {
					t.Fatalf("%s: node %d jumped by %.2f", name, i, gone)
				}
			}
			copy(nodes, b.Pose().Nodes)
		})
		if b.farthestSplat() > 0.02 || b.Soft("rope").Torn() || b.Soft("banner").Torn() {
			t.Errorf("%s is %.3f from home, or still torn", name, b.farthestSplat())
		}
	}
}

func TestNodesFollowARopeWithNoTwistOrFlip(t *testing.T) {
	b := set(t, hung(toy.Fabric{Bend: 0.2}))
	before := slices.Clone(b.Pose().Nodes)
	watch := func() {
		nodes := b.Pose().Nodes
		for i := 1; i < len(nodes)-1; i++ {
			way := nodes[i+1].Position.Sub(nodes[i].Position).Unit().Add(nodes[i].Position.Sub(nodes[i-1].Position).Unit()).Unit()
			if got := nodes[i].Rotation.Rotate(v(0, -1, 0)); got.Dist(way) > 1e-6 {
				t.Fatalf("node %d lies along %v, and the rope along %v", i, got, way)
			}
			if axis, angle := before[i].Rotation.Inverse().Then(nodes[i].Rotation).AxisAngle(); math.Abs(axis.Dot(way))*angle > 0.35 {
				t.Fatalf("node %d rolled by %.2f in a step", i, angle)
			}
		}
		copy(before, nodes)
	}
	// Over the top and round, with a push out of that plane: transport in time alone would leave it twisted.
	b.press(v(0, 1.01, 0)).release()
	b.run(0.1, watch)
	f := b.press(b.tip("rope")).along(2, func(s float64) geom.Vec3 {
		return v(0.8*math.Sin(2*math.Pi*s), 2-0.8*math.Cos(2*math.Pi*s), 0)
	}, watch)
	f.wait(0.2, watch).release()
	b.run(8, watch)
	for i, node := range b.Pose().Nodes {
		if _, angle := node.Rotation.AxisAngle(); angle > 0.05 {
			t.Errorf("at rest again, node %d is turned by %.2f", i, angle)
		}
	}
}

func yoyo() toy.Def {
	return toy.Def{
		Splats: base(), Fixed: true, Pieces: []toy.Piece{{Name: "yo-yo", Splats: ball(v(0, 0.6, 0), 0.4, 500)}},
		Ropes: []toy.RopeDef{{Name: "string", Path: []geom.Vec3{v(0, 2.6, 0), v(0, 0.6, 0)}, From: toy.Air, To: "yo-yo", Spool: toy.Spool{Radius: 0.1}}},
	}
}

func TestAYoYoFallsAsMaxwellsWheelAndClimbsAgain(t *testing.T) {
	b := set(t, yoyo())
	p := b.Part("yo-yo")
	b.press(v(0, 0.6, 0.4)).move(v(0, 1.4, 0), 0.5).wait(0.6).release()
	b.run(0.1)
	from := p.Body().Velocity().Y
	b.run(0.4)
	fall, spin := p.Body().Velocity().Y, p.Body().AngularVelocity().Z
	if got, want := (from-fall)/0.4, 26*b.Radius()/(1+0.4*0.4*0.4/(0.1*0.1)); math.Abs(got/want-1) > 0.1 || math.Abs(math.Abs(spin*0.1/fall)-1) > 0.1 {
		t.Errorf("it gains %.2f a second, want %.2f, and spins at %.1f while it falls at %.2f", got, want, spin, fall)
	}
	lowest, highest := 2.0, 0.0
	b.run(1.5, func() {
		if lowest = min(lowest, p.Position().Y); lowest < 0.7 {
			highest = max(highest, p.Position().Y)
		}
	})
	if lowest < 0.5 || highest < 1.3 || highest > 2 {
		t.Errorf("from 2.0 it fell to %.2f and climbed to %.2f", lowest, highest)
	}
	if b.run(25); !p.Body().Asleep() || math.Abs(p.Position().Y-0.6) > 0.03 {
		t.Errorf("it has not come to rest: it is at %v", p.Position())
	}
	b.press(p.Position().Add(v(0, 0, 0.4))).release()
	highest = 0
	if b.run(1.2, func() { highest = max(highest, p.Position().Y) }); highest < 1.8 || highest > 2.25 {
		t.Errorf("a tap sent it to %.2f", highest)
	}
}

func TestSoftToysStepAlikeAtAnySplatCountAndAllocateNothing(t *testing.T) {
	var hashes []uint64
	for _, count := range []int{100, 50_000} {
		def := banner(toy.Fabric{Snap: 2})
		def.Wind, def.Cloths[0].Splats = v(3, 0, -9), ball(v(0, 1.5, 0), 0.3, count)
		def.Ropes = []toy.RopeDef{{Path: []geom.Vec3{v(0.6, 1, 0), v(0.6, 0.5, 0)}, From: "banner", Radius: 0.01, Splats: ball(v(0.6, 0.7, 0), 0.1, count)}}
		def.Solid = phys3d.Box(1.6, 0.2, 1.2)
		b := set(t, def)
		b.run(1)
		twin := b.Clone()
		for range 60 {
			twin.Step()
		}
		if hashes = append(hashes, b.Hash(), twin.Hash()); slices.Min(hashes) != slices.Max(hashes) {
			t.Fatalf("hashes differ: %x", hashes)
		}
		if n := testing.AllocsPerRun(30, b.Step); n > 0 {
			t.Errorf("a step allocates %v times", n)
		}
	}
}

func TestAToyMayBeNothingButARope(t *testing.T) {
	def := hung(toy.Fabric{})
	def.Splats, def.Fixed = splat.Cloud{}, false
	b := set(t, def)
	if b.press(v(0, 1.01, 0)).move(v(0.5, 0.5, 0), 0.4).wait(0.4); b.tip("rope").Dist(v(0.5, 1.5, 0)) > 0.05 {
		t.Errorf("its end is at %v", b.tip("rope"))
	}
}

func TestNoPlayBlowsUpARopeOrACloth(t *testing.T) {
	for seed := range uint64(12) {
		dice := rand.New(rand.NewPCG(seed, 1))
		some := func(most float64) float64 {
			return []float64{0, 0, most / 100, most * dice.Float64(), most}[dice.IntN(5)]
		}
		fabric := func() toy.Fabric {
			return toy.Fabric{Bend: some(1), Memory: some(1), Stretch: some(10), Snap: some(2), Peel: some(4)}
		}
		tied := func(names ...string) string {
			return append(names, toy.Air, toy.BodyName, "bob")[dice.IntN(len(names)+3)]
		}
		def := banner(fabric())
		def.Fixed, def.Wind, def.Stretch, def.Softness = seed%2 == 0, v(some(30), 0, some(30)), some(2), some(1)
		def.Pieces = []toy.Piece{{Name: "bob", Splats: ball(v(0.5, 0.2, 0), 0.2, 100), Joint: toy.JointDef{Kind: toy.JointKind(dice.IntN(7))}}}
		def.Cloths[0].Ties[0].To = tied()
		def.Ropes = []toy.RopeDef{
			{Name: "a", Path: []geom.Vec3{v(0, 1.2, 0), v(0.5, 0.4, 0.1)}, From: tied("", "banner"), To: tied(""), Links: 2 + dice.IntN(20), Fabric: fabric()},
			{Name: "b", Path: []geom.Vec3{v(0.5, 0.4, 0), v(-0.6, 0.1, 0.3)}, From: tied("", "a"), To: tied(""), Radius: some(0.1), Fabric: fabric()},
		}
		b := set(t, def)
		room := b.Area().Grow(b.Radius())
		watch := func() {
			for i, node := range b.Pose().Nodes {
				if !room.Contains(node.Position) || math.IsNaN(node.Rotation.W) {
					t.Fatalf("seed %d: after %.2f s, node %d is %v", seed, b.Time(), i, node)
				}
			}
		}
		for id := range 3 {
			f := b.pressWith(id, b.Model().Place(dice.IntN(len(b.Model().Splats)), b.Pose()))
			f.move(v(dice.NormFloat64(), dice.NormFloat64(), 0).Scale(2), 0.2, watch)
			switch dice.IntN(4) {
			case 0:
				b.GoHome()
			case 1:
				f.release()
			}
			b.run(0.15, watch)
		}
	}
}

func TestBadRopesAndClothsAreRefused(t *testing.T) {
	capture := cube()
	capture.Splats[7].Finish = splat.Captured
	for want, spoil := range map[string]func(*toy.Def){
		"Stretch is 1; want 0, as the body is a capture": func(d *toy.Def) { d.Splats, d.Stretch = capture, 1 },
		`rope "string": Splats is a capture`:             func(d *toy.Def) { d.Ropes[0].Splats = capture },
		`cloth "banner": Splats is a capture`:            func(d *toy.Def) { d.Cloths[0].Splats = capture },
		`From is "hook"`:                                 func(d *toy.Def) { d.Ropes[0].From = "hook" },
		"Name is taken":                                  func(d *toy.Def) { d.Ropes[0].Name = "banner" },
		"Path is empty":                                  func(d *toy.Def) { d.Ropes[0].Path = nil },
		"different points":                               func(d *toy.Def) { d.Ropes[0].Path[1] = d.Ropes[0].Path[0] },
		"a point of Path":                                func(d *toy.Def) { d.Ropes[0].Path[1].X = math.NaN() },
		"Links":                                          func(d *toy.Def) { d.Ropes[0].Links = 1 << 40 },
		"a loose part":                                   func(d *toy.Def) { d.Ropes[0].To = toy.Air },
		"in order":                                       func(d *toy.Def) { q := &d.Cloths[0].Corners; q[0], q[1] = q[1], q[0] },
		"Along is empty":                                 func(d *toy.Def) { d.Cloths[0].Ties[0].Along = nil },
		"Memory":                                         func(d *toy.Def) { d.Cloths[0].Memory = -1 },
		"Wind":                                           func(d *toy.Def) { d.Wind.X = math.Inf(1) },
		"nodes": func(d *toy.Def) {
			d.Cloths = slices.Repeat([]toy.ClothDef{{Corners: d.Cloths[0].Corners, Columns: 32, Rows: 32}}, 5)
		},
	} {
		def := yoyo()
		def.Cloths = banner(toy.Fabric{}).Cloths
		spoil(&def)
		if _, err := toy.New(def); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
