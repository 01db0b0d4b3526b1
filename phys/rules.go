package phys

import "github.com/jostle/jostle/internal/enum"

// Integrator is a rule for moving things that touch nothing and are tied to
// nothing. All other things move by [Euler].
type Integrator int

// The integrators.
const (
	Euler    Integrator = iota // semi-implicit; first order, and orbits stay closed
	Verlet                     // second order, and orbits stay closed
	Midpoint                   // second order
	RK4                        // fourth order
)

// String returns the integrator's name in lower case.
func (i Integrator) String() string { return enum.Name(i, "euler verlet midpoint rk4") }

// Response is a model of collision.
type Response int

// The response models.
const (
	Accurate Response = iota // with friction and spin
	Simple                   // out along the normal and reflected; cheaper
)

// String returns the model's name in lower case.
func (r Response) String() string { return enum.Name(r, "accurate simple") }
