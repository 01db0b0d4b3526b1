package phys_test

import (
	"fmt"

	"github.com/jostle/jostle/phys"
)

func ExampleOptional() {
	var leftOut phys.Optional
	ice := phys.Some(0)
	fmt.Println(leftOut.Or(0.6), ice.Or(0.6))
	// Output: 0.6 0
}

func ExampleKind_String() {
	fmt.Println(phys.Dynamic, phys.Kinematic, phys.Kind(7))
	// Output: dynamic kinematic phys.Kind(7)
}
