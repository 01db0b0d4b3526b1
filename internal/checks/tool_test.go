package checks

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

const module = "github.com/jostle/jostle/"

// output runs a program with more in its environment, and returns all that it prints.
func output(t *testing.T, env []string, program ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program[0], program[1:]...)
	cmd.Env = append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v %v: %v\n%s", env, program, err, out)
	}
	return string(out)
}

// linkedBy returns the import paths of the packages and of all that they link.
func linkedBy(t *testing.T, packages ...string) []string {
	t.Helper()
	return strings.Fields(output(t, nil, append([]string{"go", "list", "-deps"}, packages...)...))
}
