package scenefile

import (
	"math"
	"slices"
	"strings"

	"github.com/jostle/jostle/internal/document"
)

// bareDegrees returns a warning for each of the first few angles that are surely meant as degrees. They are
// not errors, since a bare number is radians, and a hinge or a drive may well go round many times.
func bareDegrees(root *document.Node) (warnings []string) {
	const most = 10
	var visit func(n *document.Node)
	visit = func(n *document.Node) {
		for _, angles := range anglesIn(n) {
			if len(warnings) == most {
				return
			}
			if a := roundAndLarge(angles); a != nil {
				warnings = append(warnings, a.Errorf("warning: a bare angle is in radians, so %s is more than a whole turn; for degrees, write %[1]sdeg", a.Text).Error())
			}
		}
		for _, item := range n.Items {
			visit(item)
		}
	}
	visit(root)
	return warnings
}

// namesAngle reports whether a key or a setting is an angle, or holds some.
func namesAngle(key string) bool {
	key = strings.TrimRight(key, ".xyz")
	return slices.Contains([]string{"angle", "phase", "rotation"}, key[strings.LastIndex(key, ".")+1:])
}

// anglesIn returns the values of a mapping that are angles, or hold some. Any may be nil.
func anglesIn(n *document.Node) (angles []*document.Node) {
	for _, item := range n.Items {
		if namesAngle(item.Key) && !item.Has("axis") { // the angle beside an axis is visited in its turn
			angles = append(angles, item)
		}
	}
	if t := n.Get("type"); t != nil && (JointType(t.Text).Bends() || t.Text == "dial") {
		angles = append(angles, n.Get("limits"), n.Get("start"), n.Get("spring").Get("rest"))
	}
	if target := n.Get("target"); target != nil && namesAngle(target.Text) {
		angles = append(angles, n.Get("sine").Get("amplitude"), n.Get("sine").Get("center"))
		if curve := n.Get("curve"); curve != nil {
			values := new(document.Node)
			for _, point := range curve.Items {
				values.Items = append(values.Items, point.Items[min(1, len(point.Items)):]...)
			}
			angles = append(angles, values)
		}
	}
	return angles
}

// roundAndLarge returns the first number in n that is more than a turn and a multiple of a half,
// as 30 and 22.5 are and 12.57 is not.
func roundAndLarge(n *document.Node) *document.Node {
	if n == nil {
		return nil
	}
	if n.IsScalar() {
		if x, err := n.Number(document.Any); err == nil && math.Abs(x) > 2*math.Pi && math.Mod(x, 0.5) == 0 {
			return n
		}
	}
	for _, item := range n.Items {
		if found := roundAndLarge(item); found != nil {
			return found
		}
	}
	return nil
}
