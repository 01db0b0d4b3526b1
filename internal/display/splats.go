package display

import "github.com/jostle/jostle/splat"

// Splats is the one model of Gaussians that a frame may show. All its splats are
// sorted together, and are hidden by opaque shapes.
type Splats struct {
	// Model never changes, and so is sent to a page only once. Nil means none.
	Model *splat.Model
	Pose  splat.Pose
}

// ShowSplats puts a model in the frame, in place of any other. It copies the pose.
func (l *List3) ShowSplats(m *splat.Model, pose *splat.Pose) {
	kept := &l.Splats.Pose
	l.Splats = Splats{m, splat.Pose{
		Parts:  append(kept.Parts[:0], pose.Parts...),
		Nodes:  append(kept.Nodes[:0], pose.Nodes...),
		Pulls:  append(kept.Pulls[:0], pose.Pulls...),
		Squash: pose.Squash,
	}}
	if m == nil || len(m.Splats) == 0 {
		return
	}
	if box := m.PosedBounds(pose); finite3(box.Min, box.Max) {
		l.extend(box)
	}
}
