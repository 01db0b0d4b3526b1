package water

import (
	"testing"

	"github.com/jostle/jostle/internal/testenv"
)

func TestMain(m *testing.M) { testenv.RunSeeded(m) }
