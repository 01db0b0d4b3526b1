package worker

import (
	"slices"
	"testing"
)

// sieve finds the multiples of three.
type sieve struct{ found Bins[int] }

func (s *sieve) Run(chunk, from, to int) {
	for i := from; i < to; i++ {
		if i%3 == 0 {
			s.found.Add(chunk, i)
		}
	}
}

func TestWorkersFindWhatOneWouldInTheSameOrder(t *testing.T) {
	var pool Pool
	var job sieve
	for _, size := range []int{1, 2, 8} {
		pool.SetSize(size)
		var want []int
		for n := range 500 {
			pool.Do(&job, n, 4)
			if got := job.found.Take(); !slices.Equal(got, want) {
				t.Fatalf("%d workers found %v below %d", size, got, n)
			}
			if n%3 == 0 {
				want = append(want, n)
			}
		}
		pool.Rest()
	}
}
