package air

import (
	"math"

	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/internal/f32"
)

// Curve and lift are exaggerated so that a toss shows them. They level off at the
// speeds of a toss, in m/s and rad/s, or a hard throw would loop the loop.
const (
	curveSpeed, curveSpin = 4, 8
	curveGain             = 2.5
	liftSpeed             = 4
	extraLift             = 3 // per metre
)

const (
	driftRate   = 1.2 // rad/s
	driftPeriod = 9   // s
	// finGrip is how fast fins take hold, in radii flown: enough that they never swing past.
	finGrip = 8
	// finLag is how far a thing with fins flies as it comes round, in radii.
	finLag = 0.7
	// spinGrip is how fast a spin calms a wobble, per radian.
	spinGrip = 3
	// spinLag is how far a spinning thing flies, past half its radius, as it comes round, in metres.
	spinLag = 0.15
)

// flight is a flyer in one substep, in the world's axes.
type flight struct {
	*Flyer
	motion
	sky vec.V // against gravity, or zero
}

// Steer applies a substep of all but drag. It comes before gravity, so that
// a thing that hangs still is not taken to be falling.
func (s *Store) Steer() {
	b := s.bodies
	for _, i := range s.aloft {
		f := flight{Flyer: &s.flyers[i]}
		inverse, mass := b.InvInertia(i), b.Info[i].Mass
		f.motion = motion{
			velocity: b.Velocity[i].V, spin: b.Spin[i].W, h: b.H * f.Dry,
			agility: vec.Sym{Diagonal: inverse.Diagonal.Scale(mass), Off: inverse.Off.Scale(mass)},
		}
		f.sky, _ = b.Gravity.Scale(-b.Flight[i].GravityScale).Split()
		if f.Touching {
			f.bend(f.hook, f.sky.Scale(f.spin.Dot(f.sky)))
		} else {
			f.velocity = f.velocity.Sub(f.Wind)
			f.fly(b.Heading[i], !b.Info[i].FixedRotation)
			f.velocity = f.velocity.Add(f.Wind)
		}
		b.SetVelocity(i, f.velocity, f.spin)
	}
}

func (f *flight) fly(heading vec.Rot, turns bool) {
	nose, up := heading.Rotate(f.nose), heading.Rotate(f.up)
	f.bend(f.curve, f.spin)
	if f.drift > 0 {
		f.wander()
	}
	if f.lift > 0 {
		f.glide(up)
	}
	if f.vane > 0 && turns {
		f.weathercock(nose, up)
	}
	if f.spirals && turns {
		f.spiral(nose)
	}
	if f.steady > 0 && turns {
		f.level(up)
	}
}

// bend accelerates it in proportion to spin × velocity, as the Magnus force does.
func (f *flight) bend(strength float32, spin vec.V) {
	axis, rate := spin.Split()
	if speed := f.velocity.Len(); strength > 0 && speed > 0 {
		f.veer(axis.Scale(curveGain * strength * ease(rate, curveSpin) * ease(speed, curveSpeed) / speed))
	}
}

// wander stands in for the eddies that a light ball sheds, with three slow waves.
func (f *flight) wander() {
	if f.phase += f.h / driftPeriod; f.phase >= 1 {
		f.phase--
	}
	wave := func(n, lead float32) float32 {
		return float32(exact.Sin(float64(2 * math.Pi * (float32(n*f.phase) + lead))))
	}
	f.veer(vec.V{X: wave(3, 0), Y: wave(4, 0.25), Z: wave(5, 0.6)}.Scale(f.drift * driftRate))
}

// glide resists sinking through the wing, in proportion to the speed along it. Of the
// two terms, the first is a thin aerofoil's true lift. It never resists a climb, so a
// disc that is held level can still be thrown upwards.
func (f *flight) glide(up vec.V) {
	if climb := f.velocity.Dot(up); climb < 0 {
		along := f.velocity.Plus(-climb, up).Len()
		f.resist(up, vec.V{}, f.lift*(float32(2*math.Pi*f.thickness*along)+float32(extraLift*ease(along, liftSpeed))))
	}
}

// weathercock turns the nose into the air. A wing also rolls level, and holds its nose
// halfway between its path and the horizon, which is the angle that glides farthest.
// From a steep dive it does not pull out.
func (f *flight) weathercock(nose, up vec.V) {
	aim, speed := f.velocity.Split()
	if speed == 0 {
		return
	}
	rate := f.vane * finGrip * speed / f.radius
	if f.lift > 0 {
		dive := max(0, -aim.Dot(f.sky))
		aim, _ = aim.Plus(dive*f32.Clamp(4*(0.95-dive), 0, 0.5), f.sky).Split()
		bank := up.Cross(f.sky).Dot(nose)
		if inverted := -up.Dot(f.sky); inverted > 0 {
			bank += float32(math.Copysign(float64(inverted), float64(bank)))
		}
		f.steer(nose, bank, f.radius, rate)
	}
	f.point(nose, aim, finLag*f.radius, rate)
}

func (f *flight) lag() float32 { return float32(f.radius/2) + spinLag }

// spiral lays its length along its path, for as long as it spins about that.
func (f *flight) spiral(nose vec.V) {
	if nose.Dot(f.velocity) < 0 {
		nose = nose.Neg()
	}
	if path, speed := f.velocity.Split(); speed > 0 {
		f.point(nose, path, f.lag(), spinGrip*f32.Abs(f.spin.Dot(nose)))
	}
}

// level turns its up to the sky, or to the ground if that is nearer, for as long as it spins about that.
func (f *flight) level(up vec.V) {
	if up.Dot(f.sky) < 0 {
		up = up.Neg()
	}
	f.point(up, f.sky, f.lag(), f.steady*spinGrip*f32.Abs(f.spin.Dot(up)))
}
