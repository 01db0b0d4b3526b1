// Smash is a small Ebitengine game on Jostle: fling jelly at glass, in as few throws as you can.
//
//	go run -C examples/smash .
//
// Package game has the rules and the physics. This one has the window.
package main

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/jostle/jostle/examples/smash/game"
	"github.com/jostle/jostle/geom"
)

func main() {
	ebiten.SetWindowTitle("Smash")
	ebiten.SetWindowSize(game.Width, game.Height)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if err := ebiten.RunGame(&window{game: game.New(game.Levels[0])}); err != nil {
		log.Fatal(err)
	}
}

// A window is the [ebiten.Game].
type window struct {
	game  *game.Game
	level int
}

func (w *window) Update() error {
	clicked := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	switch {
	case inpututil.IsKeyJustPressed(ebiten.KeyEscape):
		return ebiten.Termination
	case inpututil.IsKeyJustPressed(ebiten.KeyR):
		w.game = game.New(w.game.Level)
	case inpututil.IsKeyJustPressed(ebiten.KeyN), clicked && w.game.Over():
		w.level = (w.level + 1) % len(game.Levels)
		w.game = game.New(game.Levels[w.level])
	}
	w.game.Update(geom.V(ebiten.CursorPositionF()), ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft))
	return nil
}

func (w *window) Draw(screen *ebiten.Image) { draw(screen, w.game) }

func (*window) Layout(_, _ int) (width, height int) { return game.Width, game.Height }
