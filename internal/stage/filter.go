package stage

import (
	"maps"
	"slices"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys"
)

// maxLayers is the number of bits in a [phys.Filter]'s mask.
const maxLayers = 32

// Filters turns the file's words for layers and groups into bits and numbers.
// A layer may be ignored before anything is on it, so mistakes wait for check.
type Filters struct {
	layers   []scenefile.Name // the first mention of each, by bit
	occupied map[string]bool
	groups   map[string]int32
}

func newFilters() Filters {
	return Filters{[]scenefile.Name{{Text: "default"}}, map[string]bool{"default": true}, map[string]int32{"": 0}}
}

// Filter returns the world's form of a filter, and notes the layers that it is on.
func (f *Filters) Filter(spec scenefile.Filter) phys.Filter {
	for _, layer := range spec.Layers {
		f.occupied[layer.Text] = true
	}
	if _, known := f.groups[spec.Group.Text]; !known {
		f.groups[spec.Group.Text] = int32(len(f.groups))
	}
	return phys.Filter{Layers: f.Mask(spec.Layers), Ignore: f.Mask(spec.Ignore), Group: f.groups[spec.Group.Text]}
}

// Mask returns a bit for each layer.
func (f *Filters) Mask(layers []scenefile.Name) (mask uint32) {
	for _, layer := range layers {
		bit := slices.IndexFunc(f.layers, func(known scenefile.Name) bool { return known.Text == layer.Text })
		if bit < 0 {
			bit = min(len(f.layers), maxLayers) // those that do not fit share one place
			f.layers = append(f.layers[:bit], layer)
		}
		mask |= 1 << bit
	}
	return mask
}

func (f *Filters) check() error {
	if len(f.layers) > maxLayers {
		return f.layers[maxLayers].Source.Errorf(`more than the limit of %d layers, counting "default"`, maxLayers)
	}
	for _, layer := range f.layers {
		if !f.occupied[layer.Text] {
			return layer.Source.Errorf("%s", document.Unknown("layer", layer.Text, slices.Sorted(maps.Keys(f.occupied))))
		}
	}
	return nil
}
