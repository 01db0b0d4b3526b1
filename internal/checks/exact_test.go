package checks

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// inexact matches a line of arm64 assembly whose result differs between
// platforms: a fused multiply-add, or a call of a transcendental function in
// package math. Its groups are the place in the source and the instruction.
var inexact = regexp.MustCompile(`\((.+\.go:\d+)\)\s+(FN?M(?:ADD|SUB)[SD]|CALL\s+math\.(?i:(?:arch)?(?:a?sin|a?cos|a?tan|exp|log|pow|hypot|cbrt))\w*)`)

// findInexact compiles the packages for arm64, and returns each such line.
func findInexact(t *testing.T, packages ...string) (found []string) {
	t.Helper()
	env := []string{"GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0"}
	listing := output(t, env, append([]string{"go", "build", "-gcflags=-S"}, packages...)...)
	function := "" // which matters, since the place may be in something inlined
	for line := range strings.Lines(listing) {
		if name, _, ok := strings.Cut(line, " STEXT"); ok {
			function = strings.TrimPrefix(name, module)
		}
		if !strings.Contains(line, "\tF") && !strings.Contains(line, "\tCALL\tmath.") {
			continue // much quicker than the full match
		}
		if match := inexact.FindStringSubmatch(line); match != nil {
			found = append(found, match[1]+": "+match[2]+" in "+function)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestNothingInexactFeedsASimulation(t *testing.T) {
	ours := slices.DeleteFunc(linkedBy(t, module+"phys2d", module+"phys3d", module+"outline", module+"mesh", module+"splat/kit", module+"toy", "./busy"), func(path string) bool { return !strings.HasPrefix(path, module) })
	// These turn a scene file into a world's numbers.
	ours = append(ours, module+"scene", module+"internal/stage/...", module+"internal/scenefile", module+"internal/document")
	// Package stage also draws, and nothing that is drawn comes back.
	drawing := regexp.MustCompile(`/internal/display/| in internal/stage[./].*(?i:draw|view)`)
	if found := slices.DeleteFunc(findInexact(t, ours...), drawing.MatchString); len(found) > 0 {
		t.Errorf("round each product, as in float32(a*b) + c, and use package exact in place of math:\n%s", strings.Join(found, "\n"))
	}
}

func TestInexactCodeIsFound(t *testing.T) {
	found := findInexact(t, "./testdata/inexact")
	if all := strings.Join(found, "\n"); len(found) != 2 || !strings.Contains(all, "inexact.go:7: FMADDS") || !strings.Contains(all, "math.sin") {
		t.Errorf("found %q, want one fused multiply-add and one sine", found)
	}
}
