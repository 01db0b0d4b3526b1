package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/server"
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [SCENE]",
		Short: "Open a scene in the browser, and drag things about",
		Long:  "Open a scene in the browser, and drag things about. The gallery is there too.\nAfter editing a scene file, reload the page to see the change.\nAn SVG or a font, given as the scene, drops in as jelly, and an OBJ, STL or glTF\nmodel onto a floor. A splat file becomes a toy.",
		Args:  cobra.MaximumNArgs(1),
	}
	reader := readerFlags(cmd)
	addr := cmd.Flags().String("addr", "127.0.0.1:0", "serve on `HOST:PORT`, which must be on loopback; port 0 picks a free one")
	noOpen := cmd.Flags().Bool("no-open", false, "do not open the browser")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		offered, err := interruptible(cmd.Context(), func() ([]player.Scene, error) { return playlist(args, reader) })
		if errors.Is(err, context.Canceled) {
			return nil // Ctrl+C is how play is meant to end
		} else if err != nil {
			return fail(err)
		}
		listening, err := server.Listen(*addr)
		if _, refused := errors.AsType[*net.OpError](err); refused {
			return fail(err)
		} else if err != nil {
			return err
		}
		fmt.Fprintln(cmd.OutOrStdout(), listening.URL())
		fmt.Fprintln(cmd.ErrOrStderr(), "Press Ctrl+C to stop.")
		if !*noOpen {
			go openBrowser(listening.URL(), cmd.ErrOrStderr()) // some browsers return only when they quit
		}
		return fail(listening.Serve(cmd.Context(), offered))
	}
	return cmd
}

func openBrowser(url string, stderr io.Writer) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if err := browser.OpenURL(url); err != nil {
		fmt.Fprintf(stderr, "Could not open a browser; go to %s yourself.\n", url)
	}
}
