package game

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
)

// Level is some glass, and what stands in the way.
type Level struct {
	Hint  string
	Par   int // the throws that a good player needs
	build func(*Game)
}

// Levels are in the order of play.
var Levels = []Level{
	{"Grab the jelly and fling it at the glass", 3, func(g *Game) {
		g.block(Stone, 700, Floor, 400, 90)
		g.word("HELLO", 700, Floor-90, 76)
	}},
	{"A long fall breaks glass too", 3, func(g *Game) {
		for storey, word := range []string{"TI", "MB", "ER"} {
			base := Floor - 124*float64(2-storey)
			g.block(Wood, 620, base, 14, 110)
			g.block(Wood, 800, base, 14, 110)
			g.block(Wood, 710, base-110, 220, 14)
			g.word(word, 710, base-124, 72)
		}
	}},
	{"Set them swinging", 2, func(g *Game) {
		beam := g.block(Stone, 690, 90, 440, 14)
		for _, letter := range g.word("SWING", 690, 300, 84) {
			top := letter.Position().Sub(geom.V(0, 30))
			g.World.AddSpring(beam.At(geom.V(top.X, 83)), letter.At(top), phys2d.SpringDef{Slack: true})
		}
	}},
	{"Up and over", 3, func(g *Game) {
		g.block(Stone, 540, Floor, 30, 200)
		g.word("LOB", 760, Floor, 100)
	}},
	{"Time it well", 4, func(g *Game) {
		mill := g.block(Stone, 490, 400, 16, 220)
		mill.SetKind(phys2d.Kinematic)
		mill.SetAngularVelocity(1.6)
		g.block(Stone, 790, 300, 310, 14)
		g.word("WIND", 795, 286, 70)
		g.word("MILL", 795, Floor, 66)
	}},
	{"Go for the legs", 2, func(g *Game) {
		g.block(Glass, 540, Floor, 30, 240)
		g.block(Glass, 820, Floor, 30, 240)
		g.block(Wood, 680, Floor-240, 400, 14)
		g.word("BRAVO", 680, Floor-254, 76)
	}},
}

// block adds a box that stands on a point.
func (g *Game) block(stuff Stuff, x, base, width, height float64) phys2d.Body {
	return g.add(stuff, phys2d.Box(width, height), geom.V(x, base-height/2))
}

// word adds glass letters that stand in a row about a point, so far apart.
func (g *Game) word(text string, x, base, spacing float64) (letters []phys2d.Body) {
	x -= spacing * float64(len(text)-1) / 2
	for i, letter := range text {
		o := Text(string(letter), 95)
		letters = append(letters, g.add(Glass, phys2d.Outline(o), geom.V(x+spacing*float64(i), base-o.Bounds().Max.Y)))
	}
	return letters
}

func (g *Game) add(stuff Stuff, shape phys2d.Shape, at geom.Vec2) phys2d.Body {
	def := phys2d.BodyDef{Position: at, Density: 8, UserData: &Piece{Stuff: stuff, Outline: shape.Outline(phys2d.Pose{})}}
	switch stuff {
	case Stone:
		def.Kind = phys2d.Static
	case Glass:
		g.Glass++
	}
	return g.World.AddBody(shape, def)
}
