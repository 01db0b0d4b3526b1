package toy

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat"
)

// A piece that stays put is welded to its parent in the world, and passes through it,
// since the hulls of a scan's pieces overlap. This file seats such pieces, and frees them.

const (
	socketAway, socketNear = 0.45, 0.3 // radii
	snapTime               = 0.22      // seconds

	knock = 3    // radii a second: the blow of another part that frees a seated piece
	slack = 0.03 // radii: about how far apart the hulls of things that touch may be
)

func (t *Toy) weld(p *part) {
	p.seat = t.world.AddJoint(p.parent.carrier().body, p.body, phys3d.JointDef{Kind: phys3d.Weld, At: p.body.Center()})
}

// findSunk marks each loose piece that is sunk in the parts it is on, and so cannot simply rest there.
func (t *Toy) findSunk() {
	trial := phys3d.NewWorld(phys3d.Config{UnitsPerMeter: t.radius})
	pose := func(p *part, lift float64) phys3d.Pose {
		home := p.homePose()
		return phys3d.Pose{Position: home.Move(p.center).Add(up.Scale(lift)), Rotation: home.Rotation}
	}
	for _, p := range t.parts {
		if p.index > 0 && p.Joint.Kind == Loose {
			p.sunk = slices.ContainsFunc(trial.AppendBodiesOverlapping(nil, p.shape, pose(p, t.radii(slack)), phys3d.Filter{}), func(b phys3d.Body) bool {
				return b.UserData() == p.parent.homeRoot()
			})
		}
		if at := pose(p, 0); !p.hollow {
			trial.AddBody(p.shape, phys3d.BodyDef{Kind: phys3d.Static, Position: at.Position, Rotation: at.Rotation, UserData: p.homeRoot()})
		}
	}
}

// homeRoot returns the root that p has at home.
func (p *part) homeRoot() *part {
	for p.Joint.Kind != Loose || p.sunk {
		p = p.parent
	}
	return p
}

// overlaps reports whether p is in any part that a root carries.
func (t *Toy) overlaps(p, root *part) bool {
	t.near = t.world.AppendBodiesOverlapping(t.near[:0], p.shape, p.body.Pose(), phys3d.Filter{})
	return slices.ContainsFunc(t.near, func(b phys3d.Body) bool {
		other := t.partOf(b)
		return other != nil && other.root() == root
	})
}

// free hands a part over to the world, from where it is seen. What lies on it goes too.
func (t *Toy) free(p *part) {
	if p.steadied {
		p.steadied = false
		t.steady(p)
	}
	if p.free {
		return
	}
	if p.seat.Valid() || t.displaced(p) {
		t.putWhereSeen(p)
	}
	if p.seat.Valid() {
		p.seat.Remove()
	}
	p.free, p.away, p.tilt, p.glide = true, false, tilt{}, glide{}
	p.regroup(p)
	p.body.Wake()

	around := p.boundsNow().Grow(t.radii(slack))
	for _, q := range t.parts[1:] {
		if q.free || q.seated() {
			continue
		}
		if box := q.boundsNow(); q.parent.root() == p || box.Overlaps(around) && box.Min.Y > around.Center().Y {
			t.free(q)
		}
	}
}

// displaced reports whether the drive has p, or a part that it is on, away from home.
func (t *Toy) displaced(p *part) bool {
	seen, home := t.pose.Parts[p.index], p.homePose()
	return seen.Move(p.center).Dist(home.Move(p.center))/t.radius+turnFrom(home.Rotation, seen.Rotation).Len() > vanishing
}

// putWhereSeen moves the bodies of p, and of all that it carries, to their poses.
func (t *Toy) putWhereSeen(p *part) {
	for q := range p.cluster {
		q.put(t.pose.Parts[q.index])
	}
}

func (p *part) put(pose splat.PartPose) {
	p.body.SetRotation(pose.Rotation)
	p.body.SetPosition(pose.Move(p.center))
}

// freeWokenParts frees each part that lay loose until something disturbed it.
func (t *Toy) freeWokenParts() {
	for _, p := range t.parts {
		if !p.free && !p.seated() && p.body.Kind() == phys3d.Dynamic && !p.body.Asleep() {
			t.free(p)
		}
	}
}

// knocked frees a seated piece that another part has struck hard.
func (t *Toy) knocked(p *part, speed float64) {
	if p.seated() && (p.Joint.Kind == Loose || p.Joint.Kind == Socket) && speed >= t.radii(knock) {
		t.free(p)
	}
}

// fillSockets takes back each piece that has been away from its socket and come near again.
func (t *Toy) fillSockets() {
	for _, p := range t.parts {
		if p.Joint.Kind != Socket || !p.free {
			continue
		}
		gap := p.body.Position().Dist(p.socket())
		if p.away = p.away || gap >= t.radii(socketAway); p.away && gap <= t.radii(socketNear) {
			t.snapHome(p)
		}
	}
}

// socket returns where the middle of p would be if it were seated now.
func (p *part) socket() geom.Vec3 { return p.parent.carrier().bodyPose().Move(p.center) }

// snapHome seats a piece at once, out of any hand, and has its looks follow.
func (t *Toy) snapHome(p *part) {
	t.dropGrips(p)
	parent := p.parent.carrier()
	seat := inverse(p.bodyPose()).Then(parent.bodyPose())
	for q := range p.cluster {
		q.put(q.bodyPose().Then(seat))
		q.body.SetVelocity(parent.body.VelocityAt(q.body.Center()))
		q.body.SetAngularVelocity(parent.body.AngularVelocity())
	}
	t.weld(p)
	p.free, p.glide = false, glide{t.pose.Parts[p.index], countdownOf(snapTime)}
	p.regroup(p.root())
	t.report(Seated, p, p.body.Center(), 0)
}
