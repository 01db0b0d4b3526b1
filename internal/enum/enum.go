// Package enum names the constants of an enumeration.
package enum

import (
	"fmt"
	"strings"
)

// Name returns the nth of some names, which spaces separate. A value that has none is shown as a conversion.
func Name[T ~int | ~uint8](n T, names string) string {
	if list := strings.Fields(names); n >= 0 && int(n) < len(list) {
		return list[n]
	}
	return fmt.Sprintf("%T(%d)", n, int(n))
}
