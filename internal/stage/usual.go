package stage

import (
	"cmp"
	"math"
	"slices"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
)

// A usual control is offered for whatever has its setting.
type usual struct {
	key, label, unit string
	// span returns the range for a setting that is at some value. If that is empty, there is no control.
	span func(now, meter float64) (least, most float64)
	// suits, unless nil, reports whether the control is worth having.
	suits func(k knob, all map[string]knob) bool
}

var (
	worldControls = []usual{
		{key: "drag", span: from(0, 0.1)},
		{key: "friction", span: from(0, 1.5)},
		{key: "restitution", label: "bounce", span: from(0, 1)},
		{key: "substeps", span: from(1, 16)},
		{key: "sleep"},
	}
	thingControls = []usual{
		{key: "present", suits: isFixed},
		{key: "kind"},
		{key: "material"},
		{key: "preset"},
		{key: "mass", unit: " kg", span: times(20), suits: isFree},
		{key: "stiffness", span: from(0, 1), suits: func(_ knob, all map[string]knob) bool { return all["k"].now() == 0 }},
		{key: "k", label: "stiffness", unit: " N/m", span: times(20)},
		{key: "length", span: times(3), suits: isSingle},
		{key: "pressure", span: func(now, _ float64) (float64, float64) { return min(now, 0.5), 200 }},
		{key: "inflation", span: from(0.3, 3)},
		{key: "shape_memory", label: "shape memory", span: from(0, 1)},
		{key: "bend", span: from(0, 1)},
		{key: "friction", span: from(0, 1.5)},
		{key: "restitution", label: "bounce", span: from(0, 1)},
		{key: "damping", span: func(now, _ float64) (float64, float64) { return 0, max(4*now, 2) }, suits: isFree},
		{key: "gravity_scale", label: "gravity scale", span: from(-1, 3), suits: isFree},
		{key: "motor.speed", label: "motor speed", span: func(now, _ float64) (float64, float64) { return -3 * math.Abs(now), 3 * math.Abs(now) }},
		{key: "spring.hertz", label: "spring", unit: " Hz", span: times(5)},
		{key: "spring.damping_ratio", label: "damping ratio", span: from(0, 2)},
		{key: "strength", span: times(20)},
		{key: "level", span: near(3)},
		{key: "density", span: times(5)},
		{key: "drag", span: from(0, 10)},
		{key: "current.x", label: "current", span: near(4)},
		{key: "velocity.x", label: "wind", span: near(15), suits: func(_ knob, all map[string]knob) bool { return all["strength"] != nil }},
		{key: "at.x", label: "x", span: near(6), suits: isPlaced},
		{key: "at.y", label: "y", span: near(6), suits: isPlaced},
		{key: "at.z", label: "z", span: near(6), suits: isPlaced},
		{key: "angle", unit: "°", span: from(-math.Pi, math.Pi), suits: isPlaced},
	}
	allControls = slices.Concat(worldControls, thingControls)
)

// from is a range that is widened, if need be, to hold the value.
func from(least, most float64) func(now, _ float64) (float64, float64) {
	return func(now, _ float64) (float64, float64) { return min(least, now), max(most, now) }
}

func times(factor float64) func(now, _ float64) (float64, float64) {
	return func(now, _ float64) (float64, float64) { return now / factor, now * factor }
}

func near(meters float64) func(now, meter float64) (float64, float64) {
	return func(now, meter float64) (float64, float64) {
		return now - float64(meters*meter), now + float64(meters*meter)
	}
}

// isFree reports whether forces move any of a knob's things, or would if they had a place.
func isFree(k knob, _ map[string]knob) bool {
	return slices.ContainsFunc(k, func(s owned) bool {
		m, ok := s.owner.(interface{ Free() bool })
		return !ok || m.Free()
	})
}

func isFixed(k knob, all map[string]knob) bool { return !isFree(k, all) }
func isSingle(k knob, _ map[string]knob) bool  { return len(k) == 1 }

// isPlaced reports whether a knob is of one thing that stays where it is put.
func isPlaced(k knob, all map[string]knob) bool {
	return len(k) == 1 && (isFixed(k, all) || all["strength"] != nil)
}

// fit gives a control its range.
func (u usual) fit(c *display.Control, k knob, meter, scale float64) {
	if u.span == nil {
		return
	}
	least, most := u.span(k.now(), meter)
	c.Min, c.Max, c.Unit = k[0].limits.Clamp(least)*scale, k[0].limits.Clamp(most)*scale, u.unit
	if k[0].limits.Whole {
		c.Step = 1
	}
}

// usualControls returns those of a table that suit a group.
func (w *Workshop[V]) usualControls(name string, g *Group, table []usual) (controls []display.Control) {
	all := map[string]knob{}
	for t := range Valid(slices.Concat(g.Things, g.Links)) {
		for _, setting := range t.Settings() {
			all[setting.key] = append(all[setting.key], owned{setting, t})
		}
	}
	for _, u := range table {
		k, path, scale := all[u.key], name+"."+u.key, 1.0
		if k == nil || w.isDriven(k) || u.suits != nil && !u.suits(k, all) || name == "world" && w.declared[path] {
			continue
		}
		if u.unit == "°" {
			scale = degrees
		}
		c := w.control(cmp.Or(u.label, u.key), []string{path}, []knob{k}, scale)
		if u.fit(&c, k, w.meter, scale); c.Words != nil || c.Min < c.Max {
			controls = append(controls, c)
		}
	}
	return controls
}

// addWorldControls adds those that every scene has, but for any whose setting or label the file has used.
func (w *Workshop[V]) addWorldControls(gravity V) {
	world := w.core.groups["world"]
	for _, c := range slices.Concat(w.gravityControls(world.Things[0], gravity), w.usualControls("world", world, worldControls)) {
		if !slices.ContainsFunc(w.controls, func(own display.Control) bool { return own.Name == c.Name }) {
			w.controls = append(w.controls, c)
		}
	}
}

// gravityControls returns one for the axis that things fall along, and one for another. Both are in m/s².
func (w *Workshop[V]) gravityControls(world Thing, gravity V) (controls []display.Control) {
	if gravity.Len() == 0 {
		gravity = w.up.Scale(-1)
	}
	parts := Numbers(gravity)
	down := slices.Index(parts, slices.MaxFunc(parts, func(a, b float64) int { return cmp.Compare(math.Abs(a), math.Abs(b)) }))
	most := max(30, 2*gravity.Len()/w.meter)
	for _, each := range []struct {
		label       string
		axis        int
		sign, least float64
	}{{"gravity", down, math.Copysign(1, parts[down]), -10}, {"sideways", 1 - min(down, 1), 1, -most}} {
		key := "gravity." + scenefile.AxisNames[each.axis]
		settings := world.Settings()
		k := knob{{settings[slices.IndexFunc(settings, func(s Setting) bool { return s.key == key })], world}}
		if !w.isDriven(k) && !w.declared["world."+key] {
			c := w.control(each.label, []string{"world." + key}, []knob{k}, each.sign/w.meter)
			c.Min, c.Max, c.Unit = each.least, most, " m/s²"
			controls = append(controls, c)
		}
	}
	return controls
}
