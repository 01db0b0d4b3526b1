// Package backstage lets package play reach the stage behind one of package scene's
// scenes. It cannot import that package, or every sketch would link the YAML reader.
package backstage

import "github.com/jostle/jostle/internal/display"

// A Door leads to a stage. A type that embeds one, under an unexported name, exports nothing more.
type Door struct{ stage display.Sim }

// To returns a door to a stage.
func To(stage display.Sim) Door { return Door{stage} }

func (d Door) open() display.Sim { return d.stage }

// Stage returns the stage behind a value that embeds a [Door], and nil for any other.
func Stage(scene any) display.Sim {
	if d, ok := scene.(interface{ open() display.Sim }); ok {
		return d.open()
	}
	return nil
}
