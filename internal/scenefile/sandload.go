package scenefile

import (
	"cmp"

	"github.com/jostle/jostle/internal/document"
)

// sand2 traces the places and reads the pictures of a scene's sand.
func (t *tracer) sand2(f *File2) {
	if s := f.Sand; s != nil {
		t.area2(s.Container)
		for i := range s.Walls {
			t.area2(&s.Walls[i])
		}
		for i := range s.Fills {
			t.area2(&s.Fills[i].Area2)
		}
		t.pictures(&s.Pictures)
	}
	for i := range f.Bodies {
		t.needSand(f.Source, f.Bodies[i].Source.Get("blasts"))
	}
	for _, a := range f.Actions {
		t.needSand(f.Source, cmp.Or(a.SandEffect(), a.Source.Get("spawn").Get("body").Get("blasts")))
		if t.area2(a.Dig); a.Pour != nil {
			t.area2(&a.Pour.Area2)
		}
		t.repaints(a.Source, a.Repaint)
		for _, r := range a.Repaint {
			t.err = cmp.Or(t.err, r.Source.OnlyIf(false, "sand in 3D", "back"))
		}
	}
}

func (t *tracer) area2(a *Area2) {
	if a == nil {
		return
	}
	t.form(a.Source, &a.Form2, Whole, 0)
	for i := range a.Except {
		t.area2(&a.Except[i])
	}
}

// readSand traces the places, and reads the meshes and the pictures, of the scene's sand.
func (f *File3) readSand(sum *tally) error {
	t := tracer{folder: f.folder, meter: f.World.Meter()}
	var area func(*Area3)
	area = func(a *Area3) {
		if a == nil {
			return
		}
		flat, solid := Form2{Tracing: a.Tracing}, Form3{Modelling: Modelling{Mesh: a.Mesh, Size: a.Size, Up: a.Up}}
		t.form(a.Source, &flat, Whole, 0)
		f.model(sum, a.Source, &solid, 1)
		a.figure, a.model = flat.figure, solid.model
		for i := range a.Except {
			area(&a.Except[i])
		}
	}
	if s := f.Sand; s != nil {
		area(&s.Container)
		for i := range s.Walls {
			area(&s.Walls[i])
		}
		for i := range s.Fills {
			area(&s.Fills[i].Area3)
		}
		t.pictures(&s.Pictures)
	}
	for _, a := range f.Actions {
		t.needSand(f.Source, a.SandEffect())
		if area(a.Dig); a.Pour != nil {
			area(&a.Pour.Area3)
		}
		t.repaints(a.Source, a.Repaint)
	}
	return t.err
}

// needSand refuses a key, if there is one, in a scene that has no sand.
func (t *tracer) needSand(scene, key *document.Node) {
	if key != nil && !scene.Has("sand") && t.err == nil {
		t.err = key.Errorf("is only for a scene with sand")
	}
}

func (t *tracer) repaints(action *document.Node, list []Repaint) {
	if n := action.Get("repaint"); n != nil && len(list) == 0 && t.err == nil {
		t.err = n.Errorf("needs front or caption")
	}
	for i := range list {
		t.pictures(&list[i].Pictures)
	}
}

func (t *tracer) pictures(both *Pictures) {
	for _, p := range [...]*Picture{both.Front, both.Back} {
		switch {
		case p == nil || t.err != nil:
		case p.Source.Has("image"):
			var err error
			if p.bitmap, err = t.folder.bitmap(p.Image); err != nil {
				t.err = p.Source.Errorf("%v", err)
			}
		default:
			flat := Form2{Tracing: p.Tracing}
			t.form(p.Source, &flat, Whole, 0)
			p.figure = flat.figure
		}
	}
}
