package main

import (
	"fmt"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/jostle/jostle/examples/smash/game"
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
)

var (
	night = color.RGBA{0x16, 0x1a, 0x28, 0xff}
	dusk  = color.RGBA{0x1e, 0x24, 0x38, 0xff}
	slate = color.RGBA{0x3c, 0x46, 0x60, 0xff}
	mist  = color.RGBA{0x98, 0xa4, 0xbc, 0xff}
	chalk = color.RGBA{0xf4, 0xf2, 0xec, 0xff}
	wood  = color.RGBA{0xb0, 0x80, 0x5c, 0xff}
	ice   = color.RGBA{0x8c, 0xdc, 0xff, 0xff}
	coral = color.RGBA{0xff, 0x6b, 0x6b, 0xff}
	amber = color.RGBA{0xff, 0xc8, 0x4a, 0xff}
)

func draw(screen *ebiten.Image, g *game.Game) {
	screen.Fill(night)
	vector.FillRect(screen, 0, 0, game.Line, game.Floor, dusk, false)
	vector.FillRect(screen, 0, game.Floor, game.Width, game.Height, slate, false)

	jolt := 5 * math.Exp(-12*g.Smashed) * math.Sin(70*g.Smashed)
	shaken := canvas{screen, geom.V(jolt, 0)}
	for spring := range g.World.Springs() {
		a, b := spring.Ends()
		shaken.stroke(geom.Outline{{Boundary: geom.Polygon{a.Position(), b.Position()}}}, phys2d.Pose{}, mist, 1)
	}
	for body := range g.World.Bodies() {
		drawPiece(shaken, body.UserData().(*game.Piece), body.SmoothPose())
	}
	for _, jelly := range g.Jellies {
		drawJelly(shaken, jelly, g.Holding && jelly.Thrown == 0)
	}
	drawScore(canvas{screen: screen}, g)
}

func drawPiece(c canvas, p *game.Piece, pose phys2d.Pose) {
	switch p.Stuff {
	case game.Stone:
		c.fill(p.Outline, pose, slate, 1)
	case game.Wood:
		c.fill(p.Outline, pose, wood, 1)
	default:
		opacity := min(3*(1-p.Age), 1)
		c.fill(p.Outline, pose, ice, 0.35*opacity)
		c.stroke(p.Outline, pose, ice, opacity)
	}
}

var eye, pupil = phys2d.Circle(8).Outline(phys2d.Pose{}), phys2d.Circle(4).Outline(phys2d.Pose{})

// drawJelly gives it eyes, which look where it is going.
func drawJelly(c canvas, j *game.Jelly, held bool) {
	body, skin := j.AppendOutline(nil, 2), coral
	if held {
		skin = amber
	}
	c.fill(body, phys2d.Pose{}, skin, 1)
	if box := body.Bounds(); j.RestArea() > 1500 {
		for _, side := range []float64{-1, 1} {
			at := box.Center().Add(geom.V(side*box.Size().X/6, -box.Size().Y/8))
			gaze := j.Velocity().Add(geom.V(200, 0)).Unit().Scale(3)
			c.fill(eye, phys2d.Pose{Position: at}, chalk, 1)
			c.fill(pupil, phys2d.Pose{Position: at.Add(gaze)}, night, 1)
		}
	}
}

func drawScore(c canvas, g *game.Game) {
	c.write(fmt.Sprintf("throws %d    par %d", g.Throws, g.Level.Par), 22, game.Line/2, 34, chalk)
	c.write("R  again      N  next", 15, game.Line/2, game.Floor+20, mist)
	if !g.Over() {
		c.write(g.Level.Hint, 22, (game.Line+game.Width)/2, 34, mist)
		return
	}
	var star geom.Polygon
	for i := range 10 {
		star = append(star, geom.Polar(46-24*float64(i%2), math.Pi*(float64(i)/5-0.5)))
	}
	for i, earned := range []bool{true, g.Stars() > 1, g.Stars() > 2} {
		paint := slate
		if earned {
			paint = amber
		}
		c.fill(geom.Outline{{Boundary: star}}, phys2d.Pose{Position: geom.V(520+110*float64(i), 160)}, paint, 1)
	}
	c.write("Smashed! Click to go on", 22, (game.Line+game.Width)/2, 34, chalk)
}
