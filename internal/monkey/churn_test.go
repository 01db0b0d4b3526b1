package monkey

import (
	"reflect"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/mesh"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/sand"
)

// churn checks that rounds of adding and removing, each somewhere new, come to need no more memory.
func churn(t *testing.T, c cage, round func(x float64)) {
	const settled, rounds = 40, 200
	var live, stored [2]int // the most, until it has settled and afterwards
	for i := range rounds {
		if round(float64(i)); i%10 < 9 {
			continue
		}
		var now moment
		c.save(&now)
		bytes, size, when := 0, 0, min(i/settled, 1)
		explore(c.worlds, everything, func(_ string, _ reflect.Value, n int) { bytes += n })
		for _, s := range now {
			size += s.Interface().(interface{ Size() int }).Size()
		}
		live[when], stored[when] = max(live[when], bytes), max(stored[when], size)
	}
	// The least that could leak is a number of four bytes in each round.
	lab.Below(t, "the bytes that the worlds gained", live[1]-live[0], 4*(rounds-settled))
	lab.Below(t, "the bytes that their snapshots gained", stored[1]-stored[0], 4*(rounds-settled))
}

func TestChurnIn2DLeavesNothingBehind(t *testing.T) {
	w := phys2d.NewWorld(phys2d.Config{Gravity: geom.V(0, -10), ParticleCollisions: true, OnMisuse: func(err error) { t.Error(err) }})
	h := hands.New2D(w)
	w.AddBody(phys2d.Box(2000, 2), phys2d.BodyDef{Kind: phys2d.Static, Position: geom.V(0, -1)})
	churn(t, cage{worlds: []any{w, h}}, func(x float64) {
		at := func(dx, y float64) geom.Vec2 { return geom.V(4*x+dx, y) }
		box := w.AddBody(phys2d.Box(1, 1), phys2d.BodyDef{Position: at(0, 0.5)})
		ball := w.AddBody(phys2d.Circle(0.5), phys2d.BodyDef{Position: at(0, 1.5)})
		w.AddJoint(box, ball, phys2d.JointDef{At: at(0, 1)})
		jelly := lab.Must(w.AddSoftBody(frame(), phys2d.SoftBodyDef{Position: at(1.5, 1), Spacing: 0.5}))
		gone := []interface{ Remove() }{
			jelly, ball,
			lab.Must(w.AddRope(phys2d.RopeDef{From: ball, Path: []geom.Vec2{at(-1, 0.05)}, Links: 4, Radius: 0.05})),
			lab.Must(w.AddCloth(phys2d.ClothDef{From: at(-3, 0), To: at(-2, 1), Columns: 3, Rows: 3, Radius: 0.1})),
			lab.Must(w.AddLattice(phys2d.LatticeDef{From: at(-5, 0), To: at(-4, 1), Columns: 2, Rows: 2})),
			w.AddWater(phys2d.WaterDef{Level: phys2d.Some(1)}), w.AddField(phys2d.FieldDef{Kind: phys2d.Wind}),
		}
		h.Press(hands.Pointer{ID: int(x)}, ball.Position(), 0.1)
		lab.Run(w, 0.05)
		for _, shard := range box.Shatter(phys2d.ShatterDef{Shards: 3}) {
			gone = append(gone, shard)
		}
		for _, thing := range gone {
			thing.Remove()
		}
		h.Step(phys2d.StepTime)
		w.Step(phys2d.StepTime)
	})
}

func TestChurnIn3DLeavesNothingBehind(t *testing.T) {
	w := phys3d.NewWorld(phys3d.Config{Gravity: geom.V3(0, -10, 0), ParticleCollisions: true, OnMisuse: func(err error) { t.Error(err) }})
	w.AddBody(phys3d.Box(2000, 2, 20), phys3d.BodyDef{Kind: phys3d.Static, Position: geom.V3(0, -1, 0)})
	churn(t, cage{worlds: []any{w}}, func(x float64) {
		at := func(dx, y float64) geom.Vec3 { return geom.V3(4*x+dx, y, 0) }
		box := w.AddBody(phys3d.Box(1, 1, 1), phys3d.BodyDef{Position: at(0, 0.5)})
		ball := w.AddBody(phys3d.Sphere(0.5), phys3d.BodyDef{Position: at(0, 1.5)})
		w.AddJoint(box, ball, phys3d.JointDef{At: at(0, 1)})
		w.AddGrab(ball, phys3d.GrabDef{})
		sheet := lab.Must(w.AddCloth(phys3d.ClothDef{From: at(-3, 0.01), Along: geom.V3(1, 0, 0), Across: geom.V3(0, 0, 1), Columns: 3, Rows: 3}))
		gone := []interface{ Remove() }{
			sheet.At(1, 1), sheet, box, ball,
			lab.Must(w.AddSoftBody(mesh.Box(1, 1, 1), phys3d.SoftBodyDef{Position: at(1, 0.5), Spacing: 1})),
			lab.Must(w.AddRope(phys3d.RopeDef{From: ball, Path: []geom.Vec3{at(-1, 0.05)}, Links: 4, Radius: 0.05})),
			w.AddWater(phys3d.WaterDef{Level: phys3d.Some(1)}), w.AddField(phys3d.FieldDef{Kind: phys3d.Wind}),
		}
		lab.Run(w, 0.05)
		for _, thing := range gone {
			thing.Remove()
		}
		w.Step(phys3d.StepTime)
	})
}

func TestChurnInSandLeavesNothingBehind(t *testing.T) {
	bodies := phys2d.NewWorld(phys2d.Config{Gravity: geom.V(0, -10)})
	w := lab.Must(sand.New2D(sand.Config2D{Width: 30, Height: 30, CellSize: 0.1, Gravity: geom.V(0, -10), Bodies: bodies}))
	churn(t, cage{worlds: []any{bodies, w}}, func(float64) {
		w.Fill(sand.Rect(geom.R(0, 0, 3, 1)), sand.FillDef{})
		box := bodies.AddBody(phys2d.Box(0.5, 0.5), phys2d.BodyDef{Position: geom.V(1, 1.1)})
		w.Blast(geom.V(2, 0.9), 0.3, 1)
		for !w.Still() {
			bodies.Step(sand.StepTime)
			w.Step()
			if box.Valid() {
				box.Remove()
			}
		}
		w.Dig(sand.Region2D{})
	})
}
