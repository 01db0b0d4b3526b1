package main

import (
	"errors"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jostle/jostle/internal/scenefile"
)

// addCompletion adds the command that prints each shell's script, and says what those offer.
func addCompletion(root *cobra.Command) {
	words := func(words ...string) cobra.CompletionFunc {
		return cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)
	}
	values := map[string]cobra.CompletionFunc{
		"format": words(slices.Sorted(maps.Keys(formats))...), "up": words(scenefile.SplatAxes...),
		"size": words("800x500", "1280x800", "1920x1080"), "addr": words("127.0.0.1:8080"),
		"steps": words(), "seconds": words(), "every": words(), "workers": words(),
	}
	for _, cmd := range root.Commands() {
		for flag, complete := range values {
			_ = cmd.RegisterFlagCompletionFunc(flag, complete) // which fails if the command has no such flag
		}
		switch {
		case strings.Contains(cmd.Use, "SCENE"):
			cmd.ValidArgsFunction = completeScene
		case !strings.Contains(cmd.Use, "FILE"):
			cmd.ValidArgsFunction = words()
		}
	}

	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"}) // just added
	completion.Short = "Print the script with which a shell completes these commands"
	completion.RunE = func(*cobra.Command, []string) error {
		return errors.New("name a shell: bash, zsh, fish or powershell")
	}
}

// completeScene offers gallery names and files.
func completeScene(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 && !strings.Contains(cmd.Use, "SCENE...") {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	found := slices.DeleteFunc(galleryNames(), func(name string) bool { return !strings.HasPrefix(name, typed) })
	if len(found) == 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	// A shell looks for files only if it is offered nothing. What starts a gallery name has no folder in it.
	entries, _ := os.ReadDir(".") // the gallery is still worth offering
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() {
			name += "/"
		}
		if strings.HasPrefix(name, typed) && name[0] != '.' && !strings.ContainsAny(name, "\t\n") && !slices.Contains(found, name) {
			found = append(found, name)
		}
	}
	return found, cobra.ShellCompDirectiveNoFileComp
}
