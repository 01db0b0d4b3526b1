package splat_test

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/splat"
)

// readSoundly holds that whatever is read is fit to use.
func readSoundly(t *testing.T, data []byte) {
	c, err := splat.Read(bytes.NewReader(data), splat.Options{})
	if err != nil {
		return
	}
	if len(c.Splats) == 0 || len(c.Harmonics)%len(c.Splats) != 0 {
		t.Fatalf("%d splats have %d harmonics", len(c.Splats), len(c.Harmonics))
	}
	for i, s := range c.Splats {
		q := turnOf(s)
		sum := s.Center().Len() + vectorOf(s.Scale).Len() + vectorOf(s.Color).Len()
		for _, h := range harmonicsOf(c, i) {
			sum += vectorOf(h).Len()
		}
		if !(sum < 1e20 && s.Opacity >= 0 && s.Opacity <= 1 && slices.Min(s.Scale[:]) >= 0 && math.Abs(q.X*q.X+q.Y*q.Y+q.Z*q.Z+q.W*q.W-1) < 1e-5) {
			t.Fatalf("splat %d is %+v, with %v", i, s, harmonicsOf(c, i))
		}
	}
	if len(c.Splats) < 100 {
		wantUsable(t, c.Hull())
	}
}

func fuzzForms(f *testing.F, prefix string) {
	for _, form := range forms {
		if strings.HasPrefix(form.name, prefix) {
			f.Add(form.encode(scatter(5, 0)))
			f.Add(form.encode(scatter(2, 3)))
		}
	}
	f.Fuzz(readSoundly)
}

func FuzzPLY(f *testing.F)           { fuzzForms(f, "ply") }
func FuzzCompressedPLY(f *testing.F) { fuzzForms(f, "compressed") }
func FuzzDotSplat(f *testing.F)      { fuzzForms(f, "splat") }
func FuzzZippedSOG(f *testing.F)     { fuzzForms(f, "sog") }

func FuzzSPZ(f *testing.F) {
	f.Add(spzOf(scatter(2, 3), 4, pack(uint32(0xADBE0003), uint32(4), uint32(9))...))
	fuzzForms(f, "spz")
}

func FuzzGLTF(f *testing.F) {
	f.Add(gltfOf(scatter(2, 3), `{"matrix":[1,2,0,0,0,1,0,0,0,0,-1,0,1,2,3,1],"children":[1]},{"mesh":0,"scale":[1,2,3],"rotation":[0,1,0,1]}`))
	fuzzForms(f, "gltf")
}

// The next two change what is inside the packing, where a checksum would stop the others.

func FuzzInsideSPZ(f *testing.F) {
	for version := uint32(2); version < 4; version++ {
		f.Add(pack(spzHeaderOf(version, 2, 1, true, 0), slices.Concat(spzArraysOf(scatter(2, 3), version)...), uint32(0xADBE0003), uint32(4), uint32(9)))
	}
	f.Fuzz(func(t *testing.T, plain []byte) { readSoundly(t, gzipped(plain)) })
}

func FuzzInsideSOG(f *testing.F) {
	sog := sogOf(scatter(3, 3), 2)
	f.Add(sog["meta.json"], sog["labels.webp"])
	f.Add(sogOf(scatter(3, 3), 1)["meta.json"], sog["labels.webp"])
	f.Fuzz(func(t *testing.T, meta, image []byte) {
		readSoundly(t, sog.with("meta.json", meta).with("labels.webp", image).zipped(""))
	})
}
