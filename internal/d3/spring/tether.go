package spring

// solveTethers stops each bead where it would leave the reach of a fixed post.
func (s *Store) solveTethers() {
	b := s.bodies
	for i := range s.Ropes {
		r := &s.Ropes[i]
		for end, post := range r.Posts {
			if b.Node(post.Body) != 0 {
				continue
			}
			now := b.Now(post.Body)
			offset := now.Q.Rotate(post.Arm)
			center := now.P.Add(offset).Plus(b.H, b.VelocityAt(post.Body, offset))
			for k := range r.Joins[:len(r.Joins)-1] {
				j := &r.Joins[k]
				v := &b.Velocity[j.Next]
				out, distance := b.Position[j.Next].P.Sub(center).Add(b.Move[j.Next].D.Plus(b.H, v.V)).Split()
				speed := float32(max(distance-r.Reach(j, end), 0) * b.InvH)
				v.V = v.V.Plus(-speed, out)
				j.Tethers[end] = float32(j.Tethers[end]*b.Repeat) + speed/v.InvMass
			}
		}
	}
}
