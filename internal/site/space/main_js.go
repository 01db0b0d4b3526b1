// Space plays the 3D scenes of an exported site.
package main

import (
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/site"
	"github.com/jostle/jostle/internal/stage/stage3"
)

func main() {
	site.Main(func(path string) (display.Sim, error) {
		file := new(scenefile.File3)
		if err := scenefile.Unpack(path, file); err != nil {
			return nil, err
		}
		return stage3.New(file)
	})
}
