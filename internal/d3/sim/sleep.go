package sim

import "github.com/jostle/jostle/internal/island"

// ties returns the bodies that are tied to one. The result lasts until the next call.
func (s *Sim) ties(i int32) []int32 {
	s.beside = s.beside[:0]
	for _, other := range s.Joints.Graph.At(i) {
		s.beside = append(s.beside, other)
	}
	if s.Bodies.Info[i].Soft {
		s.beside = s.appendFellows(s.beside, i)
	}
	for _, other := range s.Springs.Graph.At(i) {
		s.beside = append(s.beside, other)
	}
	return s.beside
}

// neighbours is ties, with the bodies that it touches too.
func (s *Sim) neighbours(i int32) []int32 {
	s.ties(i)
	for other := range s.Contacts.Pressing(i) {
		s.beside = append(s.beside, other)
	}
	return s.beside
}

// Wake wakes a body and its island. One that is awake stays so for a while.
func (s *Sim) Wake(i int32) {
	s.Bodies.Flight[i].Calm = 0
	s.islands.Wake(i)
}

// WakeAll wakes every body.
func (s *Sim) WakeAll() {
	for i := range s.Bodies.Slots.All() {
		s.Wake(i)
	}
}

// disturb wakes a body, whatever its kind, and all that it holds or is in the way of.
func (s *Sim) disturb(i int32) {
	if s.Bodies.Info[i].Soft {
		s.disturbHub(i)
	}
	s.Wake(i)
	s.islands.Begin()
	s.islands.AddSleepers(s.neighbours(i))
	s.islands.AddSleepers(s.Contacts.Around(i))
	s.islands.WakeFlooded()
	s.Contacts.Wake(i)
}

// sleep puts to sleep each island in which all have been slow for long enough.
func (s *Sim) sleep() {
	if s.rules.NoSleep || s.steps%island.Every != 0 || s.Fields.Restless() {
		return
	}
	movers := &s.Bodies.Movers
	s.islands.Forget()
	for block := range movers.Blocks {
		for _, i := range movers.Flagged(block, movers.Blocks[block].Drowsy) {
			s.islands.Lull(i)
		}
	}
}

// review tells a body's ties of a change to its sleep, kind or mass.
func (s *Sim) review(i int32) {
	s.Joints.Review(i)
	s.Softs.Review(i)
	s.Springs.Review(i)
}

// sleeper is a world as its islands see it.
type sleeper Sim

func (s *sleeper) Ties(i int32) []int32       { return (*Sim)(s).ties(i) }
func (s *sleeper) Neighbours(i int32) []int32 { return (*Sim)(s).neighbours(i) }
func (s *sleeper) Stirring(i int32) bool      { return s.Bodies.Stirring(i) }
func (s *sleeper) Stop(i int32)               { s.Bodies.Sleep(i) }

func (s *sleeper) Drowsy(i int32) bool {
	return s.Bodies.Flight[i].Calm > island.SleepTime && !s.Joints.Drives(i)
}

func (s *sleeper) Rouse(i int32) {
	s.Bodies.Rouse(i)
	s.Contacts.Wake(i)
	(*Sim)(s).review(i)
}

func (s *sleeper) Settle(i int32) {
	s.Contacts.Sleep(i)
	(*Sim)(s).review(i)
}
