package graph

import "github.com/jostle/jostle/internal/slot"

// Flood gathers islands: nodes that are joined, directly or not. Nothing is kept
// between rounds, so joining and parting cost nothing. The zero Flood is ready.
type Flood struct {
	// Island holds the nodes gathered since Start, in order.
	Island []int32
	marks  []uint64 // by node: the last island that it was in
	round  uint64   // the last island before this round
	island uint64
}

// Forget begins a round, in which no node has been gathered.
func (f *Flood) Forget() { f.round = f.island }

// Start begins an island.
func (f *Flood) Start() { f.Island, f.island = f.Island[:0], f.island+1 }

// Add gathers a node, unless an earlier island of this round has it, and reports
// whether it is now in this one.
func (f *Flood) Add(node int32) bool {
	slot.Reach(&f.marks, node)
	if f.marks[node] <= f.round {
		f.marks[node], f.Island = f.island, append(f.Island, node)
	}
	return f.marks[node] == f.island
}
