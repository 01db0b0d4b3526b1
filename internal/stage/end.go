package stage

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys2d"
)

// An end is what the file ties something to. A soft body given by name alone has
// no End until it is known which way the tie runs.
type end struct {
	phys2d.End
	soft *softBody
}

// end finds an end, which for nil is loose.
func (s *Stage) end(spec *scenefile.End) (end, error) {
	switch {
	case spec == nil:
		return end{}, nil
	case spec.Body.Text == "":
		return end{End: phys2d.Fixed(*spec.At)}, nil
	}
	found, err := findOne[mover](s, spec.Body, "a body or a particle")
	if err != nil {
		return end{}, err
	}
	soft, isSoft := found.(*softBody)
	rigid, isRigid := found.(*body)
	switch {
	case spec.At == nil && isSoft:
		return end{soft: soft}, nil
	case spec.At == nil:
		return end{End: found.(phys2d.End)}, nil
	case isSoft:
		return end{soft: soft}.facing(*spec.At), nil
	case isRigid:
		return end{End: rigid.At(*spec.At)}, nil
	}
	return end{}, spec.Body.Source.Errorf("%q is not a body", spec.Body.Text)
}

func (e end) position() geom.Vec2 {
	if e.soft != nil {
		return e.soft.Center()
	}
	return e.End.(interface{ Position() geom.Vec2 }).Position()
}

// facing settles an end on a soft body at its particle nearest a point.
func (e end) facing(point geom.Vec2) end {
	if e.soft != nil {
		return end{End: e.soft.At(point).Particle()}
	}
	return e
}

// edge is facing, and also moves an end on a rigid body from its middle to its edge.
func (e end) edge(outside geom.Vec2) end {
	if b, ok := e.End.(*body); ok {
		return end{End: b.At(b.edge(outside))}
	}
	return e.facing(outside)
}
