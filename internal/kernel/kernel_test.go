package kernel

import "testing"

func TestANameChoosesItsTargetAndAnyOtherTheFastest(t *testing.T) {
	supported := Supported()
	for _, target := range supported {
		if got := choose(target.String()); got != target {
			t.Errorf("%q chooses %v", target, got)
		}
	}
	for _, name := range []string{"", "abacus"} {
		if got, want := choose(name), supported[len(supported)-1]; got != want {
			t.Errorf("%q chooses %v, want %v", name, got, want)
		}
	}
}
