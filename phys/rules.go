package phys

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

// Response is a model of collision.
type Response int

// The response models.
const (
	Accurate Response = iota // with friction and spin
	Simple                   // out along the normal and reflected; cheaper
)
