package grains

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// A pull is the direction of an acceleration: each axis's share of it, in 32nds.
// Whole numbers make axes that are nearly equal tie, so that neither is favoured.
type pull [3]int8

const (
	wholePull = 32
	// leastPull is the least share that moves a grain, along an axis or down a slope: about 8 degrees.
	leastPull = 5
)

func pullOf(a geom.Vec3) (p pull) {
	size := a.Len()
	if size < 1e-100 {
		return p
	}
	for axis, part := range [...]float64{a.X, a.Y, a.Z} {
		if share := int8(math.Round(float64(part * (wholePull / size)))); share >= leastPull || share <= -leastPull {
			p[axis] = share
		}
	}
	return p
}

// A rule lists the moves that a grain tries under some pull. It takes the first that is open.
//
//  1. A drop along an axis drawn by lot, each having a chance in proportion to its share,
//     so that on average a free grain falls straight along the pull.
//  2. A drop along each other axis, from the strongest to the weakest.
//  3. A slide: a step aside, level or even uphill, and then a drop that more than makes up for it.
//
// Every move goes downhill, so all sand comes to rest. A slide passes through a free cell,
// so no grain slips between two that touch at a corner.
type rule struct {
	drops   [3]Cell
	lots    [3]uint8 // the running total of the drops' shares
	slides  [5]slide
	nDrops  uint8
	nSlides uint8
}

type slide struct {
	aside, whole Cell
	// run is how many cells aside a grain could go, and still end lower for the drop.
	run int8
}

// variants is how many ways there are to break a pull's ties: the axes can be ranked
// in six orders, and each that is ignored can be tried either way first.
const variants = 6 * 8

var rankings = [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}

// ray is an axis, pointed downhill.
type ray struct {
	step  Cell
	share int8
}

func (r *rule) set(p pull, stride [3]int, variant int) {
	var rays [3]ray
	for i, axis := range rankings[variant>>3] {
		rays[i] = ray{Cell(stride[axis]), p[axis]}
		if p[axis] < 0 || p[axis] == 0 && variant>>axis&1 != 0 {
			rays[i] = ray{-Cell(stride[axis]), -p[axis]}
		}
		for k := i; k > 0 && rays[k].share > rays[k-1].share; k-- {
			rays[k], rays[k-1] = rays[k-1], rays[k]
		}
	}

	r.drops[0], r.nDrops, r.nSlides = 0, 0, 0
	total := uint8(0)
	for _, down := range rays {
		if down.share > 0 && down.step != 0 {
			total += uint8(down.share)
			r.drops[r.nDrops], r.lots[r.nDrops] = down.step, total
			r.nDrops++
		}
	}
	for i, down := range rays[:2] {
		for k := 2; k > i; k-- { // the weaker the side, the steeper the slide
			side := rays[k]
			if down.share-side.share < leastPull || down.step == 0 || side.step == 0 {
				continue
			}
			run := min((down.share-2)/max(side.share+1, leastPull), longestRun)
			r.addSlide(-side.step, down.step, run)
			if side.share == 0 {
				r.addSlide(side.step, down.step, run)
			}
		}
	}
}

func (r *rule) addSlide(aside, down Cell, run int8) {
	r.slides[r.nSlides] = slide{aside, aside + down, run}
	r.nSlides++
}

// draw returns the drops in the order in which to try them, given 16 random bits.
func (r *rule) draw(luck uint16) [3]Cell {
	d := r.drops
	switch lot := uint8(uint32(luck) * uint32(r.lots[r.nDrops-1]) >> 16); {
	case lot < r.lots[0]:
		return d
	case lot < r.lots[1]:
		return [3]Cell{d[1], d[0], d[2]}
	}
	return [3]Cell{d[2], d[0], d[1]}
}
