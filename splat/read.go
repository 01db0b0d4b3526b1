package splat

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/jostle/jostle/geom"
)

// Options say how to read a file. The zero value suits most.
type Options struct {
	// Up is the axis of the file's numbers that is turned to y. Zero means -y for PLY,
	// .splat and SOG, and y for glTF and for an SPZ that does not name its own axes.
	Up Axis
}

// File is a cloud, and what was found in reading it.
type File struct {
	Cloud Cloud
	// Format is "ply", "compressed ply", "splat", "spz", "sog" or "gltf".
	Format string
	// Up is the axis that was turned to y, and Bounds holds the centres as they were before that.
	Up     Axis
	Bounds geom.Box
	// Dropped counts the splats that were left out for having a number that is not finite.
	Dropped int
	// Beside names the other files that were read, from the folder of a meta.json or a glTF.
	Beside []string

	// axes is the turn or mirroring that the file asks for, if it says more than Up can.
	axes *linear
}

// Load reads a 3DGS PLY, compressed PLY, .splat, SPZ, SOG or glTF file, and turns it so
// that y is up. The content decides which it is. A SOG may be given as its zip, its folder
// or its meta.json. No file is opened outside the folder of the one that is named.
//
// A file may have 2 GiB, and so may its cloud, at 60 bytes a splat and 12 a harmonic.
// Every number in the result is finite. A file with no splats is an error.
func Load(path string, o Options) (Cloud, error) {
	f, err := Inspect(path, o)
	return f.Cloud, err
}

// Inspect is [Load] with more to tell.
func Inspect(path string, o Options) (File, error) {
	src, err := openSource(path)
	if err != nil {
		return File{}, err
	}
	defer src.close()
	f, err := read(src, o)
	if err != nil {
		return File{}, fmt.Errorf("%s: %w", path, err)
	}
	f.Beside = *src.opened
	return f, nil
}

// Read is [Load] for a format that is all in one file. It opens no other. Unless r
// can seek, as a file or a [bytes.Reader] can, what it holds is kept in memory meanwhile.
func Read(r io.Reader, o Options) (Cloud, error) {
	data, err := sectionOf(r)
	if err != nil {
		return Cloud{}, err
	}
	f, err := read(source{SectionReader: data}, o)
	return f.Cloud, err
}

func read(src source, o Options) (File, error) {
	switch {
	case o.Up > XDown:
		return File{}, fmt.Errorf("the up axis is %v, which is none of the six", o.Up)
	case src.Size() > maxBytes:
		return File{}, errLongFile
	}
	f, err := decoders[src.recognize()](src)
	if err != nil {
		return File{}, err
	}
	count := len(f.Cloud.Splats)
	f.Cloud = f.Cloud.sound()
	if len(f.Cloud.Splats) == 0 {
		return File{}, errors.New("every splat in the file has a number that is not finite, or is past ±1e15")
	}
	f.Dropped, f.Bounds = count-len(f.Cloud.Splats), f.Cloud.Bounds()
	if o.Up != 0 {
		f.Up, f.axes = o.Up, nil
	}
	f.Cloud.transform(*cmp.Or(f.axes, &uprights[f.Up]))
	return f, nil
}

// sound makes c fit to use, in place. Training leaves a few broken splats in many a
// good capture, so they are dropped, and the file is not refused.
func (c Cloud) sound() Cloud {
	n, kept := c.coefficients(), 0
	for i, s := range c.Splats {
		if !tame(s.Position) || !tame(s.Scale) || !tame(s.Color) || math.IsNaN(float64(s.Opacity)) {
			continue
		}
		turn := s.turn().Unit()
		if math.IsNaN(turn.X + turn.Y + turn.Z + turn.W) {
			turn = geom.Rotation{W: 1}
		}
		s.setTurn(turn)
		s.Opacity = min(max(s.Opacity, 0), 1)
		for k, size := range s.Scale {
			s.Scale[k] = max(size, -size)
		}
		for k, h := range c.Harmonics[i*n:][:n] {
			if !tame(h) {
				h = [3]float32{}
			}
			c.Harmonics[kept*n+k] = h
		}
		c.Splats[kept] = s
		kept++
	}
	return Cloud{c.Splats[:kept], c.Harmonics[:kept*n]}
}

// tame reports whether three numbers are small enough to be squared.
func tame(v [3]float32) bool {
	return max(v[0], v[1], v[2]) <= maxNumber && min(v[0], v[1], v[2]) >= -maxNumber
}
