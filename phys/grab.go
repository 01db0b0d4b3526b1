package phys

// GrabDef describes a grab. The zero GrabDef suits a pointer.
type GrabDef struct {
	// MaxForce is the most force that it pulls with, in kg·units/s². It may be
	// infinite. Zero means enough to throw the thing and all that is tied to
	// it, and too little to drag it through a wall.
	MaxForce float64
	// Rate is how fast it closes on its target, per second. Zero means 20.
	Rate float64

	// UserData is yours.
	UserData any
}
