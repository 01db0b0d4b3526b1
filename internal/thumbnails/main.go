// Thumbnails renders the pictures on the gallery's cards into ./pictures: those of
// the scenes that are named, or else all. It needs Chromium, and an ffmpeg with libwebp.
//
//	go generate ./web
package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/jostle/jostle/scenes"
)

// A picture is rendered at twice its size, and scaled down. web/picker.js has the size too.
const rendered, scaled = "800x500", "scale=400:250:flags=lanczos"

// moments has the seconds at which a scene looks its best, where that is not after one.
var moments = map[string]string{
	"blobs": "2.5", "chains": "3", "discs": "5", "dominoes": "5", "drape": "1.5", "flag": "3", "hillside": "2.5",
	"kite": "3", "orbit": "8", "pyramid": "1.8", "wrecking": "1.5", "soft": "2", "yard": "2",
	"artillery": "8", "centrifuge": "7", "digger": "10", "hourglass": "12", "sandbox": "20", "tumble": "6",
}

func main() {
	log.SetFlags(0)
	if err := renderAll(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func renderAll(names []string) error {
	if len(names) == 0 {
		names, _ = fs.Glob(scenes.Files, "*.yaml") // the pattern is sound
	}
	scratch, err := os.MkdirTemp("", "thumbnails")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	jostle, large := filepath.Join(scratch, "jostle.exe"), filepath.Join(scratch, "large.png")
	if err := run("go", "build", "-o", jostle, "github.com/jostle/jostle/cmd/jostle"); err != nil {
		return err
	}
	for _, name := range names {
		name = strings.TrimSuffix(name, ".yaml")
		picture := filepath.Join("pictures", name+".webp")
		if err := run(jostle, "render", name, "-o", large, "--size", rendered, "--seconds", cmp.Or(moments[name], "1")); err != nil {
			return err
		}
		if err := run("ffmpeg", "-y", "-i", large, "-vf", scaled, "-quality", "85", picture); err != nil {
			return err
		}
		log.Print("wrote ", picture)
	}
	return nil
}

func run(program string, args ...string) error {
	if said, err := exec.Command(program, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", filepath.Base(program), err, said)
	}
	return nil
}
