package main

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
)

// result is the fastest run of a scene.
type result struct {
	Name      string  `json:"name"`
	Workers   int     `json:"workers"`
	Kernel    string  `json:"kernel"`
	MsPerStep float64 `json:"ms_per_step"`
	// BaselineMsPerStep is the time of the same work done the slow way, with one worker.
	BaselineMsPerStep float64 `json:"baseline_ms_per_step,omitempty"`
	// AllocsPerStep is a mean, so it counts buffers that grow as a pile forms.
	AllocsPerStep float64 `json:"allocs_per_step"`
	// HeapMB is what the world holds after its last step, in millions of bytes.
	HeapMB  float64 `json:"heap_mb"`
	Quality quality `json:"quality"`
	Peers   []rival `json:"peers,omitempty"`
}

// rival is a peer's fastest run of the same scene.
type rival struct {
	Name      string  `json:"name"`
	MsPerStep float64 `json:"ms_per_step"`
	// Ratio is our time over theirs: below 1, Jostle is faster.
	Ratio float64 `json:"ratio"`
}

func (r result) writeJSON(w io.Writer) error { return json.NewEncoder(w).Encode(r) }

func (r result) writeText(w io.Writer) error {
	text := fmt.Appendf(nil, "%-21s %8.3f ms/step  %s, workers %d, %.2f allocs/step, %.1f MB\n",
		r.Name, r.MsPerStep, r.Kernel, r.Workers, r.AllocsPerStep, r.HeapMB)
	if r.BaselineMsPerStep > 0 {
		text = fmt.Appendf(text, "  %-19s %8.3f ms/step  %.1f times as long\n", "baseline", r.BaselineMsPerStep, r.BaselineMsPerStep/r.MsPerStep)
	}
	for _, p := range r.Peers {
		text = fmt.Appendf(text, "  %-19s %8.3f ms/step  ratio %.2f\n", p.Name, p.MsPerStep, p.Ratio)
	}
	for _, figure := range slices.Sorted(maps.Keys(r.Quality)) {
		text = fmt.Appendf(text, "  %-19s %9.4f\n", figure, r.Quality[figure])
	}
	_, err := w.Write(text)
	return err
}
