package picture

import (
	"image/color"
	"testing"

	"github.com/jostle/jostle/internal/display"
)

func TestShadesFollowGradientsClosely(t *testing.T) {
	for _, c := range []struct{ hues, steps, tolerance int }{{1, 1, 0}, {8, 30, 0}, {8, 200, 8}} {
		counts := map[display.Color]int{}
		for hue := range c.hues {
			for step := range c.steps {
				counts[display.Palette(hue).Mix(display.Night, float64(step)/float64(c.steps))] += 1 + step%7
			}
		}
		palette, index := chooseShades(counts)
		if len(palette) > 256 {
			t.Fatalf("the palette has %d colours", len(palette))
		}
		for want := range counts {
			got := display.Color(palette[index[want]].(color.RGBA))
			if _, squared := nearest([]display.Color{got}, want); squared > c.tolerance*c.tolerance {
				t.Fatalf("among %d colours, %v stands for %v", len(counts), got, want)
			}
		}
	}
}
