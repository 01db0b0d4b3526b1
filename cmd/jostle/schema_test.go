package main

import (
	"strings"
	"testing"

	"github.com/jostle/jostle/internal/schema"
)

func TestSchemaPrintsTheSchemaAndNothingElse(t *testing.T) {
	if got := succeed(t, "schema"); got != string(schema.JSON()) {
		t.Errorf("it printed %.200s", got)
	}
}

func TestCheckWarnsOfDegreesWithNoUnit(t *testing.T) {
	inFolder(t, map[string]string{"door.yaml": "bodies: [{name: door, box: [1, 2]}]\njoints: [{type: hinge, b: door, limits: [-30, 30]}]"})
	status, stdout, stderr := call(t.Context(), "check door.yaml")
	if status != 0 || stdout != "door.yaml: ok\n" || !strings.HasPrefix(stderr, "door.yaml:2:") || !strings.Contains(stderr, "write -30deg") {
		t.Errorf("status %d, output %q, messages %q", status, stdout, stderr)
	}
}
