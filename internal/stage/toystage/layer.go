package toystage

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/toy"
)

func (p *plan) addLayer(def *toy.Def, spec *scenefile.ToyLayer) error {
	region, err := regionOf(spec.Region)
	if err != nil {
		return err
	}
	layer := toy.Layer{Name: spec.Name.Text, At: spec.At, Axis: cmp.Or(spec.Axis.Unit(), geom.Vec3{Y: 1}), Detents: spec.Detents}
	layer.Region = func(at geom.Vec3) bool {
		inSlab := spec.Thickness == 0 || math.Abs(at.Sub(layer.At).Dot(layer.Axis)) < spec.Thickness/2
		return inSlab && (region == nil || region.contains(at))
	}
	for _, name := range spec.Handles {
		g, err := p.names.Find(name)
		if err != nil {
			return err
		}
		for _, r := range stage.Among[*role](g.Things) {
			layer.Handles = append(layer.Handles, r.Name())
		}
	}
	def.Layers = append(def.Layers, layer)
	return nil
}

// turner reads turns as cubers write them, such as "R U' F2".
func (s *Stage) turner(n *document.Node) (stage.Effect[geom.Vec3], error) {
	const most = 1000
	words := strings.Fields(strings.ReplaceAll(n.Text, "’", "'"))
	if len(words) == 0 || len(words) > most {
		return nil, n.Want("up to 1,000 turns with spaces between them, such as R U' F2")
	}
	var layers []string
	for _, layer := range s.file.Toy.Layers {
		layers = append(layers, layer.Name.Text)
	}
	detents := make([]int, len(words))
	for i, word := range words {
		if words[i], detents[i] = readTurn(word, layers); !slices.Contains(layers, words[i]) {
			return nil, n.Errorf("%s", document.Unknown("layer", words[i], layers))
		}
		if detents[i] < -360 || detents[i] > 360 {
			return nil, n.Errorf("%.20q is past the limit of 360 detents", word)
		}
	}
	return func(*geom.Vec3) {
		if s.toy.Turning() > most { // as under a key that is held down
			return
		}
		for i, layer := range words {
			s.toy.TurnLayer(layer, detents[i])
		}
	}, nil
}

// readTurn splits a word into a layer's name, which may itself end in digits, and a signed count.
func readTurn(word string, layers []string) (name string, detents int) {
	name, backwards := strings.CutSuffix(word, "'")
	if detents = 1; !slices.Contains(layers, name) {
		if stem := strings.TrimRight(name, "0123456789"); stem != name {
			detents, _ = strconv.Atoi(name[len(stem):]) // too many digits give the greatest int
			name = stem
		}
	}
	if backwards {
		return name, -detents
	}
	return name, detents
}
