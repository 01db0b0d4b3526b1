package stage2

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/figure"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
)

// A mould is an entry for soft bodies, with its shapes as figures.
type mould struct {
	*scenefile.SoftBody2
	figures [][]figure.Figure // by variant, then by member
	size    geom.Vec2         // the room that any copy needs
}

// moulding is what the scene's moulds have used up between them.
type moulding struct {
	job  polygon.Job
	load scenefile.SoftLoad
}

// newMould checks an entry, and that the scene has room for its repeat and for
// some more single bodies of it.
func (s *Stage) newMould(spec *scenefile.SoftBody2, more int) (*mould, error) {
	s.Filters.Filter(spec.Filter) // so that its layers are known from the start
	m, scale := &mould{SoftBody2: spec, figures: make([][]figure.Figure, spec.Variants())}, 1+spec.Jitter.Size
	most := make([]scenefile.SoftLoad, len(spec.Members(0)))
	for i := range m.figures {
		var corners geom.Polygon
		for k, member := range spec.Members(i) {
			f, err := s.merge(member.Parts)
			if err != nil {
				return nil, err
			}
			load := scenefile.LoadOf(f, spec.Spacing/scale)
			if job := &s.moulding.job; !job.Afford(f.Corners() + load.Particles()) {
				return nil, stage.Blame(spec.Source, job.Err())
			}
			m.figures[i], most[k] = append(m.figures[i], f), most[k].Max(load)
			box := polygon.Copy(nil, f.Outline, placer(place(phys2d.Pose{Angle: float64(spec.Angle)}, member.At, scale), scale)).Bounds()
			corners = append(corners, box.Min, box.Max)
		}
		own := corners.Bounds().Size()
		m.size = geom.V(max(m.size.X, own.X), max(m.size.Y, own.Y))
	}
	for _, load := range most {
		s.moulding.load.Add(load, spec.Repeat.Count()+(more+len(most)-1)/len(most))
	}
	return m, s.file.Afford(spec.Source, s.moulding.load)
}

// rehearse returns the error that casting from a mould would meet later, when
// nobody could be told. It tries each figure at its smallest, in a world of its own.
func (s *Stage) rehearse(m *mould) error {
	world, scale := phys2d.NewWorld(phys2d.Config{UnitsPerMeter: s.file.World.UnitsPerMeter}), 1-m.Jitter.Size
	for _, f := range slices.Concat(m.figures...) {
		made, err := world.AddSoftBody(f.Outline.Scale(scale, scale), s.softDef(m.SoftBody2))
		if err != nil {
			return stage.Blame(m.Source, err)
		}
		made.Remove()
	}
	return nil
}

// merge makes one figure of a soft body's parts. Those with colours become its art.
func (s *Stage) merge(parts []scenefile.Part2) (whole figure.Figure, err error) {
	var outlines []geom.Outline
	for i := range parts {
		p := &parts[i]
		f, err := s.figureOf(p)
		if err != nil {
			return whole, err
		}
		if f.Color = stage.ColorOr(p.Color, f.Color); len(parts) == 1 {
			return f, nil
		}
		if f.Art == nil {
			f.Art = []figure.Paint{{Outline: f.Outline, Color: f.Color}}
		}
		outlines, whole.Art = append(outlines, f.Outline), append(whole.Art, f.Art...)
	}
	if !slices.ContainsFunc(whole.Art, func(p figure.Paint) bool { return p.Color != display.Color{} }) {
		whole.Art = nil
	}
	whole.Outline = s.moulding.job.Union(outlines...)
	return whole, stage.Blame(parts[0].Source, s.moulding.job.Err())
}

func (s *Stage) figureOf(p *scenefile.Part2) (figure.Figure, error) {
	if f := placeFigure(p, 1); f != nil {
		return *f, nil
	}
	shape := s.form(&p.Form2, 1)
	if err := shape.Err(); err != nil {
		return figure.Figure{}, stage.Blame(p.Source, err)
	}
	f := figure.Figure{Outline: shape.Outline(phys2d.Pose{Position: p.At, Angle: float64(p.Angle)})}
	if len(f.Outline) == 0 {
		return f, p.Source.Errorf("encloses no area")
	}
	return f, nil
}
