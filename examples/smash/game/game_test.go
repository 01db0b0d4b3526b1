package game

import (
	"testing"

	"github.com/jostle/jostle/geom"
)

func (g *Game) wait(seconds float64) {
	for range int(seconds / tick) {
		g.Update(geom.Vec2{}, false)
	}
}

func (g *Game) next() *Jelly { return g.Jellies[len(g.Jellies)-1] }

// fling plays as a person does. It lifts the jelly, and flicks it so that it will reach a target
// after some seconds in the air.
func (g *Game) fling(target geom.Vec2, flight float64) {
	from, hand := g.next().Center(), geom.V(110, 300)
	for i := range 45 {
		g.Update(from.Lerp(hand, min(float64(i)/20, 1)), true)
	}
	velocity := target.Sub(g.next().Center()).Scale(1 / flight).Sub(g.World.Config().Gravity.Scale(flight / 2))
	for i := range 8 {
		hand = hand.Add(velocity.Scale(tick))
		g.Update(hand, i < 7)
	}
}

func TestNothingBreaksByItself(t *testing.T) {
	for _, level := range Levels {
		g := New(level)
		whole := g.Glass
		if g.wait(5); whole == 0 || g.Glass != whole || g.Throws != 0 {
			t.Errorf("%s: %d of %d pieces are left, after %d throws", level.Hint, g.Glass, whole, g.Throws)
		}
	}
}

func TestEveryLevelCanBeWon(t *testing.T) {
	for _, level := range Levels {
		g := New(level)
		for try := 0; try < 30 && !g.Won(); try++ {
			g.wait(1.5)
			for body := range g.World.Bodies() {
				if made(body, Glass) {
					g.fling(body.Center(), []float64{0.5, 1.6, 0.35}[try%3])
					break
				}
			}
		}
		t.Logf("%s: %d throws, for a par of %d", level.Hint, g.Throws, level.Par)
		if g.wait(2); !g.Over() {
			t.Errorf("%s: %d pieces are left", level.Hint, g.Glass)
		}
	}
}

func TestAThrowCountsOnceAndIsClearedAway(t *testing.T) {
	g := New(Levels[0])
	whole := g.Glass
	g.wait(1)
	g.fling(geom.V(550, 370), 0.4)
	if g.wait(1); g.Throws != 1 || g.Glass == whole || len(g.Jellies) != 2 {
		t.Errorf("there are %d throws, %d of %d pieces and %d jellies", g.Throws, g.Glass, whole, len(g.Jellies))
	}
	g.wait(3 * lifetime)
	for body := range g.World.Bodies() {
		if made(body, Shard) {
			t.Fatal("a shard is left")
		}
	}
	if g.Throws != 1 || len(g.Jellies) != 1 {
		t.Errorf("in the end there are %d throws and %d jellies", g.Throws, len(g.Jellies))
	}
}

func TestHandsStopAtTheLine(t *testing.T) {
	g := New(Levels[0])
	g.wait(1)
	if g.Update(geom.V(550, 370), true); g.Holding {
		t.Error("the glass can be picked up")
	}
	g.wait(0.1)
	for at := g.next().Center(); at.X < Width; at.X += 2 {
		if g.Update(at, true); g.Holding != (at.X < Line) {
			t.Fatalf("with the pointer at %v, holding is %v", at, g.Holding)
		}
	}
}

func TestStarsGoByPar(t *testing.T) {
	for throws, want := range []int{3, 3, 3, 2, 2, 1, 1, 1} {
		if got := (&Game{Level: Level{Par: 2}, Throws: throws}).Stars(); got != want {
			t.Errorf("%d throws get %d stars, want %d", throws, got, want)
		}
	}
}
