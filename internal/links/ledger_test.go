package links

import (
	"testing"

	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/internal/roster"
)

// line is a space of no extent, which counts the lanes that it gives out.
type line struct {
	lanes map[int32]*kernel.Pull
	seats int
}

func (*line) Span(d *Def[int]) float32            { return d.Length }
func (*line) Mobility(roster.Anchor[int]) float32 { return 1 }
func (s *line) Pull(i int32) (*kernel.Pull, int)  { return s.lanes[i], 0 }
func (s *line) Unseat(i int32)                    { delete(s.lanes, i) }
func (*line) Pack()                               {}

func (s *line) Seat(i int32, _ *Def[int], _ graph.Nodes) (*kernel.Pull, int) {
	s.lanes[i] = new(kernel.Pull)
	s.seats++
	return s.lanes[i], 0
}

// newChain ties so many particles in a row, of which the first hangs from the ground.
func newChain(count int, link Def[int]) (*Ledger[int], *line) {
	bodies, space := new(roster.Roster), &line{lanes: map[int32]*kernel.Pull{}}
	bodies.Enrol(roster.Info{Kind: roster.Static})
	l := NewLedger[int](bodies, &kernel.Tuning{Dt: 1, H: 1, InvH: 1}, space)
	for range count {
		i := bodies.Enrol(roster.Info{Particle: true, Mass: 1})
		bodies.Info[i].Lane, link.A.Body, link.B.Body = i, i-1, i
		l.Add(link)
	}
	l.Prepare()
	space.seats = 0
	return &l, space
}

func TestRemovingASpringSeatsOnlyItsNeighboursAgain(t *testing.T) {
	l, space := newChain(1000, Def[int]{Length: 1, Stiffness: 1, SnapStrain: 1})
	l.Remove(500)
	l.Prepare()
	lab.Equal(t, "lanes given out", space.seats, 2)
	lab.Equal(t, "lanes", len(space.lanes), 999)
}

func TestRopesFollowTheirLinks(t *testing.T) {
	stick := Def[int]{Length: 1, Stiffness: 1}
	l, _ := newChain(10, stick)
	links := func() (counts [2]int) {
		l.Prepare()
		for i := range l.Ropes {
			counts[i] = len(l.Ropes[i].Joins)
		}
		return counts
	}
	lab.Equal(t, "links of a whole rope", links(), [2]int{10})
	l.Remove(4)
	lab.Equal(t, "links when it is cut", links(), [2]int{4, 5})
	stick.A.Body, stick.B.Body = 4, 5
	l.Add(stick)
	lab.Equal(t, "links when it is mended", links(), [2]int{10})
	l.Tune(2, func(d *Def[int]) { d.Stiffness = 0.5 })
	lab.Equal(t, "links when one is soft", links(), [2]int{7})
}

func TestOnlyStiffSpringsCallForSeveralPasses(t *testing.T) {
	l, _ := newChain(3, Def[int]{Length: 1, K: 0.001})
	lab.Equal(t, "passes", l.Passes(), 1)
	stick := l.Add(Def[int]{B: roster.Anchor[int]{Body: 3}, Length: 1, Stiffness: 1})
	l.Prepare()
	lab.Equal(t, "passes with a stick", l.Passes(), stickPasses)
	l.Remove(stick)
	lab.Equal(t, "passes once it has gone", l.Passes(), 1)
}
