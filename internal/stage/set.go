package stage

import (
	"math"
	"slices"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
)

// A dial is a setting or a vector, with the values that an action gives it in turn.
type dial struct {
	path  string
	knobs []knob
	stops [][]float64 // each has a number for each knob
	next  *int
}

// setter gives each setting its value.
func (c *Core[V]) setter(spec *document.Node) (func(), error) {
	return c.addDials(spec, func(value *document.Node) ([]*document.Node, error) { return []*document.Node{value}, nil })
}

// cycler gives each setting the next of its values.
func (c *Core[V]) cycler(spec *document.Node) (func(), error) {
	return c.addDials(spec, func(values *document.Node) ([]*document.Node, error) {
		if !values.IsList() || len(values.Items) < 2 {
			return nil, values.Want("a list of two or more values")
		}
		return values.Items, nil
	})
}

func (c *Core[V]) addDials(spec *document.Node, stops func(*document.Node) ([]*document.Node, error)) (func(), error) {
	dials := make([]dial, len(spec.Items))
	for i, item := range spec.Items {
		knobs, err := c.knobs(item, item.Key)
		if err != nil {
			return nil, err
		}
		values, err := stops(item)
		if err != nil {
			return nil, err
		}
		if dials[i], err = newDial(knobs, values, c.Cursor()); err != nil {
			return nil, err
		}
		dials[i].path, c.dials = item.Key, append(c.dials, &dials[i])
	}
	return func() {
		for i := range dials {
			dials[i].turn(c.turn)
		}
	}, nil
}

func newDial(knobs []knob, values []*document.Node, next *int) (d dial, err error) {
	d.knobs, d.next = knobs, next
	for _, value := range values {
		stop, parts := make([]float64, len(knobs)), []*document.Node{value}
		if len(knobs) > 1 {
			parts, err = value.Items, value.Tuple(len(knobs))
		}
		for i := 0; i < len(knobs) && err == nil; i++ {
			stop[i], err = knobs[i][0].read(parts[i])
		}
		if err != nil {
			return d, err
		}
		d.stops = append(d.stops, stop)
	}
	d.align()
	return d, nil
}

// align starts after the present value, since the first turn should change something.
func (d *dial) align() { *d.next = (slices.IndexFunc(d.stops, d.isAt) + 1) % len(d.stops) }

// isAt allows for the world's keeping numbers in float32.
func (d *dial) isAt(stop []float64) bool {
	return slices.EqualFunc(d.knobs, stop, func(k knob, x float64) bool { return math.Abs(k.now()-x) <= 1e-6*math.Abs(x) })
}

func (d *dial) turn(set func(path string, k knob, x float64)) {
	for i, k := range d.knobs {
		path := d.path
		if len(d.knobs) > 1 {
			path += "." + scenefile.AxisNames[i]
		}
		set(path, k, d.stops[*d.next][i])
	}
	*d.next = (*d.next + 1) % len(d.stops)
}
