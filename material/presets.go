package material

import "slices"

// The presets. Their starting figures are from the Splashery project.
var (
	Basketball       = Material{Name: "basketball", Mass: 0.62, Radius: 0.12, Bounce: 0.86, Friction: 0.7, Rolling: 0.02, Drag: 0.47, Spin: 0.6, Curve: 0.02}
	SoccerBall       = Material{Name: "soccer-ball", Mass: 0.43, Radius: 0.11, Bounce: 0.75, Friction: 0.6, Rolling: 0.06, Drag: 0.47, Spin: 0.7, Curve: 0.03}
	AmericanFootball = Material{Name: "american-football", Mass: 0.41, Radius: 0.14, Bounce: 0.55, Friction: 0.6, Rolling: 0.08, Drag: 0.15, Spin: 0.4, Spiral: 30}
	TennisBall       = Material{Name: "tennis-ball", Mass: 0.058, Radius: 0.0335, Bounce: 0.75, Friction: 0.6, Rolling: 0.03, Drag: 0.55, Spin: 0.8, Curve: 0.03}
	Baseball         = Material{Name: "baseball", Mass: 0.145, Radius: 0.0366, Bounce: 0.55, Friction: 0.5, Rolling: 0.04, Drag: 0.35, Spin: 1, Curve: 0.06}
	Softball         = Material{Name: "softball", Mass: 0.18, Radius: 0.0485, Bounce: 0.45, Friction: 0.5, Rolling: 0.05, Drag: 0.4, Spin: 0.8, Curve: 0.04}
	BeachBall        = Material{Name: "beach-ball", Mass: 0.06, Radius: 0.3, Bounce: 0.6, Friction: 0.5, Rolling: 0.05, Drag: 0.47, Spin: 0.5, Curve: 0.04, Drift: 1}
	GolfBall         = Material{Name: "golf-ball", Mass: 0.0459, Radius: 0.02135, Bounce: 0.78, Friction: 0.5, Rolling: 0.03, Drag: 0.27, Spin: 1.2, Curve: 0.07}
	RugbyBall        = Material{Name: "rugby-ball", Mass: 0.44, Radius: 0.15, Bounce: 0.5, Friction: 0.6, Rolling: 0.1, Drag: 0.2, Spin: 0.6, Tumble: 10}
	Volleyball       = Material{Name: "volleyball", Mass: 0.27, Radius: 0.105, Bounce: 0.7, Friction: 0.6, Rolling: 0.04, Drag: 0.47, Spin: 0.6, Curve: 0.03}
	WaterPoloBall    = Material{Name: "water-polo-ball", Mass: 0.43, Radius: 0.11, Bounce: 0.6, Friction: 0.8, Rolling: 0.05, Drag: 0.47, Spin: 0.5}
	PingPongBall     = Material{Name: "ping-pong-ball", Mass: 0.0027, Radius: 0.02, Bounce: 0.88, Friction: 0.4, Rolling: 0.02, Drag: 0.47, Spin: 1, Curve: 0.06}
	CricketBall      = Material{Name: "cricket-ball", Mass: 0.16, Radius: 0.036, Bounce: 0.5, Friction: 0.35, Rolling: 0.05, Drag: 0.4, Spin: 0.8, Curve: 0.03}
	BowlingBall      = Material{Name: "bowling-ball", Mass: 7.26, Radius: 0.109, Bounce: 0.12, Friction: 0.12, Rolling: 0.01, Drag: 0.47, Spin: 0.8, Hook: 0.03}
	PoolBall         = Material{Name: "pool-ball", Mass: 0.17, Radius: 0.0286, Bounce: 0.5, Friction: 0.2, Rolling: 0.01, Drag: 0.47, Spin: 1.2}
	Pickleball       = Material{Name: "pickleball", Mass: 0.026, Radius: 0.037, Bounce: 0.5, Friction: 0.5, Rolling: 0.05, Drag: 0.6, Spin: 0.6, Curve: 0.03}
	Dodgeball        = Material{Name: "dodgeball", Mass: 0.3, Radius: 0.105, Bounce: 0.6, Friction: 0.6, Rolling: 0.06, Drag: 0.47, Spin: 0.5}
	MedicineBall     = Material{Name: "medicine-ball", Mass: 4, Radius: 0.14, Bounce: 0.08, Friction: 0.8, Rolling: 0.15, Drag: 0.47, Spin: 0.3}
	LacrosseBall     = Material{Name: "lacrosse-ball", Mass: 0.145, Radius: 0.032, Bounce: 0.68, Friction: 0.7, Rolling: 0.03, Drag: 0.47, Spin: 0.7, Curve: 0.03}
	SquashBall       = Material{Name: "squash-ball", Mass: 0.024, Radius: 0.02, Bounce: 0.3, Friction: 0.6, Rolling: 0.05, Drag: 0.47, Spin: 0.6, WarmBounce: 0.55}
	BouncyBall       = Material{Name: "bouncy-ball", Mass: 0.02, Radius: 0.0135, Bounce: 0.9, Friction: 0.8, Rolling: 0.02, Drag: 0.47, Spin: 1}
	Marble           = Material{Name: "marble", Mass: 0.005, Radius: 0.008, Bounce: 0.55, Friction: 0.3, Rolling: 0.006, Drag: 0.47, Spin: 0.8}
	HockeyPuck       = Material{Name: "hockey-puck", Mass: 0.17, Radius: 0.038, Bounce: 0.2, Friction: 0.04, Drag: 0.8, Spin: 0.6}
	Shuttlecock      = Material{Name: "shuttlecock", Mass: 0.0052, Radius: 0.04, Bounce: 0.2, Friction: 0.6, Rolling: 0.2, Drag: 0.6, Spin: 0.3, Vane: 1}
	FlyingDisc       = Material{Name: "flying-disc", Mass: 0.175, Radius: 0.1365, Bounce: 0.25, Friction: 0.5, Rolling: 0.3, Drag: 0.08, Spin: 1, Lift: 0.9, Twirl: 14, Steady: 1}
	PaperPlane       = Material{Name: "paper-plane", Mass: 0.005, Radius: 0.12, Bounce: 0.1, Friction: 0.7, Rolling: 0.5, Drag: 0.25, Spin: 0.2, Lift: 1.4, Vane: 0.5}
	BaseballCap      = Material{Name: "baseball-cap", Mass: 0.1, Radius: 0.13, Bounce: 0.15, Friction: 0.8, Rolling: 0.5, Drag: 0.4, Spin: 0.8, Lift: 0.5}
)

var presets = []Material{
	Basketball, SoccerBall, AmericanFootball, TennisBall, Baseball, Softball, BeachBall, GolfBall, RugbyBall,
	Volleyball, WaterPoloBall, PingPongBall, CricketBall, BowlingBall, PoolBall, Pickleball, Dodgeball, MedicineBall,
	LacrosseBall, SquashBall, BouncyBall, Marble, HockeyPuck, Shuttlecock, FlyingDisc, PaperPlane, BaseballCap,
}

// Presets returns a new list of all the presets.
func Presets() []Material { return slices.Clone(presets) }

// Named returns the preset with a name such as "flying-disc", and whether there is one.
func Named(name string) (Material, bool) {
	if i := slices.IndexFunc(presets, func(m Material) bool { return m.Name == name }); i >= 0 {
		return presets[i], true
	}
	return Material{}, false
}
