package phys

// Limits are the least and most travel of a joint, in radians or units. Either may
// be infinite. The zero Limits are none.
type Limits struct{ Min, Max float64 }

// Motor drives a joint. The zero Motor is none.
type Motor struct {
	// Speed is in rad/s for a motor that turns, and otherwise in units/s.
	Speed float64
	// MaxForce is the most torque or force that it uses, in kg·units²/s² or kg·units/s².
	// Zero means no limit. With no Speed, it is the friction of the joint.
	MaxForce float64
}

// JointSpring pulls a joint towards a place in its travel. The zero JointSpring
// is none.
type JointSpring struct {
	// Hertz is how many times a second the two bodies swing on it. Zero is no spring.
	Hertz float64
	// DampingRatio is 0 to swing for ever, and 1 to settle without swinging.
	DampingRatio float64
	// Rest is the travel at which it does not pull, in radians or units.
	Rest float64
}
