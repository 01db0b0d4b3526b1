package play

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/wasmhost"
)

func run(open openFunc) (status int) {
	fmt.Fprintln(os.Stderr, wasmhost.Run(player.New(playlist(open, os.Stderr))))
	return 1
}

func render(context.Context, string, openFunc, RenderOptions) error {
	return errors.New("play.Render cannot write files from a browser")
}
