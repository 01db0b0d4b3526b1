package main

import (
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
)

func TestCompletionOffersScenesFilesAndValues(t *testing.T) {
	inFolder(t, map[string]string{"pyre.yaml": drop, "mine.yaml": drop})
	if err := os.Mkdir("pyrex", 0o700); err != nil {
		t.Fatal(err)
	}
	// The last line of an answer is :0 to have the shell look for files, :4 not to, and :16 for folders.
	for line, want := range map[string]string{
		"play pyr":               "pyramid pyre.yaml pyrex/ :4",
		"check orbit welc":       "welcome :4",
		"run orbit welc":         ":4",
		"render mine":            ":0",
		"export pyrex/":          ":0",
		"inspect pyr":            ":0",
		"scenes pyr":             ":4",
		"run orbit --format c":   "csv json text :4",
		"inspect a.ply --up z":   "y -y z -z x -x auto :4",
		"render orbit --steps 1": ":4",
		"render orbit -o a":      ":0",
		"export orbit -o s":      ":16",
	} {
		got := slices.DeleteFunc(strings.Fields(succeed(t, "__complete "+line)), func(word string) bool { return strings.HasPrefix(word, "pyramid") && word != "pyramid" })
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %s", line, got, want)
		}
	}
}

func TestEachShellHasAScript(t *testing.T) {
	for _, shell := range []string{"bash", "zsh", "fish", "powershell"} {
		if script := succeed(t, "completion "+shell); !strings.Contains(script, shell+" completion") || !strings.Contains(script, "__complete") {
			t.Errorf("the script for %s is %.80q", shell, script)
		}
	}
	wantRefusal(t, "completion", 2, "name a shell")
	wantRefusal(t, "completion tcsh", 2, "tcsh")
}

func TestVersionIsTheModules(t *testing.T) {
	if got := version(&debug.BuildInfo{Main: debug.Module{Version: "v1.2.3"}}); !strings.HasPrefix(got, "v1.2.3 go1.") {
		t.Errorf("got %q", got)
	}
	if got := succeed(t, "--version"); !strings.HasPrefix(got, "jostle version (devel) go1.") {
		t.Errorf("got %q", got)
	}
}
