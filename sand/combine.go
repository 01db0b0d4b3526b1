package sand

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
)

// Within returns the part of r that is in another region.
func (r Region2D) Within(other Region2D) Region2D { return Region2D{r.region.cut(other.region, true)} }

// Except returns the part of r that is outside another region.
func (r Region2D) Except(other Region2D) Region2D { return Region2D{r.region.cut(other.region, false)} }

// Within returns the part of r that is in another region.
func (r Region3D) Within(other Region3D) Region3D { return Region3D{r.region.cut(other.region, true)} }

// Except returns the part of r that is outside another region.
func (r Region3D) Except(other Region3D) Region3D { return Region3D{r.region.cut(other.region, false)} }

// A cut keeps what is inside a region, or else what is outside it.
type cut struct {
	region
	inside bool
}

func (r region) cut(by region, inside bool) region {
	r.fault = cmp.Or(r.fault, by.fault)
	if r.everywhere() {
		r.bounds, r.contains = endless, func(geom.Vec3) bool { return true }
	}
	if a, b := &r.bounds, by.bounds; inside && !by.everywhere() {
		a.Min = geom.V3(max(a.Min.X, b.Min.X), max(a.Min.Y, b.Min.Y), max(a.Min.Z, b.Min.Z))
		a.Max = geom.V3(min(a.Max.X, b.Max.X), min(a.Max.Y, b.Max.Y), min(a.Max.Z, b.Max.Z))
	}
	r.cuts = append(slices.Clip(r.cuts), cut{by, inside})
	return r
}

// scanCutRow is scanRow, less the cells that the region's cuts take away.
func (w *world) scanCutRow(r region, x0, x1, y, z int) {
	start := len(w.cells)
	w.scanRow(r, x0, x1, y, z)
	for i := 0; i < len(r.cuts) && len(w.cells) > start; i++ {
		end := len(w.cells)
		w.scanCutRow(r.cuts[i].region, x0, x1, y, z)
		theirs := w.cells[end:]
		kept := slices.DeleteFunc(w.cells[start:end], func(cell int32) bool {
			_, inside := slices.BinarySearch(theirs, cell)
			return inside != r.cuts[i].inside
		})
		w.cells = w.cells[:start+len(kept)]
	}
}
