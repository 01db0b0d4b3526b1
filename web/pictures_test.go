package web_test

import (
	"bytes"
	"io/fs"
	"path"
	"strings"
	"testing"

	"golang.org/x/image/webp"

	"github.com/jostle/jostle/internal/page"
	"github.com/jostle/jostle/scenes"
)

func TestTheGallerysScenesAndPicturesMatch(t *testing.T) {
	files, _ := fs.Glob(scenes.Files, "*.yaml")
	for _, file := range files {
		name := strings.TrimSuffix(file, ".yaml")
		data, err := page.Files.ReadFile("pictures/" + name + ".webp")
		if err != nil {
			t.Errorf("%s has no picture; in web, run: go run ../internal/thumbnails %[1]s", name)
		} else if size, err := webp.DecodeConfig(bytes.NewReader(data)); err != nil || size.Width != 400 || size.Height != 250 || len(data) > 40<<10 {
			t.Errorf("the picture of %s is %dx%d in %d bytes: %v", name, size.Width, size.Height, len(data), err)
		}
	}
	pictures, _ := fs.Glob(page.Files, "pictures/*")
	for _, picture := range pictures {
		if _, err := fs.Stat(scenes.Files, strings.TrimSuffix(path.Base(picture), ".webp")+".yaml"); err != nil {
			t.Errorf("%s is of no scene", picture)
		}
	}
}
