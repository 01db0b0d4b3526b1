// Package stagetest holds what the tests of the kinds of stage share.
package stagetest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
)

// root is the repository, as seen from a stage's tests.
const root = "../../../"

// Coarseness has a gallery toy built of about 10,000 splats or fewer, which software WebGL paints quickly.
const Coarseness = 2.5

// A Parser builds a scene from its text, as the file s.yaml.
type Parser[Stage any] func(text string) (Stage, error)

// ParserOf returns the parser for a kind of stage.
func ParserOf[File scenefile.File, Stage any](put func(File) (Stage, error)) Parser[Stage] {
	return func(text string) (s Stage, err error) {
		file, err := scenefile.Parse("s.yaml", []byte(text))
		if err != nil {
			return s, err
		}
		if toy, ok := file.(*scenefile.FileToy); ok {
			toy.Coarsen(2 * Coarseness)
		}
		if wanted, ok := file.(File); ok {
			return put(wanted)
		}
		return s, file.Head().Source.Errorf("is for the other stage")
	}
}

// Start builds a scene, and fails the test if its world ever logs a misuse.
func (parse Parser[Stage]) Start(t *testing.T, text string) Stage {
	t.Helper()
	var warnings bytes.Buffer
	log.SetOutput(&warnings)
	t.Cleanup(func() {
		if log.SetOutput(os.Stderr); warnings.Len() > 0 {
			t.Error(&warnings)
		}
	})
	s, err := parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Refuses checks that a scene whose last line is wrong gets an error there, which says something.
func (parse Parser[Stage]) Refuses(t *testing.T, text, says string) {
	t.Helper()
	_, err := parse(text)
	place := fmt.Sprintf("s.yaml:%d:", 1+strings.Count(text, "\n"))
	if err == nil || !strings.HasPrefix(err.Error(), place) || !strings.Contains(err.Error(), says) {
		t.Errorf("%s\n got %v\nwant %s ... %s", text, err, place, says)
	}
}

// Fuzz checks that any text gives a scene that can be played, or an error with a
// place. The gallery is among its seeds.
func (parse Parser[Stage]) Fuzz(f *testing.F, seeds []string, play func(Stage)) {
	for _, text := range seeds {
		f.Add(text)
	}
	gallery, _ := filepath.Glob(root + "scenes/*.yaml")
	for _, path := range gallery {
		f.Add(read(f, path))
	}
	log.SetOutput(io.Discard) // a scene may drive a number past what the world takes
	f.Cleanup(func() { log.SetOutput(os.Stderr) })

	f.Fuzz(func(t *testing.T, text string) {
		s, err := parse(text)
		if err == nil {
			play(s)
		} else if placed, ok := errors.AsType[*document.Error](err); !ok || placed.Line < 1 {
			t.Fatalf("an error with no place: %v", err)
		}
	})
}

// Manual returns the scenes that a page of the manual shows.
func Manual(tb testing.TB, page string) (scenes []string) {
	tb.Helper()
	for _, match := range regexp.MustCompile("(?s)```yaml(.*?)```").FindAllStringSubmatch(read(tb, root+"docs/"+page), -1) {
		scenes = append(scenes, match[1])
	}
	if len(scenes) == 0 {
		tb.Fatal("the manual has no scenes")
	}
	return scenes
}

func read(tb testing.TB, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}
