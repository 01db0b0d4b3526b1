package k3

import (
	"testing"

	"github.com/jostle/jostle/internal/kernel/kerneltest"
)

func TestEveryTargetGivesTheSameBits(t *testing.T) { kerneltest.SameBits(t, kernels) }

func TestBlocksAreAsLongAsTheAssemblyThinks(t *testing.T) { kerneltest.Sizes(t, kernels) }
