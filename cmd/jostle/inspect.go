package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/typeface"
	"github.com/jostle/jostle/outline"
)

func inspectCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "inspect FILE",
		Short: "Describe an SVG or a font",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			found, err := interruptible(cmd.Context(), func() (fmt.Stringer, error) { return inspect(args[0], cmd.ErrOrStderr()) })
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
	return cmd
}

// inspect describes a file, and writes any warnings to messages.
func inspect(path string, messages io.Writer) (found fmt.Stringer, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	r := bufio.NewReader(file)
	start, _ := r.Peek(4) // the reader that is chosen reports a short file
	if typeface.Is(start) || slices.Contains([]string{".ttf", ".otf", ".ttc"}, strings.ToLower(filepath.Ext(path))) {
		found, err = inspectFont(r)
	} else {
		found, err = inspectSVG(r, func(warning string) { fmt.Fprintf(messages, "%s: warning: %s\n", path, warning) })
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return found, nil
}

type bounds struct {
	Min [2]float64 `json:"min"`
	Max [2]float64 `json:"max"`
}

func boundsOf(r geom.Rect) bounds {
	return bounds{[2]float64{r.Min.X, r.Min.Y}, [2]float64{r.Max.X, r.Max.Y}}
}

func (b bounds) String() string {
	return fmt.Sprintf("(%.6g, %.6g) to (%.6g, %.6g)", b.Min[0], b.Min[1], b.Max[0], b.Max[1])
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
