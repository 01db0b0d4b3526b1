// Toys plays the toys of an exported site.
package main

import (
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/site"
	"github.com/jostle/jostle/internal/stage/toystage"
)

func main() {
	site.Main(func(path string) (display.Sim, error) {
		file := new(scenefile.FileToy)
		if err := scenefile.Unpack(path, file); err != nil {
			return nil, err
		}
		return toystage.New(file)
	})
}
