package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"path/filepath"
	"slices"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/server"
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [SCENE]",
		Short: "Open a scene in the browser, and drag things about",
		Long:  "Open a scene in the browser, and drag things about. The gallery is there too.\nAfter editing a scene file, reload the page to see the change.\nAn SVG or a font, given as the scene, drops in as jelly, and an OBJ, STL or glTF\nmodel onto a floor.",
		Args:  cobra.MaximumNArgs(1),
	}
	addr := cmd.Flags().String("addr", "127.0.0.1:0", "serve on `HOST:PORT`, which must be on loopback; port 0 picks a free one")
	noOpen := cmd.Flags().Bool("no-open", false, "do not open the browser")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		offered, err := interruptible(cmd.Context(), func() ([]player.Scene, error) { return playlist(args, cmd.ErrOrStderr()) })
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

// playlist returns the gallery, led by the scene that the arguments name,
// whose warnings go to messages.
func playlist(args []string, messages io.Writer) ([]player.Scene, error) {
	var list []player.Scene
	names := galleryNames()
	switch {
	case len(args) == 0:
	case inGallery(args[0]):
		i := slices.Index(names, args[0])
		names = slices.Concat(args, names[:i], names[i+1:])
	default:
		if _, err := readAloud(args[0], messages); err != nil {
			return nil, err
		}
		// Gallery names have no slash, so this cannot be one of them.
		own, err := offer("file/"+filepath.Base(args[0]), func() (scenefile.File, error) { return read(args[0]) })
		if err != nil {
			return nil, err
		}
		list = append(list, own)
	}
	for _, name := range names {
		scene, err := offer(name, func() (scenefile.File, error) { return readGallery(name) })
		if err != nil {
			return nil, err
		}
		list = append(list, scene)
	}
	return list, nil
}

// offer checks a scene, and returns an entry that reads it afresh for each page.
func offer(name string, read func() (scenefile.File, error)) (player.Scene, error) {
	file, err := read()
	if err != nil {
		return player.Scene{}, err
	}
	if _, err := build(file); err != nil {
		return player.Scene{}, err
	}
	title := cmp.Or(file.Head().Title, filepath.Base(name))
	return player.Scene{Name: name, Title: title, Dimensions: file.Dimensions(), Open: func() (display.Sim, error) {
		file, err := read()
		if err != nil {
			return nil, err
		}
		scene, err := build(file)
		return scene.Sim, err
	}}, nil
}
