package phys2d

import (
	"testing"

	"github.com/jostle/jostle/outline"
)

func TestALetterCostsFewParts(t *testing.T) {
	w, total := NewWorld(Config{}), 0
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
	for _, char := range letters {
		o, err := outline.Text(string(char), outline.TextOptions{Size: 1.4}) // capitals a metre tall
		if err != nil {
			t.Fatal(err)
		}
		parts := len(w.tiles(Outline(o).parts[0], Vec2{}))
		if total += parts; parts > 50 {
			t.Errorf("%c has %d parts", char, parts)
		}
	}
	if mean := total / len(letters); mean > 20 {
		t.Errorf("a letter has %d parts on average", mean)
	}
}
