// Package game is the rules of Smash: throw jelly until all the glass is broken.
// It knows nothing of windows, so tests can play it.
package game

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/phys2d"
)

// The field, in pixels, with y down. Hands stay to the left of Line.
const (
	Width  = 960
	Height = 540
	Floor  = 500
	Line   = 300
)

const (
	tick       = phys2d.StepTime
	breakSpeed = 280 // of a blow that glass cannot take, in pixels a second
	lifetime   = 3   // of a shard or a thrown jelly, in seconds
)

// Game is one level, as it is played.
type Game struct {
	Level   Level
	World   *phys2d.World
	Jellies []*Jelly // the last is the next to throw, unless it is thrown
	Holding bool
	Throws  int
	Glass   int     // how many pieces are still whole
	Smashed float64 // seconds since the last of them broke

	hands   *hands.Hands2D
	clock   float64
	wasDown bool
}

// Jelly is what is thrown.
type Jelly struct {
	phys2d.SoftBody
	Thrown float64 // seconds ago, or zero
}

// Stuff is what a body is made of.
type Stuff int

// The stuffs.
const (
	Stone Stuff = iota
	Wood
	Glass
	Shard
)

// Piece is the user data of each body.
type Piece struct {
	Stuff   Stuff
	Outline geom.Outline // about the body's origin
	Age     float64      // of a shard, from 0 when it is made to 1 when it goes
}

// New sets up a level.
func New(level Level) *Game {
	w := phys2d.NewWorld(phys2d.Config{
		UnitsPerMeter: 200, // a hand's strength goes by the metre, so this makes it quick
		Gravity:       geom.V(0, 980),
		Bounds:        geom.R(0, -Height, Width, Floor), // with room to lob out of sight
	})
	g := &Game{Level: level, World: w, hands: hands.New2D(w), Smashed: lifetime}
	level.build(g)
	g.serve()
	return g
}

// Won reports whether all the glass is broken.
func (g *Game) Won() bool { return g.Glass == 0 }

// Over reports whether the game is won, and its last smash has been savoured in slow motion.
func (g *Game) Over() bool { return g.Won() && g.Smashed > 1.2 }

// Stars is 3 for a game within par, 2 within twice that, and otherwise 1.
func (g *Game) Stars() int { return 3 - min(max(g.Throws-1, 0)/g.Level.Par, 2) }

// Update plays for a sixtieth of a second, given where the pointer is and whether it is pressed.
func (g *Game) Update(pointer geom.Vec2, down bool) {
	g.clock += tick
	g.Smashed += tick
	g.handle(pointer, down)

	elapsed := tick
	if g.Won() && !g.Over() {
		elapsed /= 5
	}
	g.hands.Step(elapsed)
	g.World.Advance(elapsed)

	for _, hit := range g.World.Events().Hits {
		g.strike(hit.A, hit.B, hit)
		g.strike(hit.B, hit.A, hit)
	}
	g.ageShards(elapsed)
	g.ageJellies(elapsed)
}

// handle passes the pointer to the hands. Crossing the line lets go, so one sweep is a throw.
func (g *Game) handle(at geom.Vec2, down bool) {
	const reach = 70
	p, jelly := hands.Pointer{Time: g.clock, Pixel: at}, g.Jellies[len(g.Jellies)-1]
	switch {
	case down && !g.wasDown && at.X < Line && jelly.Thrown == 0 && at.Dist(jelly.Center()) < reach:
		g.Holding = g.hands.Press(p, jelly.Center(), 1) // a near miss catches it too
	case g.Holding && down && at.X < Line && jelly.Thrown == 0:
		g.hands.Drag(p, at)
	case g.Holding:
		g.hands.Release(p, at)
		g.Holding = false
	}
	g.wasDown = down
}

// strike shatters a body, if it is glass and the blow was hard and not a mere shard's.
func (g *Game) strike(body, by phys2d.Body, hit phys2d.Hit) {
	if hit.Speed < breakSpeed || !made(body, Glass) || made(by, Shard) {
		return
	}
	for _, shard := range body.Shatter(phys2d.ShatterDef{Shards: 14, Crowding: 0.7, Hit: hit, Seed: uint64(g.Glass)}) {
		shard.SetUserData(&Piece{Stuff: Shard, Outline: shard.Shape().Outline(phys2d.Pose{})})
	}
	g.Glass--
	g.Smashed = 0
}

// made is false for the walls, and for a body that is gone.
func made(body phys2d.Body, of Stuff) bool {
	return body.Valid() && body.UserData().(*Piece).Stuff == of
}

func (g *Game) ageShards(elapsed float64) {
	for body := range g.World.Bodies() {
		if piece := body.UserData().(*Piece); piece.Stuff == Shard {
			if piece.Age += elapsed / lifetime; piece.Age >= 1 {
				body.Remove()
			}
		}
	}
}

// ageJellies counts a throw when a jelly crosses the line, serves another, and lets old ones down.
func (g *Game) ageJellies(elapsed float64) {
	for _, j := range g.Jellies {
		if j.Thrown == 0 && j.Center().X < Line {
			continue
		}
		if j.Thrown == 0 && !g.Won() {
			g.Throws++
		}
		switch j.Thrown += elapsed; {
		case j.Thrown > lifetime:
			j.Remove()
		case j.Thrown > lifetime-0.3:
			j.SetRestArea(50)
		}
	}
	if g.Jellies[len(g.Jellies)-1].Thrown > 0.4 {
		g.serve()
	}
	g.Jellies = slices.DeleteFunc(g.Jellies, func(j *Jelly) bool { return !j.Valid() })
}

func (g *Game) serve() {
	body := must(g.World.AddSoftBody(phys2d.Circle(30).Outline(phys2d.Pose{}), phys2d.SoftBodyDef{
		Position: geom.V(90, 330), Mass: 1.5, Spacing: 10, ShapeMemory: phys2d.Some(0.1),
	}))
	g.Jellies = append(g.Jellies, &Jelly{SoftBody: body})
}
