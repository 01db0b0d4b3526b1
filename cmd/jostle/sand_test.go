package main

import (
	"strings"
	"testing"
)

func TestRunCountsGrainsAndHashesThem(t *testing.T) {
	const flat = "sand: {container: {box: [1, 1]}, cells: 10, fills: [{circle: 0.3}]}"
	const solid = "world: {dimensions: 3}\nsand: {container: {box: [1, 1, 1]}, cells: 10, fills: [{above: 0.3}]}"
	inFolder(t, map[string]string{"flat.yaml": flat, "other.yaml": "seed: 1\n" + flat, "solid.yaml": solid})
	for line, want := range map[string]string{
		"run flat.yaml --format json":           `"sand":{"grains":32,"asleep":true}}`,
		"run flat.yaml --steps 1 --format csv":  ",sand,0,sand,,,,,,,32,false\n",
		"run solid.yaml --format json":          `"sand":{"grains":200,"rotation":[0,0,0,1],"asleep":true}}`,
		"run solid.yaml --steps 1 --format csv": ",sand,0,sand,,,,0,0,0,1,,,,,,,200,false\n",
		"run solid.yaml":                        "grains",
	} {
		if got := succeed(t, line); !strings.Contains(got, want) {
			t.Errorf("%s printed\n%s\nwithout %s", line, got, want)
		}
	}
	hash := func(line string) string { return states(t, line)[0].Hash }
	if hash("run flat.yaml") == hash("run other.yaml") || hash("run solid.yaml") != hash("run solid.yaml --workers 3") {
		t.Error("the hash should follow the grains, and not the number of workers")
	}
}
