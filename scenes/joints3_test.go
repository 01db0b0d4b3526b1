package scenes_test

import (
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/phys3d"
)

func TestTheRagDollFallsDownAllTheStairsAndLiesStill(t *testing.T) {
	s := open3(t, "ragdoll.yaml")
	watch3(t, s, 10, geom.V3(2, 2, 0), 8, 20)
	chest := s.Handle("chest").(phys3d.Body)
	lab.Below(t, "the height of its chest", chest.Position().Y, 0.8)
	lab.Equal(t, "it is asleep", chest.Asleep(), true)
	for j := range s.World().Joints() {
		a, b := j.Ends()
		lab.Below(t, "a joint's gap", a.Position().Dist(b.Position()), 0.01)
	}
}

func TestTheRaftRidesLevelAtItsMooringWithItsCargo(t *testing.T) {
	s := open3(t, "raft.yaml")
	watch3(t, s, 10, geom.Vec3{}, 8, 20)
	raft, up := s.Handle("raft").(phys3d.Body), geom.Vec3{Y: 1}
	lab.NearVec(t, "its mast", raft.Rotation().Rotate(up), up, 0.05)
	lab.Near(t, "the share of it that is under", s.Handle("stream").(phys3d.Water).Submerged(raft), 0.42, 0.03)
	lab.Above(t, "the height of the top crate", s.Handle("crates.last").(phys3d.Body).Position().Y, 0.8)
}
