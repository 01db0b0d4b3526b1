package scenefile

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/figure"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/outline"
)

// maxCharacters bounds the work of setting text, which is done outside the tracer's job.
const maxCharacters = 5000

// A tracer turns a scene's points, text and drawings into figures. They share
// one allowance of work, and it keeps the first error.
type tracer struct {
	folder     *folder
	meter      float64
	yDown      bool
	job        polygon.Job
	characters int
	err        error
}

// trace fills in the figures of every shape in the file.
func (f *File2) trace() error {
	t := tracer{folder: f.folder, meter: f.World.Meter(), yDown: f.YDown()}
	for i := range f.Bodies {
		t.entry(&f.Bodies[i].Shaping2, 0)
	}
	for i := range f.SoftBodies {
		t.softEntry(&f.SoftBodies[i])
	}
	for _, a := range f.Actions {
		switch s := a.Spawn; {
		case s == nil:
		case s.Body != nil:
			t.entry(&s.Body.Shaping2, 0)
		case s.SoftBody != nil:
			t.softEntry(s.SoftBody)
		}
	}
	t.sand2(f)
	return t.err
}

// softEntry also fills in the spacing.
func (t *tracer) softEntry(b *SoftBody2) {
	b.Spacing = cmp.Or(b.Spacing, 0.08*t.meter)
	// A soft body touches things a little outside its outline, and cuts across the curve of a hole.
	t.entry(&b.Shaping2, min(b.Spacing/4, 0.01*t.meter)+float64(b.Spacing/12))
}

// entry traces an entry's shapes. Elements that it is split into stand a margin back from where they met.
func (t *tracer) entry(s *Shaping2, margin float64) {
	for _, parts := range [...][]Part2{s.Shapes, s.Mix} {
		for i := range parts {
			t.form(parts[i].Source, &parts[i].Form2, Whole, 0)
		}
	}
	figures := t.form(s.Entry, &s.Form2, s.Split, margin)
	if s.Split == Whole {
		return
	}
	area := 0.0
	for _, f := range figures {
		area += f.Outline.Area()
	}
	for _, f := range figures {
		center, part := f.Outline.Bounds().Center(), Part2{Source: s.Entry}
		part.figure = new(f.Map(func(p geom.Vec2) geom.Vec2 { return p.Sub(center) }))
		s.members = append(s.members, Member{[]Part2{part}, center, f.Outline.Area() / area})
	}
}

// form traces the shape at n, unless it is plain, and returns what it splits into.
func (t *tracer) form(n *document.Node, f *Form2, split Split, margin float64) (figures []figure.Figure) {
	key := slices.IndexFunc(tracedKeys, n.Has)
	if key < 0 || t.err != nil {
		return nil
	}
	switch tracedKeys[key] {
	case "outline":
		figures = t.points(f)
	case "text":
		figures, t.err = t.text(n, f)
	default:
		figures, t.err = t.drawing(n, f, split)
	}
	if len(figures) == 1 && f.Rounded > 0 {
		figures[0] = figures[0].Grow(&t.job, f.Rounded)
	}
	if len(figures) == 1 && split == ByPiece {
		figures = figures[0].Pieces(&t.job)
	}
	if split == ByElement && margin > 0 {
		for i, each := range figures {
			figures[i] = each.Shrink(&t.job, margin)
		}
	}
	figures = slices.DeleteFunc(figures, func(each figure.Figure) bool { return len(each.Outline) == 0 })
	for _, each := range figures {
		t.job.Afford(each.Corners())
	}
	switch at := n.Get(tracedKeys[key]); {
	case t.err != nil:
	case t.job.Err() != nil:
		t.err = at.Errorf("with this, the scene's outlines are %v", t.job.Err())
	case len(figures) == 0:
		t.err = at.Errorf("encloses no area")
	default:
		f.figure = &figures[0]
	}
	return figures
}

func (t *tracer) points(f *Form2) []figure.Figure {
	rule := polygon.EvenOdd
	if f.FillRule == NonZero {
		rule = polygon.NonZero
	}
	return []figure.Figure{{Outline: t.job.Fill(f.Outline, rule)}}
}

func (t *tracer) text(n *document.Node, f *Form2) ([]figure.Figure, error) {
	if t.characters += utf8.RuneCountInString(f.Text); t.characters > maxCharacters {
		return nil, n.Get("text").Errorf("this takes the scene past the limit of %d characters in all its text", maxCharacters)
	}
	if _, err := t.folder.font(f.Font); err != nil {
		return nil, n.Get("font").Errorf("%v", err)
	}
	text, err := t.folder.letter(lettering{Font: f.Font, Text: f.Text, LineHeight: f.LineHeight, Align: outline.Align(f.Align)})
	if err != nil {
		return nil, n.Get("text").Errorf("%v", err)
	}
	return t.stand([]figure.Figure{{Outline: text}}, text.Bounds(), t.size(f)), nil
}

func (t *tracer) drawing(n *document.Node, f *Form2, split Split) ([]figure.Figure, error) {
	d, err := t.folder.drawing(n.Get("svg"))
	if err != nil {
		return nil, n.Get("svg").Errorf("%v", err)
	}
	figures := []figure.Figure{{Outline: d.Silhouette}}
	switch repainted := n.Has("color"); {
	case split == ByElement:
		figures = figure.Elements(&t.job, d, !repainted)
	case !repainted:
		figures[0] = figure.Whole(&t.job, d)
	}
	box := d.Silhouette.Bounds()
	return t.stand(figures, box, t.size(f)/max(box.Size().X, box.Size().Y)), nil
}

func (t *tracer) size(f *Form2) float64 { return cmp.Or(float64(f.Size), t.meter) }

// stand centres figures that fill a box with y down, scales them, and turns them upright.
func (t *tracer) stand(figures []figure.Figure, box geom.Rect, scale float64) []figure.Figure {
	center := box.Center()
	for i, f := range figures {
		figures[i] = f.Map(func(p geom.Vec2) geom.Vec2 {
			if p = p.Sub(center).Scale(scale); !t.yDown {
				p.Y = -p.Y
			}
			return p
		})
	}
	return figures
}
