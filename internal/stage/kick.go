package stage

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/internal/scenefile"
)

// Kicker returns the effect of a kick on movers of type M. Without a target,
// everything lists those that it may land on.
func Kicker[V Vector[V], M Mover[V]](c *Core[V], spec *scenefile.Kick[V], everything func() []Thing, kick func(M)) (Effect[V], error) {
	targets := everything
	if spec.Target.Text != "" {
		g, err := c.Find(spec.Target)
		if err != nil {
			return nil, err
		}
		if len(Among[M](g.Things)) == 0 {
			return nil, spec.Target.Source.Errorf("%q is not a body or a particle", spec.Target.Text)
		}
		targets = func() []Thing { return g.Things }
	}
	return func(click *V) {
		free := slices.DeleteFunc(Among[M](targets()), func(m M) bool { return !m.Free() })
		for _, m := range Pick(c, free, spec.Pick, click) {
			kick(m)
		}
	}, nil
}

// Pick returns those of some movers that an action lands on.
func Pick[V Vector[V], M Mover[V]](c *Core[V], among []M, how scenefile.Pick, click *V) []M {
	switch {
	case len(among) == 0 || how == scenefile.All:
		return among
	case how == scenefile.Random:
		return []M{among[c.Chance.IntN(len(among))]}
	}
	return []M{Nearest(among, *click)}
}

// Nearest returns the first of those that are nearest a point. There must be some.
func Nearest[V Vector[V], T interface{ Position() V }](among []T, to V) T {
	return slices.MinFunc(among, func(a, b T) int { return cmp.Compare(a.Position().Dist(to), b.Position().Dist(to)) })
}
