package sim

import "github.com/jostle/jostle/internal/d2/body"

// An island is a group of dynamic bodies that touch or are tied. It sleeps and
// wakes as one. Islands are not kept, but flooded when there is a reason to ask.

const (
	// sleepEvery is the number of steps between looks for islands that can sleep.
	sleepEvery = 8
	// sleepTime is how long a body must have been slow, as in the kernel's Drowsy.
	sleepTime = 0.5
)

// ties returns the bodies that are tied to one. The result lasts until the next call.
func (s *Sim) ties(i int32) []int32 {
	s.beside = s.beside[:0]
	for _, other := range s.Joints.Graph.At(i) {
		s.beside = append(s.beside, other)
	}
	for _, other := range s.Springs.Graph.At(i) {
		s.beside = append(s.beside, other)
	}
	if s.Bodies.Info[i].Soft {
		s.beside = s.appendFellows(s.beside, i)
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
	b := s.Bodies
	if b.Flight[i].Calm = 0; b.Asleep(i) {
		s.startFlood()
		s.flood.Add(i)
		s.wakeFlooded()
	}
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
		if hub := s.mesh(i).Hub; hub != i && s.Bodies.Node(hub) == 0 { // no flood reaches a pinned one
			s.disturb(hub)
		}
	}
	s.Wake(i)
	s.startFlood()
	s.floodSleepers(s.neighbours(i))
	s.floodSleepers(s.Contacts.Around(i))
	for spring, other := range s.Springs.Graph.At(i) {
		if s.Springs.Def(spring).Solid { // what lies on it may be listed under the other end
			s.floodSleepers(s.neighbours(other))
		}
	}
	s.wakeFlooded()
	s.Contacts.Wake(i)
}

func (s *Sim) startFlood() {
	s.flood.Forget()
	s.flood.Start()
}

func (s *Sim) floodSleepers(bodies []int32) {
	for _, i := range bodies {
		if s.Bodies.Node(i) != 0 && !s.Bodies.Awake(i) {
			s.flood.Add(i)
		}
	}
}

func (s *Sim) wakeFlooded() {
	for k := 0; k < len(s.flood.Island); k++ {
		i := s.flood.Island[k]
		s.Bodies.Rouse(i)
		s.floodSleepers(s.neighbours(i))
		s.Contacts.Wake(i)
		s.Joints.Review(i)
		s.Springs.Review(i)
	}
}

// sleep puts to sleep each island in which all have been slow for long enough.
func (s *Sim) sleep() {
	if s.rules.NoSleep || s.steps%sleepEvery != 0 || s.Fields.Restless() {
		return
	}
	movers := &s.Bodies.Movers
	s.flood.Forget()
	for block := range movers.Blocks {
		for _, i := range movers.Flagged(block, movers.Blocks[block].Drowsy) {
			if s.floodDrowsy(i) {
				s.sleepFlooded()
			}
		}
	}
}

// floodDrowsy gathers a body's island, and reports whether it can sleep. It
// gives up at the first reason why not, or on meeting a flood that did.
func (s *Sim) floodDrowsy(start int32) bool {
	b := s.Bodies
	if s.flood.Start(); !s.flood.Add(start) {
		return false
	}
	if b.Info[start].Kind == body.Kinematic {
		return !b.Stirring(start) && !b.Info[start].NeverSleep
	}
	for k := 0; k < len(s.flood.Island); k++ {
		i := s.flood.Island[k]
		if b.Info[i].NeverSleep || b.Flight[i].Calm <= sleepTime || s.Joints.Drives(i) {
			return false
		}
		for _, other := range s.neighbours(i) {
			if b.Stirring(other) && (b.Node(other) == 0 || !s.flood.Add(other)) {
				return false
			}
		}
	}
	return true
}

func (s *Sim) sleepFlooded() {
	for _, i := range s.flood.Island {
		s.Bodies.Sleep(i)
	}
	for _, i := range s.flood.Island {
		if s.Bodies.Node(i) != 0 {
			s.Contacts.Sleep(i)
			s.Joints.Review(i)
			s.Springs.Review(i)
		}
	}
}
