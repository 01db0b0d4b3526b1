package site

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/wasmhost"
)

// Main plays the site's scenes, and never returns. The files that open reads come from web/files.js.
func Main(open func(path string) (display.Sim, error)) {
	fmt.Fprintln(os.Stderr, play(open))
	os.Exit(1)
}

func play(open func(path string) (display.Sim, error)) error {
	data, err := os.ReadFile(Index)
	if err != nil {
		return err
	}
	var entries []Entry
	if err := json.Unmarshal(data, &entries); err != nil {
		return err
	}
	scenes := make([]player.Scene, len(entries))
	for i, e := range entries {
		scenes[i] = e.Scene
		scenes[i].Open = func() (display.Sim, error) { return open(e.Path) }
	}
	return wasmhost.Run(player.New(scenes))
}
