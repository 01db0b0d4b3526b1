package kernel

// Duty says what one row of a joint does. The zero Duty does nothing.
type Duty struct {
	Sign, Target              float32
	Least, Most               float32
	Speed, Stiffness, Damping float32
	Rigid                     bool
}

// Duties holds a [Duty] for each lane. It is described by gen/rule, and must keep
// the same fields in the same order.
type Duties struct {
	Scale, Rate, Speed, Least, Most, Spring Floats
	Sign, Target, Rigid, Stiffness, Damping Floats
}

// Set puts a duty in a lane.
func (d *Duties) Set(lane int, duty Duty) {
	d.Sign[lane], d.Target[lane], d.Least[lane], d.Most[lane] = duty.Sign, duty.Target, duty.Least, duty.Most
	d.Speed[lane], d.Stiffness[lane], d.Damping[lane] = duty.Speed, duty.Stiffness, duty.Damping
	d.Rigid[lane], d.Spring[lane] = Flag(duty.Rigid), Flag(duty.Stiffness > 0)
}
