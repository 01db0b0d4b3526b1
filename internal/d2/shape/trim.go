package shape

import (
	"container/heap"

	"github.com/jostle/jostle/geom"
)

// Trim drops corners of a convex polygon, in order of least area lost, until it
// has no more than n.
func Trim(hull geom.Polygon, n int) geom.Polygon {
	if len(hull) <= n {
		return hull
	}
	corners := make([]corner, len(hull))
	var q queue
	for i := range corners {
		corners[i].point = hull[i]
		corners[i].next, corners[(i+1)%len(hull)].previous = &corners[(i+1)%len(hull)], &corners[i]
	}
	for i := range corners {
		heap.Push(&q, &corners[i])
	}
	for len(q) > n {
		c := heap.Pop(&q).(*corner)
		heap.Remove(&q, c.previous.place)
		heap.Remove(&q, c.next.place)
		c.previous.next, c.next.previous = c.next, c.previous
		heap.Push(&q, c.previous)
		heap.Push(&q, c.next)
	}
	kept := make(geom.Polygon, 0, n)
	for c := q[0]; len(kept) < n; c = c.next {
		kept = append(kept, c.point)
	}
	return kept
}

type corner struct {
	point          geom.Vec2
	previous, next *corner
	place          int // in the queue
}

// loss returns twice the area that goes with the corner.
func (c *corner) loss() float64 {
	return c.point.Sub(c.previous.point).Cross(c.next.point.Sub(c.point))
}

// queue is a heap of corners, least loss first.
type queue []*corner

func (q *queue) Len() int           { return len(*q) }
func (q *queue) Less(i, j int) bool { return (*q)[i].loss() < (*q)[j].loss() }

func (q *queue) Swap(i, j int) {
	c := *q
	c[i], c[j] = c[j], c[i]
	c[i].place, c[j].place = i, j
}

func (q *queue) Push(x any) {
	c := x.(*corner)
	c.place, *q = len(*q), append(*q, c)
}

func (q *queue) Pop() any {
	c := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return c
}
