package main

import (
	"fmt"
	"slices"
	"strings"
)

var scenes = slices.Concat(scenes2D, scenes3D, scaleScenes, sandScenes)

// scene is one benchmark.
type scene struct {
	name  string
	steps int
	// twin is the name of the same work in Box2D's or Box3D's benchmark program, if any.
	twin  string
	build func(workers int) trial
}

// trial is a scene that is built and ready to step.
type trial struct {
	step  func()
	judge func() quality
}

// quality holds the figures that keep speed honest, by name. Lengths are in
// metres, and less is always better.
type quality map[string]float64

// choose returns the scenes that the names stand for, or all if there are none.
func choose(known []scene, names []string) ([]scene, error) {
	if len(names) == 0 {
		return known, nil
	}
	var chosen []scene
	for _, name := range names {
		before := len(chosen)
		for _, s := range known {
			if s.name == name || strings.HasPrefix(s.name, strings.TrimSuffix(name, "/")+"/") {
				chosen = append(chosen, s)
			}
		}
		if len(chosen) == before {
			return nil, fmt.Errorf("no scene is named %q; there are:%s", name, list(known))
		}
	}
	return chosen, nil
}

func list(scenes []scene) string {
	var names strings.Builder
	for _, s := range scenes {
		names.WriteString("\n\t" + s.name)
	}
	return names.String()
}
