package splat

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// Place returns where the centre of splat i is in a pose, or zero if there is no such splat.
// Here and in the model's other methods, a nil pose is the zero Pose.
func (m *Model) Place(i int, pose *Pose) geom.Vec3 {
	if i < 0 || i >= len(m.Splats) {
		return geom.Vec3{}
	}
	pose = pose.orRest()
	rest := m.Splats[i].Center()
	return pose.Squash.move(m.carrier(i, pose).Move(pose.pulled(rest)))
}

// carrier returns the rigid move that a pose gives to splat i: that of its nodes, or else of its part.
func (m *Model) carrier(i int, pose *Pose) PartPose {
	skin, ok := m.skin(i)
	if !ok {
		return pose.part(m.part(i))
	}
	var rest, now geom.Vec3
	var first, sum geom.Rotation
	u, v := float64(skin.U), float64(skin.V)
	shares := [4]float64{(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v}
	for k, n := range skin.corners() {
		node, share := m.node(n, pose), shares[k]
		rest, now = rest.Add(m.Nodes[n].Scale(share)), now.Add(node.Position.Scale(share))
		q := node.Rotation.Unit()
		if k == 0 {
			first = q
		} else if float64(q.X*first.X)+float64(q.Y*first.Y)+float64(q.Z*first.Z)+float64(q.W*first.W) < 0 {
			share = -share // q and -q are one turn: take the short way round
		}
		sum = geom.Rotation{X: sum.X + float64(share*q.X), Y: sum.Y + float64(share*q.Y), Z: sum.Z + float64(share*q.Z), W: sum.W + float64(share*q.W)}
	}
	return PartPose{Rotation: sum.Unit(), Pivot: rest, Offset: now.Sub(rest)}
}

// part returns the part that splat i is on.
func (m *Model) part(i int) int {
	if i >= len(m.Parts) || m.Parts[i] >= MaxParts {
		return 0
	}
	return int(m.Parts[i])
}

// skin returns what ties splat i to nodes. A tie to nodes that the model lacks is none.
func (m *Model) skin(i int) (Skin, bool) {
	i -= len(m.Splats) - len(m.Skin)
	if i < 0 {
		return Skin{}, false
	}
	s := m.Skin[i]
	return s, s.corners()[3] < len(m.Nodes)
}

func (s Skin) corners() [4]int {
	n, next := int(s.Node), int(s.Node)+int(s.Stride)
	return [4]int{n, n + 1, next, next + 1}
}

func (m *Model) node(n int, pose *Pose) Node {
	if n < len(pose.Nodes) {
		return pose.Nodes[n]
	}
	return Node{Position: m.Nodes[n]}
}

var atRest Pose

func (p *Pose) orRest() *Pose {
	if p == nil {
		return &atRest
	}
	return p
}

func (p *Pose) part(n int) PartPose {
	if n < len(p.Parts) {
		return p.Parts[n]
	}
	return PartPose{}
}

// pulled returns where the pulls take a point. Each acts on the model at rest, and they add up.
func (p *Pose) pulled(rest geom.Vec3) geom.Vec3 {
	moved := rest
	for _, pull := range p.Pulls {
		moved = moved.Add(pull.By.Scale(pull.share(rest.Dist(pull.At))))
	}
	return moved
}

// stretched returns what the pulls make of a short vector at a point.
func (p *Pose) stretched(rest, v geom.Vec3) geom.Vec3 {
	out := v
	for _, pull := range p.Pulls {
		from := rest.Sub(pull.At)
		if f := pull.falloff(from.Len()); f > 0 {
			out = out.Add(pull.By.Scale(-6 * f * f * from.Dot(v) / (pull.Reach * pull.Reach)))
		}
	}
	return out
}

// steepest is the most that a pull's share changes over a distance, counted in its Reach: 96 / (25 √5).
const steepest = 1.7174

// share returns how much of the pull a splat takes at a distance from it.
func (p Pull) share(distance float64) float64 {
	f := p.falloff(distance)
	return float64(f * f * f)
}

func (p Pull) falloff(distance float64) float64 {
	if !(distance < p.Reach) {
		return 0
	}
	return 1 - distance*distance/(p.Reach*p.Reach)
}

func (s Squash) move(p geom.Vec3) geom.Vec3 {
	d := p.Sub(s.About)
	return p.Add(geom.V3(float64(d.X*s.Bulge), float64(d.Y*-s.Flatten), float64(d.Z*s.Bulge)))
}

// ray is a half line. Its direction has whatever length a pose's inverse has left it with,
// so that a distance along it means the same before and after.
type ray struct{ origin, direction geom.Vec3 }

func (r ray) at(t float64) geom.Vec3 { return r.origin.Add(r.direction.Scale(t)) }

// undo returns the ray that the squash takes to r.
func (s Squash) undo(r ray) ray {
	back := func(v geom.Vec3) geom.Vec3 { return geom.V3(v.X/(1+s.Bulge), v.Y/(1-s.Flatten), v.Z/(1+s.Bulge)) }
	return ray{s.About.Add(back(r.origin.Sub(s.About))), back(r.direction)}
}

// least returns the least factor by which the squash changes a length.
func (s Squash) least() float64 { return min(math.Abs(1+s.Bulge), math.Abs(1-s.Flatten)) }

// undo returns the ray that the part's move takes to r.
func (p PartPose) undo(r ray) ray {
	back := func(v geom.Vec3) geom.Vec3 { return p.Rotation.Inverse().Rotate(v).Scale(1 / (1 + p.Scale)) }
	return ray{p.Pivot.Add(back(r.origin.Sub(p.Offset).Sub(p.Pivot))), back(r.direction)}
}
