package scenefile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/splat"
)

// Load reads the scene file at a path, or makes a scene of the drawing, font, mesh or splats there.
func Load(path string) (File, error) { return Loader{}.Load(path) }

// Load is the function [Load], in the loader's manner.
func (l Loader) Load(path string) (File, error) {
	l.note(path)
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	r := bufio.NewReader(f)
	switch start, _ := r.Peek(64); { // whichever reader is chosen reports a file that cannot be read
	case splat.Is(path):
		return l.dropSplats(path)
	case isDrawing(path, start):
		return dropDrawing(path, r)
	case isFont(path, start):
		return dropFont(path, r)
	case isMesh(path, start), isOtherModel(path):
		return l.dropMesh(path, r)
	case isBitmap(path):
		return nil, fmt.Errorf("%s: a bitmap has no outline to drop in; trace it to an SVG", path)
	}
	folder := newFolder(filepath.Dir(path))
	folder.loader = l
	// One byte past the limit is enough to refuse a file that has no end.
	data, err := io.ReadAll(io.LimitReader(r, document.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	return parse(path, data, folder)
}

// Parse reads a scene in YAML or JSON. The name is only for errors, and the
// scene can name no other file.
func Parse(name string, data []byte) (File, error) { return parse(name, data, newFolder("")) }

func parse(name string, data []byte, folder *folder) (File, error) {
	root, err := document.Parse(name, data)
	if err != nil {
		return nil, err
	}
	// These come first, since a file of another kind is full of keys that would be taken for typos.
	if err := checkVersion(root.Get("version")); err != nil {
		return nil, err
	}
	// No other kind of scene has a key like this one, so a slip in it is best told as a toy's.
	if slices.ContainsFunc(root.Items, func(n *document.Node) bool { return document.Resembles(n.Key, "toy") }) {
		return parseToy(root, name, data, folder)
	}
	if n := root.Get("dimensions"); n != nil {
		return nil, n.KeyErrorf(`unknown key "dimensions"; it goes in "world", as in world: {dimensions: 3}`)
	}
	file, other := File(new(File2)), File(new(File3))
	if n := root.Get("world").Get("dimensions"); n != nil {
		switch dimensions, err := n.Number(document.Range{Min: 2, Max: 3, Whole: true}); {
		case err != nil:
			return nil, err
		case dimensions == 3:
			file, other = other, file
		}
	}
	if err := decode(file, root, name, data, folder); err != nil {
		return nil, mindDimensions(mindPlace(err), other)
	}
	return file, nil
}

// decode fills an empty file from the document that was parsed from some text.
func decode(file File, root *document.Node, name string, text []byte, folder *folder) error {
	head := file.Head()
	head.name, head.text, head.folder = name, text, folder
	if err := changeKeys(root); err != nil {
		return err
	}
	return root.Decode(file)
}

func checkVersion(n *document.Node) error {
	if n == nil {
		return nil
	}
	version, err := n.Number(document.Range{Min: 1, Max: document.Largest, Whole: true})
	if err != nil {
		return n.Want("1")
	}
	if version > 1 {
		return n.Errorf("this Jostle reads scenes of version 1, and the file is of version %.0f; install a later Jostle", version)
	}
	return nil
}

// mindPlace rewrites an error at a key that belongs in the world, or at the top of the file.
func mindPlace(err error) error {
	mistake, ok := errors.AsType[*document.Error](err)
	if !ok {
		return err
	}
	switch key, in := mistake.UnknownKey(), mistake.Path; {
	case in == "" && slices.Contains(document.Keys[World[geom.Vec2]](), key), in == "sand" && key == "gravity":
		mistake.Message = fmt.Sprintf(`unknown key %q; it goes in "world", as in world: {%[1]s: ...}`, key)
	case in == "world" && slices.Contains(document.Keys[File2](), key), in == "sand" && key == "seed":
		mistake.Message = fmt.Sprintf(`unknown key %q; it goes at the top level of the file, beside %q`, key, in)
	}
	return err
}

// mindDimensions adds to an error at a word or a vector that would be right in the other kind of scene.
func mindDimensions(err error, other File) error {
	mistake, ok := errors.AsType[*document.Error](err)
	if ok && mistake.Suits(other) {
		if mistake.NoSlip() == "floor" {
			mistake.Message += "; in 2D, the ground is a static body or the bottom of the world's bounds"
		}
		mistake.Message += fmt.Sprintf(" (it would suit a %dD scene, which has world: {dimensions: %[1]d})", other.Dimensions())
	}
	return err
}
