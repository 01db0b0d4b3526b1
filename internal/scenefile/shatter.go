package scenefile

import "github.com/jostle/jostle/internal/document"

// MaxShards is how many shards a scene may hold. Past that, bodies stay whole.
const MaxShards = 10_000

// Cracks says how a body is cut into shards.
type Cracks struct {
	Shards   int      `json:"shards" range:"2..1000"`
	Crowding *float64 `json:"crowding" range:"share"`
	Seed     *int     `json:"seed"`
}

// Breaks makes a body shatter when it is hit at a speed or more.
type Breaks struct {
	Source *document.Node `json:"-"`
	Speed  float64        `json:"speed" range:"positive" need:"yes"`
	Cracks
}

// Break shatters bodies.
type Break struct {
	Source *document.Node `json:"-"`
	Target Name           `json:"target"`
	Pick   Pick           `json:"pick"`
	Burst  float64        `json:"burst" range:"size"`
	Cracks
}
