package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/typeface"
	"github.com/jostle/jostle/outline"
	"github.com/jostle/jostle/splat"
)

func inspectCommand() *cobra.Command {
	var asJSON bool
	var up splat.Axis
	cmd := &cobra.Command{
		Use:   "inspect FILE",
		Short: "Describe an SVG, a font, a mesh or splats",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			found, err := interruptible(cmd.Context(), func() (fmt.Stringer, error) { return inspect(args[0], up, cmd.ErrOrStderr()) })
			if err != nil {
				return fail(err)
			}
			if asJSON {
				out := json.NewEncoder(cmd.OutOrStdout())
				out.SetEscapeHTML(false) // warnings name <elements>
				return fail(out.Encode(found))
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), found)
			return fail(err)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	cmd.Flags().TextVar(&up, "up", up, "the `axis` that is up in a file of splats: x, y, z, -x, -y or -z")
	return cmd
}

// inspect describes a file, and writes any warnings to messages.
func inspect(path string, up splat.Axis, messages io.Writer) (found fmt.Stringer, err error) {
	if splat.Is(path) {
		return inspectSplats(path, up, messages)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	r := bufio.NewReader(file)
	start, _ := r.Peek(512) // the reader that is chosen reports a short file
	named := func(extensions ...string) bool {
		return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
	}
	switch {
	case named(".obj", ".stl", ".glb", ".gltf"): // a binary STL may begin with anything
		found, err = inspectMesh(r, path)
	case typeface.Is(start) || named(".ttf", ".otf", ".ttc"):
		found, err = inspectFont(r)
	case startsLikeSVG(start) || named(".svg", ".svgz"):
		found, err = inspectSVG(r, func(warning string) { fmt.Fprintf(messages, "%s: warning: %s\n", path, warning) })
	default:
		if found, err = inspectMesh(r, path); err != nil {
			err = fmt.Errorf("it is not an SVG, a font or splats, and as a mesh: %w", err)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return found, nil
}

// startsLikeSVG reports whether a file is zipped, or has a tag after any spaces and
// byte order mark.
func startsLikeSVG(start []byte) bool {
	first := slices.IndexFunc(start, func(c byte) bool { return c > ' ' && c < 0x80 })
	return bytes.HasPrefix(start, []byte{0x1f, 0x8b}) || first >= 0 && start[first] == '<'
}

type bounds struct {
	Min []float64 `json:"min"`
	Max []float64 `json:"max"`
}

func boundsOf(r geom.Rect) bounds {
	return bounds{[]float64{r.Min.X, r.Min.Y}, []float64{r.Max.X, r.Max.Y}}
}

func boundsOfBox(b geom.Box) bounds {
	return bounds{[]float64{b.Min.X, b.Min.Y, b.Min.Z}, []float64{b.Max.X, b.Max.Y, b.Max.Z}}
}

func (b bounds) String() string {
	return strings.NewReplacer("] [", ") to (", "[", "(", "]", ")", " ", ", ").Replace(fmt.Sprintf("%.6g %.6g", b.Min, b.Max))
}

type svgFacts struct {
	Kind     string   `json:"kind"`
	Bounds   bounds   `json:"bounds"`
	Area     float64  `json:"area"`
	Pieces   int      `json:"pieces"`
	Holes    int      `json:"holes"`
	Elements int      `json:"elements"`
	Warnings []string `json:"warnings,omitempty"`
}

func inspectSVG(r io.Reader, warn func(string)) (svgFacts, error) {
	drawing, err := outline.ReadSVG(r)
	if err != nil {
		return svgFacts{}, err
	}
	for _, warning := range drawing.Warnings {
		warn(warning)
	}
	o := drawing.Silhouette
	return svgFacts{"svg", boundsOf(o.Bounds()), o.Area(), len(o), len(o.Rings()) - len(o), len(drawing.Elements), drawing.Warnings}, nil
}

func (f svgFacts) String() string {
	return fmt.Sprintf("kind    %s\nbounds  %v\narea    %.6g\npieces  %d\nholes   %d\nshapes  %d\n",
		f.Kind, f.Bounds, f.Area, f.Pieces, f.Holes, f.Elements)
}

type fontFacts struct {
	Kind       string  `json:"kind"`
	Bounds     bounds  `json:"bounds"`
	Name       string  `json:"name"`
	Glyphs     int     `json:"glyphs"`
	LineHeight float64 `json:"line_height"`
}

func inspectFont(r io.Reader) (fontFacts, error) {
	face, err := typeface.Read(r)
	if err != nil {
		return fontFacts{}, err
	}
	return fontFacts{"font", boundsOf(face.Bounds), face.Name, face.Glyphs, face.LineHeight}, nil
}

func (f fontFacts) String() string {
	return fmt.Sprintf("kind         %s\nbounds       %v\nname         %q\nglyphs       %d\nline height  %.6g\n",
		f.Kind, f.Bounds, f.Name, f.Glyphs, f.LineHeight)
}

type meshFacts struct {
	Kind      string  `json:"kind"`
	Bounds    bounds  `json:"bounds"`
	Triangles int     `json:"triangles"`
	Points    int     `json:"points"`
	Closed    bool    `json:"closed"`
	Volume    float64 `json:"volume"`
}

func inspectMesh(r io.Reader, path string) (meshFacts, error) {
	m, err := scenefile.ReadMesh(r, path)
	if err != nil {
		return meshFacts{}, err
	}
	return meshFacts{"mesh", boundsOfBox(m.Bounds()), len(m.Triangles), len(m.Points), closed(*m), m.Volume()}, nil
}

// closed reports whether as many triangles run one way along each edge as the other.
func closed(m geom.Mesh) bool {
	var forth, back []int
	for _, t := range m.Triangles {
		for k, from := range t {
			if to := t[(k+1)%3]; from < to {
				forth = append(forth, from*len(m.Points)+to)
			} else {
				back = append(back, to*len(m.Points)+from)
			}
		}
	}
	slices.Sort(forth)
	slices.Sort(back)
	return slices.Equal(forth, back)
}

func (f meshFacts) String() string {
	return fmt.Sprintf("kind       %s\nbounds     %v\ntriangles  %d\npoints     %d\nclosed     %t\nvolume     %.6g\n",
		f.Kind, f.Bounds, f.Triangles, f.Points, f.Closed, f.Volume)
}
