package phys2d

import (
	"errors"
	"fmt"
	"log/slog"
	"math"

	"github.com/jostle/jostle/geom"
)

// maxSize is the largest number that a world accepts.
const maxSize = 1e9

// minMass is the least mass or density, other than zero for the default.
const minMass = 1e-9

// check vets the arguments of one call. Each of its methods returns the value
// if it is good, and otherwise notes the fault and returns zero.
type check struct {
	world  *World // told of each fault; if nil, they gather in err
	call   string
	failed bool
	err    error
}

// mistake is a kind of misuse, which a world reports only once.
type mistake struct{ call, subject string }

func (w *World) check(call string) check { return check{world: w, call: call} }

// fail notes that the subject has a bad value.
func (c *check) fail(subject string, value any, want string) {
	c.failed = true
	w, kind := c.world, mistake{c.call, subject}
	if w != nil && w.reported[kind] {
		return
	}
	err := fmt.Errorf("phys2d: %s: %s is %v; want %s", c.call, subject, value, want)
	if w == nil {
		c.err = errors.Join(c.err, err)
		return
	}
	w.reported[kind] = true
	if w.config.OnMisuse == nil {
		slog.Warn(err.Error())
		return
	}
	w.config.OnMisuse(err)
}

// live reports whether a handle is valid, and tells its world if it is stale.
func (w *World) live(call string, valid bool) bool {
	if !valid && w != nil {
		c := w.check(call)
		c.fail("the handle", "stale", "a thing that is still in the world")
	}
	return valid
}

func (c *check) within(subject string, x, least, most float64) float64 {
	if x >= least && x <= most {
		return x
	}
	c.fail(subject, x, fmt.Sprintf("a number from %g to %g", least, most))
	return 0
}

func (c *check) number(subject string, x float64) float64 {
	return c.within(subject, x, -maxSize, maxSize)
}

func (c *check) size(subject string, x float64) float64  { return c.within(subject, x, 0, maxSize) }
func (c *check) share(subject string, x float64) float64 { return c.within(subject, x, 0, 1) }

// limit allows infinity too.
func (c *check) limit(subject string, x float64) float64 {
	if math.IsInf(x, 1) {
		return x
	}
	return c.size(subject, x)
}

// orDefault is for a setting where zero means the default.
func (c *check) orDefault(subject string, x, least, most, standard float64) float64 {
	if x == 0 || c.within(subject, x, least, most) == 0 {
		return standard
	}
	return x
}

func (c *check) optional(subject string, o Optional, least, most float64) Optional {
	if o.set && c.within(subject, o.value, least, most) != o.value {
		return Optional{}
	}
	return o
}

func (c *check) vector(subject string, v Vec2) Vec2 {
	if math.Abs(v.X) <= maxSize && math.Abs(v.Y) <= maxSize {
		return v
	}
	c.fail(subject, v, "numbers no larger than 1e+09")
	return Vec2{}
}

// rect allows the zero Rect, and any with an area.
func (c *check) rect(subject string, r geom.Rect) geom.Rect {
	if c.vector(subject, r.Min) != r.Min || c.vector(subject, r.Max) != r.Max {
		return geom.Rect{}
	}
	if r.Empty() && r != (geom.Rect{}) {
		c.fail(subject, r, "Min less than Max")
		return geom.Rect{}
	}
	return r
}

// upTo vets a count or an enumeration.
func upTo[T ~int](c *check, subject string, n, most T) T {
	return T(c.within(subject, float64(n), 0, float64(most)))
}
