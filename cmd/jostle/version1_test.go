package main

import (
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// summary says how many things a scene has, and where each named one is. It leaves out
// all that a better solver could change, so it serves only before the first step.
func summary(r report) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d bodies, %d particles, %d soft bodies, %d joints, %d controls\n", len(r.Bodies), len(r.Particles), len(r.SoftBodies), len(r.Joints), len(r.Controls))
	round := func(x float32) string { return fmt.Sprint(math.Round(float64(x)*100)/100 + 0) }
	for entry, row := range r.rows(func(name string) string { return name }, round) {
		if entry.Name != "" || row[0] == "sand" {
			fmt.Fprintln(&text, strings.Join(strings.Fields(strings.Join(slices.Delete(row, 1, 2), " ")), " "))
		}
	}
	return text.String()
}

// The files in testdata/v1 are a promise to those who have written scenes: add to them, and never edit one to pass.
func TestEverySceneOfVersion1StillOpensAndRuns(t *testing.T) {
	t.Chdir("testdata/v1")
	paths, _ := filepath.Glob("*.yaml")
	twins, _ := filepath.Glob("*.json")
	if len(paths) < 9 || len(twins) < 6 {
		t.Fatalf("some fixtures are gone: there are only %v and %v", paths, twins)
	}
	hashes := map[string]string{}
	for _, path := range slices.Concat(paths, twins) {
		var warnings strings.Builder
		scene, err := quietly(&warnings).load(t.Context(), path)
		if err != nil || warnings.Len() > 0 {
			t.Errorf("%s: %v\n%s", path, err, &warnings)
			continue
		}
		scene.setWorkers(1)
		name := strings.TrimSuffix(path, filepath.Ext(path))
		want, err := os.ReadFile(name + ".start.txt")
		if diff := cmp.Diff(string(want), summary(scene.observe(0))); err != nil || diff != "" {
			t.Errorf("%s starts differently: %v (-want +got):\n%s", path, err, diff)
		}

		for _, key := range []string{"a", "b", "c", "d", "e", "space"} {
			scene.Key(key)
			for range 5 {
				scene.Step()
			}
		}
		end := scene.observe(30)
		if numbers := summary(end); strings.Contains(numbers, "NaN") || strings.Contains(numbers, "Inf") {
			t.Errorf("%s ends as\n%s", path, numbers)
		}
		if first, known := hashes[name]; known && first != end.Hash {
			t.Errorf("%s has the hash %s, and as YAML %s", path, end.Hash, first)
		}
		hashes[name] = end.Hash
	}
	if distinct := slices.Compact(slices.Sorted(maps.Values(hashes))); len(distinct) != len(paths) {
		t.Errorf("the hashes do not tell the scenes apart: %v", hashes)
	}
}

func TestASceneOfALaterVersionIsRefusedBeforeItsKeysAreRead(t *testing.T) {
	inFolder(t, map[string]string{"a.yaml": "portals: []\nversion: 2\n", "b.json": `{"toy": {"fur": 1}, "version": 2}`})
	for _, path := range []string{"a.yaml", "b.json"} {
		wantRefusal(t, "run "+path, 1, "version: this Jostle reads scenes of version 1, and the file is of version 2; install a later Jostle")
	}
}
