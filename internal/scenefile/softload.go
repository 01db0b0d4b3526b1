package scenefile

import (
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/figure"
	"github.com/jostle/jostle/internal/polygon"
)

// maxArtPoints is low beside the other limits, since each point is blended from
// dozens of particles in every frame.
const maxArtPoints = 400_000

// SoftLoad is what soft bodies add to a scene's size. It depends on their
// outlines, which for plain shapes only a world can give, so the stage counts it.
type SoftLoad struct{ particles, art float64 }

// LoadOf returns what a soft body of a figure comes to.
func LoadOf(f figure.Figure, spacing float64) (load SoftLoad) {
	if least := polygon.Perimeter(f.Outline.Rings()...) / spacing; least > maxThings {
		return SoftLoad{particles: least}
	}
	for _, ring := range f.Outline.Rings() {
		points, _ := polygon.Resample(ring, spacing)
		load.particles += float64(len(points))
	}
	for _, p := range f.Art {
		load.art += float64(figure.Figure{Outline: p.Outline}.Corners()) + polygon.Perimeter(p.Outline.Rings()...)/spacing
	}
	holes := 0
	for _, piece := range f.Outline {
		holes = max(holes, len(piece.Holes))
	}
	load.art *= float64(1 + holes/100) // binding a point looks at every ring of its piece
	return load
}

// Particles returns the number of particles in l, up to just past the limit.
func (l SoftLoad) Particles() int { return int(min(l.particles, maxThings+1)) }

// Max returns the greater of two loads in each respect.
func (l SoftLoad) Max(m SoftLoad) SoftLoad {
	return SoftLoad{max(l.particles, m.particles), max(l.art, m.art)}
}

// Add adds some copies of a load to l.
func (l *SoftLoad) Add(each SoftLoad, copies int) {
	l.particles += float64(each.particles * float64(copies))
	l.art += float64(each.art * float64(copies))
}

// Afford returns an error at an entry if the scene has no room for a load.
func (h *Header) Afford(entry *document.Node, load SoftLoad) error {
	switch {
	case load.particles > float64(h.spare):
		return entry.Errorf("this takes the scene past the limit of %d bodies and particles; a wider spacing makes fewer", maxThings)
	case load.art > maxArtPoints:
		return entry.Errorf("this takes the scene past the limit of %d points in the art on soft bodies; given a color in a scene file, they carry none", maxArtPoints)
	}
	return nil
}
