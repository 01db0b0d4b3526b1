package main

import (
	"context"
	"errors"
	"net"

	"github.com/spf13/cobra"

	"github.com/jostle/jostle/internal/command"
	"github.com/jostle/jostle/internal/server"
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [SCENE]",
		Short: "Open a scene in the browser, and drag things about",
		Long:  "Open a scene in the browser, and drag things about. The gallery is there too.\nEach time you save a scene file, the page plays it again.\nAn SVG or a font, given as the scene, drops in as jelly, and an OBJ, STL or glTF\nmodel onto a floor. A splat file becomes a toy.",
		Args:  cobra.MaximumNArgs(1),
	}
	reader := readerFlags(cmd)
	addr := cmd.Flags().String("addr", command.Addr, command.AddrUsage)
	noOpen := cmd.Flags().Bool("no-open", false, command.NoOpenUsage)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		list := newPlaylist()
		defer list.Close()
		_, err := interruptible(cmd.Context(), func() (struct{}, error) { return struct{}{}, fill(list, args, reader) })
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
		command.Announce(listening.URL(), !*noOpen, cmd.OutOrStdout(), cmd.ErrOrStderr())
		return fail(listening.ServePlaylist(cmd.Context(), list))
	}
	return cmd
}
