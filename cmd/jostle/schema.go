package main

import (
	"github.com/spf13/cobra"

	"github.com/jostle/jostle/internal/schema"
)

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   "Print the JSON Schema of scene files, for an editor",
		Example: "  jostle schema > scene.schema.json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := cmd.OutOrStdout().Write(schema.JSON())
			return fail(err)
		},
	}
}
