package slot

import (
	"slices"
	"testing"
)

func TestASetListsItsSlotsInOrder(t *testing.T) {
	var s Set
	for _, i := range []int32{700, 0, 64, 63, 700, 5} {
		s.Add(i)
	}
	s.Remove(5)
	s.Remove(9000)
	if got := s.Append([]int32{-1}); !slices.Equal(got, []int32{-1, 0, 63, 64, 700}) || !s.Has(64) || s.Has(5) || s.Has(9000) {
		t.Errorf("got %v", got)
	}
}
