// Package worker shares loops among goroutines.
//
// A step is hundreds of loops of a few microseconds each, too short to wake a
// thread for. So helpers start at the first loop that is worth sharing, spin
// between loops, and end with the step. Nothing outlives it, or needs closing.
package worker

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// MaxChunks is the most pieces that a loop is cut into.
const MaxChunks = 64

// Job is the body of a loop. Chunks are numbered in the order of their ranges,
// and may run at the same time.
type Job interface{ Run(chunk, from, to int) }

// Pool runs jobs. The zero Pool runs them on the caller's goroutine.
type Pool struct {
	helpers int
	help    func() // a method value, made once, since making it allocates
	running atomic.Bool
	ended   sync.WaitGroup

	job        Job
	n, chunks  int
	unclaimed  atomic.Int32
	unfinished atomic.Int32
}

// SetSize sets the number of goroutines, the caller's included. It never takes
// more than can run at once, which under wasm is one.
func (p *Pool) SetSize(n int) {
	p.helpers = min(n, runtime.GOMAXPROCS(0)) - 1
	if p.help == nil {
		p.help = p.spin
	}
}

// Do runs a job over the range from 0 to n, in chunks of at least grain, and
// returns when all are done.
func (p *Pool) Do(job Job, n, grain int) { p.share(job, n, grain, 4) }

// DoUneven is Do for a job of which some stretches take far longer than others. It cuts finer.
func (p *Pool) DoUneven(job Job, n, grain int) { p.share(job, n, grain, 16) }

func (p *Pool) share(job Job, n, grain, chunksEach int) {
	chunks := min(n/grain, chunksEach*(p.helpers+1), MaxChunks)
	if p.helpers == 0 || chunks < 2 {
		if n > 0 {
			job.Run(0, 0, n)
		}
		return
	}
	if !p.running.Swap(true) {
		p.ended.Add(p.helpers)
		for range p.helpers {
			go p.help()
		}
	}
	p.job, p.n, p.chunks = job, n, chunks
	p.unfinished.Store(int32(chunks))
	p.unclaimed.Store(int32(chunks))
	for tries := 1; p.unfinished.Load() > 0; tries++ {
		p.try(tries)
	}
}

// Rest ends the helpers.
func (p *Pool) Rest() {
	if p.running.Swap(false) {
		p.ended.Wait()
	}
}

func (p *Pool) spin() {
	for tries := 1; p.running.Load(); tries++ {
		p.try(tries)
	}
	p.ended.Done()
}

// try runs a chunk if there is one. The job cannot change while a claimed chunk
// is unfinished, so it is read only after the claim.
func (p *Pool) try(tries int) {
	if left := p.unclaimed.Load(); left > 0 && p.unclaimed.CompareAndSwap(left, left-1) {
		chunk := p.chunks - int(left)
		p.job.Run(chunk, p.n*chunk/p.chunks, p.n*(chunk+1)/p.chunks)
		p.unfinished.Add(-1)
	} else if tries%4096 == 0 {
		runtime.Gosched()
	}
}
