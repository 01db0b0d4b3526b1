package grains

// dice are SplitMix64 (Steele, Lea and Flood, 2014). Since each roll is a hash of a count,
// a worker can have the roll for any word of cells without waiting for those before it.
type dice uint64

const golden = 0x9e3779b97f4a7c15

func (d *dice) roll() uint64 {
	*d += golden
	return mix(uint64(*d))
}

// at returns the nth roll from now.
func (d dice) at(n int) uint64 { return mix(uint64(d) + uint64(n)*golden) }

// between returns a number from -1 to 1.
func (d *dice) between() float64 { return float64(float64(int64(d.roll())>>11) / (1 << 52)) }

func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Roll returns 64 of the grid's random bits.
func (g *Grid) Roll() uint64 { return g.dice.roll() }
