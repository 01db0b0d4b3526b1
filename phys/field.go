package phys

import "github.com/jostle/jostle/internal/enum"

// FieldKind says how a field pushes.
type FieldKind int

// The kinds of field.
const (
	// Attractor accelerates things towards Position by Strength / distance².
	Attractor FieldKind = iota
	// Repulsor does the same away from Position.
	Repulsor
	// Wind pushes each thing with a force of Strength times the difference
	// between Velocity and its own, so light things follow it sooner.
	Wind
	// Custom accelerates things by what Func returns.
	Custom
)

// String returns the kind's name in lower case.
func (k FieldKind) String() string { return enum.Name(k, "attractor repulsor wind custom") }
