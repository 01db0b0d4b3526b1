// Jelly drops a word as soft letters. It has a flag of its own: try -word hello.
package main

import (
	"bytes"
	"flag"

	"golang.org/x/image/font/gofont/gobold"

	"github.com/jostle/jostle/outline"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/play"
)

var word = flag.String("word", "wobble", "the word to drop")

func main() {
	play.Run(func(s *play.Sketch2D) {
		s.Title, s.Caption = "Jelly", "Drag a letter, or click to drop the word again."
		w := phys2d.NewWorld(phys2d.Screen(800, 500))
		s.Show(w)

		bold := play.Must(outline.ReadFont(bytes.NewReader(gobold.TTF)))
		text := play.Must(outline.Text(*word, outline.TextOptions{Font: bold, Size: 190, Align: outline.AlignCenter}))
		drop := func(at phys2d.Vec2) {
			play.Must(w.AddSoftPieces(text, phys2d.SoftBodyDef{Position: at}))
		}
		drop(phys2d.V(400, 250))
		s.OnClick(drop)

		firmness := s.Slider("firmness", 0, 1, 0.3)
		s.OnFrame(func() {
			for letter := range w.SoftBodies() {
				letter.SetShapeMemory(*firmness)
			}
		})
	})
}
