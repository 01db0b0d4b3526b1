package main

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/jostle/jostle/internal/scenefile"
)

func scenesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "scenes",
		Short: "List the gallery",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, name := range galleryNames() {
				file, err := readGallery(name)
				if err != nil {
					return fail(err)
				}
				fmt.Fprintf(table, "%s\t%s\t%s\n", name, scenefile.KindOf(file), file.Head().Title)
			}
			return fail(table.Flush())
		},
	}
}
