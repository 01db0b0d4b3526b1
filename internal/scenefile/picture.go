package scenefile

import (
	"cmp"
	"fmt"
	"image"
	"io"
	"path"
	"strings"

	"github.com/jostle/jostle/internal/bitmap"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/linked"
)

// Pictures is what sand shows.
type Pictures struct {
	Front   *Picture `json:"front"`
	Back    *Picture `json:"back"`
	Caption *string  `json:"caption"`
}

func (p *Pictures) check(n *document.Node) error {
	const longest = 500
	if p.Caption != nil && len(*p.Caption) > longest {
		return n.Get("caption").Errorf("is longer than the limit of %d bytes", longest)
	}
	return n.OnlyIf(p.Front != nil, "sand with a front", "back")
}

// Repaint fades sand to other pictures.
type Repaint struct {
	Source *document.Node `json:"-"`
	Pictures
	Seconds *float64 `json:"seconds" range:"0..3600"`
}

// Check wants something to show.
func (r *Repaint) Check() error {
	if r.Front == nil && r.Back == nil && r.Caption == nil {
		return r.Source.Errorf("needs front or caption")
	}
	return r.check(r.Source)
}

// Picture is a bitmap, a drawing or some words. It may be written as a file's path, or as an SVG's text.
type Picture struct {
	Source *document.Node `json:"-"`
	Image  string         `json:"image"`
	Tracing
	Color      *Color      `json:"color"`
	Background Some[Color] `json:"background"`

	bitmap image.Image
}

// Bitmap returns the picture in its file, or nil if it is a [Picture.Figure].
func (p *Picture) Bitmap() image.Image { return p.bitmap }

// Decode implements [document.Decoder].
func (p *Picture) Decode(n *document.Node) error {
	type inFull Picture
	switch {
	case n.IsMapping():
	case !n.IsScalar() || n.Text == "":
		return n.Want("the path of a picture, or {text: WORDS}")
	case strings.EqualFold(path.Ext(n.Text), ".svg") || strings.HasPrefix(strings.TrimSpace(n.Text), "<"):
		n = n.Under("svg")
	default:
		n = n.Under("image")
	}
	return cmp.Or(
		n.Decode((*inFull)(p)),
		n.OneOf("image", "outline", "text", "svg"),
		checkLettering(n),
		n.OnlyIf(false, "a shape, since a picture is as large as the sand", "size"),
		n.OnlyIf(!n.Has("image"), "an outline, text or an svg", "color", "background"),
	)
}

// maxPixels is the most that a scene's pictures have between them.
const maxPixels = 2 * bitmap.MaxPixels

// bitmap returns the picture in the file at a path.
func (f *folder) bitmap(name string) (image.Image, error) {
	if known := f.bitmaps[name]; known != nil {
		return known, nil
	}
	found, err := readFrom(f, name, func(r io.Reader) (*image.Image, error) {
		picture, err := bitmap.Read(r)
		return &picture, err
	})
	if err != nil {
		return nil, err
	}
	f.bitmaps[name] = *found
	f.needs |= linked.WithPictures
	size := (*found).Bounds().Size()
	if f.pixels += size.X * size.Y; f.pixels > maxPixels {
		return nil, fmt.Errorf("this takes the scene past the limit of %d pixels in all its pictures", maxPixels)
	}
	return *found, nil
}
