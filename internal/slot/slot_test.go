package slot

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestAnIDDiesWithItsTenant(t *testing.T) {
	var p Pool
	if p.Holds(ID{}) {
		t.Error("an empty pool holds the zero ID")
	}
	old := p.ID(p.Add())
	p.Remove(old.Index)
	heir := p.ID(p.Add())
	if heir.Index != old.Index || p.Holds(old) || !p.Holds(heir) || p.Holds(ID{}) || p.Len() != 1 {
		t.Errorf("after reuse of %v by %v, the pool is %v", old, heir, p)
	}
}

func TestAListIsASet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var list List
		set, slots := map[int32]bool{}, rapid.Int32Range(0, 20)
		t.Repeat(map[string]func(*rapid.T){
			"add":    func(t *rapid.T) { i := slots.Draw(t, "slot"); list.Add(i); set[i] = true },
			"remove": func(t *rapid.T) { i := slots.Draw(t, "slot"); list.Remove(i); delete(set, i) },
			"clear":  func(*rapid.T) { list.Clear(); clear(set) },
			"": func(t *rapid.T) {
				if got, want := slices.Sorted(slices.Values(list.Items)), slices.Sorted(maps.Keys(set)); !slices.Equal(got, want) {
					t.Fatalf("the list has %v, want %v", got, want)
				}
			},
		})
	})
}
