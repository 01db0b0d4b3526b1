// Package vet checks the numbers that users give a world, and reports misuse.
package vet

import (
	"errors"
	"fmt"
	"log/slog"
	"math"

	"github.com/jostle/jostle/phys"
)

const (
	// MaxSize is the largest number that a world accepts.
	MaxSize = 1e9
	// MinSize is the least size, mass or density, other than zero for a default.
	MinSize = 1e-9
)

// Desk is where a world's misuse is reported: once for each kind of mistake.
type Desk struct {
	OnMisuse func(error) // nil logs a warning
	reported map[mistake]bool
}

type mistake struct{ call, subject string }

// Check vets the arguments of one call. Each of its methods returns the value
// if it is good, and otherwise notes the fault and returns zero.
type Check struct {
	Desk          *Desk // told of each fault; if nil, they gather in Err
	Package, Call string
	Failed        bool
	Err           error
}

// Fail notes that the subject has a bad value.
func (c *Check) Fail(subject string, value any, want string) {
	c.Failed = true
	d, kind := c.Desk, mistake{c.Call, subject}
	if d != nil && d.reported[kind] {
		return
	}
	err := fmt.Errorf("%s: %s: %s is %v; want %s", c.Package, c.Call, subject, value, want)
	if d == nil {
		c.Err = errors.Join(c.Err, err)
		return
	}
	if d.reported == nil {
		d.reported = map[mistake]bool{}
	}
	d.reported[kind] = true
	if d.OnMisuse == nil {
		slog.Warn(err.Error())
		return
	}
	d.OnMisuse(err)
}

// Stale notes the use of a handle whose thing has gone.
func (c *Check) Stale() { c.Fail("the handle", "stale", "a thing that is still in the world") }

// Busy notes a change during a step, which a field's function could try.
func (c *Check) Busy() { c.Fail("the world", "in the middle of a step", "changes between steps") }

// Within allows a range.
func (c *Check) Within(subject string, x, least, most float64) float64 {
	if x >= least && x <= most {
		return x
	}
	c.Fail(subject, x, fmt.Sprintf("a number from %g to %g", least, most))
	return 0
}

// Number allows either sign.
func (c *Check) Number(subject string, x float64) float64 {
	return c.Within(subject, x, -MaxSize, MaxSize)
}

// Size allows no negative number.
func (c *Check) Size(subject string, x float64) float64 { return c.Within(subject, x, 0, MaxSize) }

// Share allows 0 to 1.
func (c *Check) Share(subject string, x float64) float64 { return c.Within(subject, x, 0, 1) }

// Limit allows a size, or infinity.
func (c *Check) Limit(subject string, x float64) float64 {
	if math.IsInf(x, 1) {
		return x
	}
	return c.Size(subject, x)
}

// OrDefault is for a setting where zero means the default.
func (c *Check) OrDefault(subject string, x, least, most, standard float64) float64 {
	if x == 0 || c.Within(subject, x, least, most) == 0 {
		return standard
	}
	return x
}

// Optional allows a range, or no value.
func (c *Check) Optional(subject string, o phys.Optional, least, most float64) phys.Optional {
	if value, ok := o.Get(); ok && c.Within(subject, value, least, most) != value {
		return phys.Optional{}
	}
	return o
}

// UpTo vets a count or an enumeration.
func UpTo[T ~int](c *Check, subject string, n, most T) T {
	return T(c.Within(subject, float64(n), 0, float64(most)))
}

// Fit reports whether the numbers of a vector are all of a size that is allowed.
func Fit(numbers ...float64) bool {
	for _, x := range numbers {
		if !(math.Abs(x) <= MaxSize) {
			return false
		}
	}
	return true
}

// FitWanted is what to ask for when they are not.
const FitWanted = "numbers no larger than 1e+09"
