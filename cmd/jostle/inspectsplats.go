package main

import (
	"fmt"
	"io"

	"github.com/jostle/jostle/splat"
)

type splatFacts struct {
	Kind          string     `json:"kind"`
	Format        string     `json:"format"`
	Bounds        bounds     `json:"bounds"`
	Up            splat.Axis `json:"up"`
	UprightBounds bounds     `json:"upright_bounds"`
	Count         int        `json:"count"`
	Harmonics     int        `json:"harmonics"`
	MeanOpacity   float64    `json:"mean_opacity"`
	HullPoints    int        `json:"hull_points"`
	Round         bool       `json:"round"`
}

func inspectSplats(path string, up splat.Axis, messages io.Writer) (splatFacts, error) {
	file, err := splat.Inspect(path, splat.Options{Up: up})
	if err != nil {
		return splatFacts{}, err
	}
	if file.Dropped > 0 {
		fmt.Fprintf(messages, "%s: warning: splats left out for having a number that is not finite: %d\n", path, file.Dropped)
	}
	c, opacity := file.Cloud, 0.0
	for i := range c.Splats {
		opacity += float64(c.Splats[i].Opacity)
	}
	hull, count := c.Hull(), len(c.Splats)
	return splatFacts{
		"splats", file.Format, boundsOfBox(file.Bounds), file.Up, boundsOfBox(c.Bounds()),
		count, len(c.Harmonics) / count, opacity / float64(count), len(hull.Points), hull.Round,
	}, nil
}

func (f splatFacts) String() string {
	return fmt.Sprintf("kind            %s\nformat          %s\nbounds          %v\nup              %v\nupright bounds  %v\n"+
		"count           %d\nharmonics       %d\nmean opacity    %.6g\nhull points     %d\nround           %t\n",
		f.Kind, f.Format, f.Bounds, f.Up, f.UprightBounds, f.Count, f.Harmonics, f.MeanOpacity, f.HullPoints, f.Round)
}
