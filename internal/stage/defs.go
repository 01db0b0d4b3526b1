package stage

import "github.com/jostle/jostle/phys"

// These have the very fields of the worlds' types of the same names, so one function
// fills in both, and the compiler sees to it that the two worlds stay alike.
type (
	// Config is a world's rules.
	Config[V, Box any] = struct {
		Gravity            V
		Drag               float64
		Bounds             Box
		Restitution        float64
		Friction           phys.Optional
		ParticleCollisions bool
		NoSleep            bool
		MinHitSpeed        float64
		UnitsPerMeter      float64
		Substeps           int
		Iterations         int
		MaxFrame           float64
		Integrator         phys.Integrator
		Response           phys.Response
		Workers            int
		OnMisuse           func(error)
	}

	// PartDef is the surface of a body, or of some of its parts.
	PartDef[V any] = struct {
		Density           float64
		Friction          phys.Optional
		StaticFriction    phys.Optional
		Restitution       phys.Optional
		RollingResistance phys.Optional
		Filter            phys.Filter
		Sensor            bool
		OneWay            V
	}

	// ParticleDef describes a particle.
	ParticleDef[V any] = struct {
		Position, Velocity V
		Radius, Mass       float64
		Pinned             bool
		Filter             phys.Filter
		UserData           any
	}

	// WaterDef describes a body of water.
	WaterDef[V, Box any] = struct {
		Level             phys.Optional
		Region            Box
		Density           float64
		Drag, AngularDrag phys.Optional
		Current           V
		Ignore            uint32
		UserData          any
	}

	// FieldDef describes a field.
	FieldDef[V, Box any] = struct {
		Kind             phys.FieldKind
		Position         V
		Strength, Radius float64
		Velocity         V
		Func             func(position, velocity V, time float64) V
		Region           Box
		Ignore           uint32
		UserData         any
	}
)
