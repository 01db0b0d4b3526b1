package toy

import (
	"errors"
	"fmt"
	"slices"

	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/splat/kit"
)

// rig shares out the splats among the parts, and joins them in one model.
func (t *Toy) rig() error {
	for _, p := range t.parts {
		if err := p.dress(); err != nil {
			return fmt.Errorf("toy: New: %s: %w", p.title(), err)
		}
	}
	if err := t.cutRegions(); err != nil {
		return err
	}

	t.model = &splat.Model{Cloud: t.parts[0].Splats}
	if len(t.parts) > 1 {
		var clouds []splat.Cloud
		for _, p := range t.parts {
			clouds = append(clouds, p.Splats)
			t.model.Parts = append(t.model.Parts, slices.Repeat([]uint8{uint8(p.index)}, len(p.Splats.Splats))...)
		}
		t.model.Cloud = splat.Join(clouds...)
	}
	if t.skin(); len(t.model.Splats) == 0 {
		return errors.New("toy: New: it has no splats and no mesh")
	}
	return nil
}

// dress adds the splats of a part's mesh to its own.
func (p *part) dress() error {
	if len(p.Mesh.Triangles) == 0 {
		return nil
	}
	cloud, err := kit.Mesh(p.Mesh).Build(kit.Options{})
	p.Splats = splat.Join(p.Splats, cloud)
	return err
}

// cutRegions takes from the body what the pieces' regions hold.
func (t *Toy) cutRegions() error {
	cutters := slices.DeleteFunc(slices.Clone(t.parts), func(p *part) bool { return p.Region == nil })
	if len(cutters) == 0 {
		return nil
	}
	whole := t.parts[0].Splats
	owners := make([]uint8, len(whole.Splats))
	for i := range owners {
		at := whole.Splats[i].Center()
		if k := slices.IndexFunc(cutters, func(p *part) bool { return p.Region(at) }); k >= 0 {
			owners[i] = uint8(cutters[k].index)
		}
	}
	share := func(p *part) splat.Cloud { return whole.Select(func(i int) bool { return int(owners[i]) == p.index }) }

	for _, p := range cutters {
		if !slices.Contains(owners, uint8(p.index)) {
			box := whole.Bounds()
			return fmt.Errorf("toy: New: %s: its region holds none of the body's splats, which lie from %.3g to %.3g", p.title(), box.Min, box.Max)
		}
		if len(p.Splats.Splats) == 0 {
			p.Splats = share(p)
		}
	}
	t.parts[0].Splats = share(t.parts[0])
	return nil
}
