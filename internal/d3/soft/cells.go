package soft

import (
	"math/bits"
	"slices"

	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k3"
)

// bunchSize is how many particles share a lane of a [k3.Bunch].
const bunchSize = len(k3.Bunch{}.Members)

// layOut gives each cell and each particle a lane, for good. A cell goes in the
// first block with room that has none of its corners. Blocks are solved in turn, so
// they need no colours.
func (j *jelly) layOut() {
	var filled []int
	blocksAt := make([][]int, len(j.Particles))
	j.lanes = make([]int32, len(j.Cells))
	open := 0 // the first block with room
	for n, corners := range j.Cells {
		block := open
		for block < len(filled) && (filled[block] == kernel.Width ||
			slices.ContainsFunc(corners[:], func(i int32) bool { return slices.Contains(blocksAt[i], block) })) {
			block++
		}
		if block == len(filled) {
			j.cells, filled = append(j.cells, k3.Cell{}), append(filled, 0)
		}
		for _, i := range corners {
			blocksAt[i] = append(blocksAt[i], block)
		}
		j.lanes[n] = int32(block*kernel.Width + filled[block])
		j.seat(n)
		for filled[block]++; open < len(filled) && filled[open] == kernel.Width; {
			open++
		}
	}

	j.bunches = make([]k3.Bunch, (len(j.Particles)-1)/bunchSize/kernel.Width+1)
	for i, p := range j.Particles {
		bunch, k, lane := j.member(i)
		bunch.Members[k].Set(lane, p)
	}
}

// cell returns a cell's lane.
func (j *jelly) cell(n int) (*k3.Cell, int) {
	return &j.cells[j.lanes[n]/kernel.Width], int(j.lanes[n] % kernel.Width)
}

// seat fills in a cell's lane.
func (j *jelly) seat(n int) {
	c, lane := j.cell(n)
	var at [8]vec.V
	for k, i := range j.Cells[n] {
		c.Corners[k].Set(lane, j.Particles[i])
		at[k] = j.Rest[i]
	}
	rest := modesOf(at, j.Spacing)
	for mode, v := range rest {
		c.Rest[mode].Set(lane, v)
	}
	c.Volume[lane], c.Fill[lane] = rest.volume(), rest.volume()
	c.Laxity[lane] = min(c.Volume[lane], 1) // a thin cell has little leverage
	j.filled += c.Volume[lane]
	c.Facing.Set(lane, j.facing)
}

// modes are a cell's shape, as the kernels describe it.
type modes [7]vec.V

func modesOf(corners [8]vec.V, unit float32) (m modes) {
	for k, p := range corners {
		p = p.Sub(corners[0]).Scale(1 / (8 * unit))
		for mode := range m {
			m[mode] = m[mode].Plus(float32(1-bits.OnesCount(uint((mode+1)&^k))%2*2), p)
		}
	}
	return m
}

func (m modes) volume() float32 {
	triple := func(a, b, c int) float32 { return m[a].Dot(m[b].Cross(m[c])) }
	return float32(8 * (triple(0, 1, 3) + (triple(0, 2, 4)+triple(2, 1, 5)+triple(4, 5, 3))/3))
}
