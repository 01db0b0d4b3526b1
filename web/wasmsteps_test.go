package web_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/jostle/jostle/internal/testenv"
)

// BenchmarkWasm steps each scene of the exported gallery under node, which has Chromium's engine.
// Half a frame is 8.3 ms. Each is run once, whatever -benchtime says.
func BenchmarkWasm(b *testing.B) {
	node, c := testenv.Need(b, "node"), install(b)
	names := c.gallery(b)
	dir := c.export(b, names...)
	if err := os.WriteFile(filepath.Join(dir, "package.json"), []byte(`{"type": "module"}`), 0o666); err != nil {
		b.Fatal(err)
	}
	for _, name := range names {
		var figures map[string]float64
		b.Run(name, func(b *testing.B) {
			if figures == nil {
				cmd := exec.CommandContext(b.Context(), node, "testdata/steps.mjs", dir, name)
				cmd.Stderr = b.Output()
				out, err := cmd.Output()
				if err != nil || json.Unmarshal(out, &figures) != nil {
					b.Fatalf("%v: %s", err, out)
				}
			}
			b.ReportMetric(0, "ns/op")
			for unit, figure := range figures {
				b.ReportMetric(figure, unit)
			}
		})
	}
}
