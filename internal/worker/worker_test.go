package worker

import (
	"slices"
	"testing"
	"testing/synctest"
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

// They cannot then use the processor between steps.
func TestHelpersEndAtRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which waits for every goroutine that it started
		var pool Pool
		pool.SetSize(4)
		pool.Do(new(sieve), 1000, 4)
		if pool.helpers > 0 && !pool.running.Load() {
			t.Error("no helper was started")
		}
		pool.Rest()
	})
}
