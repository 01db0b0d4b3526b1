package scenefile

import (
	"fmt"

	"github.com/jostle/jostle/internal/document"
)

// Stock2 returns a spawn of one of the kinds of thing that the page's add tool makes, about size across.
func Stock2(kind string, size, mass float64) (*Spawn2, error) {
	return stock[Spawn2](map[string]string{
		"ball":     fmt.Sprintf("body: {circle: %g, restitution: 0.5", size/2),
		"box":      fmt.Sprintf("body: {box: [%g, %[1]g], rounded: %g", size, size/12),
		"jelly":    fmt.Sprintf("soft_body: {circle: %g, spacing: %g, shape_memory: 0.15", 0.75*size, size/7),
		"obstacle": fmt.Sprintf("body: {capsule: [%g, %g], %s", 3*size, size/3, scenery),
	}[kind], mass)
}

// Stock3 is [Stock2] in space.
func Stock3(kind string, size, mass float64) (*Spawn3, error) {
	return stock[Spawn3](map[string]string{
		"ball":     fmt.Sprintf("body: {sphere: %g, restitution: 0.5, rolling_resistance: 0.02", size/2),
		"box":      fmt.Sprintf("body: {box: [%g, %[1]g, %[1]g]", size),
		"jelly":    fmt.Sprintf("soft_body: {box: [%g, %[1]g, %[1]g], rounded: %g, spacing: %g, stiffness: 0.35", 1.1*size, size/8, 0.28*size),
		"obstacle": fmt.Sprintf("body: {box: [%g, %g, %[1]g], %[3]s", 1.5*size, size, scenery),
	}[kind], mass)
}

const scenery = `kind: static, color: "#66719a"`

// stock finishes an entry with its mass, and reads it.
func stock[Spawn any](entry string, mass float64) (*Spawn, error) {
	n, err := document.Parse("the added thing", fmt.Appendf(nil, "%s, mass: %g}", entry, mass))
	if err != nil {
		return nil, err
	}
	spawn := new(Spawn)
	return spawn, n.Decode(spawn)
}
