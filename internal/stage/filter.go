package stage

import (
	"maps"
	"slices"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys2d"
)

// maxLayers is the number of bits in a [phys2d.Filter]'s mask.
const maxLayers = 32

// filters turns the file's words for layers and groups into bits and numbers.
// A layer may be ignored before anything is on it, so mistakes wait for check.
type filters struct {
	layers   []scenefile.Name // the first mention of each, by bit
	occupied map[string]bool
	groups   map[string]int32
}

func newFilters() filters {
	return filters{[]scenefile.Name{{Text: "default"}}, map[string]bool{"default": true}, map[string]int32{"": 0}}
}

func (f *filters) filter(spec scenefile.Filter) phys2d.Filter {
	for _, layer := range spec.Layers {
		f.occupied[layer.Text] = true
	}
	if _, known := f.groups[spec.Group.Text]; !known {
		f.groups[spec.Group.Text] = int32(len(f.groups))
	}
	return phys2d.Filter{Layers: f.mask(spec.Layers), Ignore: f.mask(spec.Ignore), Group: f.groups[spec.Group.Text]}
}

func (f *filters) mask(layers []scenefile.Name) (mask uint32) {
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

func (f *filters) check() error {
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
