package toy_test

import (
	"fmt"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/toy"
)

func TestAFlagOnAThinPoleStaysTiedAndDoesNotThrash(t *testing.T) {
	for _, kind := range []toy.JointKind{toy.Loose, toy.Dial, toy.Socket} {
		for _, off := range []float64{0.035, 0.3} {
			top, foot, fly := v(off, 1.2, 0), v(off, 0.6, 0), v(0.8, 0, 0)
			b := set(t, toy.Def{
				Splats: base(), Wind: v(6, 0, 1),
				Pieces: []toy.Piece{{Name: "pole", Splats: block(v(0, 0.6, 0), v(0.03, 1.2, 0.03)), Solid: phys3d.Box(0.03, 1.2, 0.03).At(v(0, 0.6, 0)), Joint: toy.JointDef{Kind: kind}}},
				Cloths: []toy.ClothDef{{
					Columns: 4, Rows: 4, Corners: [4]geom.Vec3{top, top.Add(fly), foot.Add(fly), foot},
					Ties: []toy.Tie{{To: "pole", Along: []geom.Vec3{top, foot}}},
				}},
			})
			gap, fastest := 0.0, 0.0
			b.run(1.5, func() {
				gap = max(gap, b.Pose().Nodes[0].Position.Dist(b.Part("pole").Pose().Move(top)))
				for p := range b.World().Particles() {
					fastest = max(fastest, p.Velocity().Len())
				}
			})
			which := fmt.Sprintf("with joint %d, tied %v off: ", kind, off)
			lab.Below(t, which+"the gap", gap, 0.05)
			lab.Below(t, which+"its speed", fastest, 40)
		}
	}
}
