package phys

// SpringDef describes a spring. The zero SpringDef is a rigid stick that keeps
// its ends as far apart as they are now. No stiffness or damping, however
// large, makes a spring unstable.
type SpringDef struct {
	// Length is the length at rest, in units. Left out, it is the present distance.
	Length Optional
	// Stiffness runs from just above 0, the softest, to 1, a rigid stick,
	// whatever the masses: 0.05 swings at about 2 Hz, and 0.5 at about 10 Hz.
	// Zero means 1.
	Stiffness float64
	// K, unless zero, takes the place of Stiffness. It is Hooke's constant:
	// force per unit of stretch, in kg/s² (N/m).
	K float64
	// Damping is force per unit of stretching speed, in kg/s. Zero is none.
	Damping float64
	// Slack makes a string, which pulls and never pushes.
	Slack bool
	// SnapStrain, unless zero, is the strain past which it snaps: at 1, twice its Length.
	SnapStrain float64
	// Solid makes a spring between two particles collide with bodies along its
	// whole length, as thick as the thinner particle. In 3D it also collides with
	// other solid springs.
	Solid bool
	// UserData is yours.
	UserData any
}
