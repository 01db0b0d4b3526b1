package splat_test

import (
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/splat"
)

func ExampleModel_Pick() {
	dot := splat.Splat{Scale: [3]float32{0.1, 0.1, 0.1}, Opacity: 1}
	model := &splat.Model{Cloud: splat.Cloud{Splats: []splat.Splat{dot}}}
	pose := &splat.Pose{Parts: []splat.PartPose{{Offset: geom.V3(2, 0, 1)}}}

	_, whereItWas := model.Pick(pose, geom.V3(0, 0, 5), geom.V3(0, 0, -1))
	hit, whereItIs := model.Pick(pose, geom.V3(2, 0, 5), geom.V3(0, 0, -1))
	fmt.Printf("%v %v %.1f %.1f\n", whereItWas, whereItIs, hit.Distance, model.Place(hit.Splat, pose))
	// Output: false true 4.0 {2.0 0.0 1.0}
}
