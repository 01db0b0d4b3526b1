package main

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"
)

// A format writes a report, which may be the first of several.
type format func(out io.Writer, r report, first bool) error

var formats = map[string]format{"text": writeText, "json": writeJSON, "csv": writeCSV}

func writeJSON(out io.Writer, r report, _ bool) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}

func (r report) header() []string {
	return slices.Concat([]string{"type", "index", "name"}, r.columns, []string{"asleep"})
}

// rows lays a report out under its header, with the given spellings of names and numbers.
func (r report) rows(name func(string) string, number func(float32) string) iter.Seq2[*entry, []string] {
	kinds := [...]string{"body", "particle", "soft_body", "joint", "control"}
	return func(yield func(*entry, []string) bool) {
		for k, entries := range [...][]entry{r.Bodies, r.Particles, r.SoftBodies, r.Joints, r.Controls} {
			for i := range entries {
				e := &entries[i]
				if !yield(e, slices.Concat([]string{kinds[k], strconv.Itoa(i), name(e.Name)}, e.cells(r.columns, number))) {
					return
				}
			}
		}
		if s := r.Sand; s != nil {
			e := &entry{Asleep: &s.Asleep}
			cells := e.cells(r.columns, number)
			for i, x := range s.Rotation {
				cells[slices.Index(r.columns, "qx")+i] = number(x)
			}
			cells[slices.Index(r.columns, "grains")] = strconv.Itoa(s.Grains)
			yield(e, append([]string{"sand", "0", "sand"}, cells...))
		}
	}
}

// cells returns the numbers under the columns, and whether it is asleep. What it lacks is blank.
func (e *entry) cells(columns []string, number func(float32) string) []string {
	cells := make([]string, len(columns)+1)
	pose := slices.Concat(e.Position, e.Center, e.Rotation)
	if e.Angle != nil {
		pose = append(pose, *e.Angle)
	}
	for i, x := range pose {
		cells[i] = number(x)
	}
	motion := cells[slices.Index(columns, "vx"):]
	for i, x := range slices.Concat(e.Velocity, e.AngularVelocity) {
		motion[i] = number(x)
	}
	if x := cmp.Or(e.Travel, e.Value); x != nil {
		cells[slices.Index(columns, "value")] = number(*x)
	}
	if e.Asleep != nil {
		cells[len(columns)] = strconv.FormatBool(*e.Asleep)
	}
	return cells
}

func writeCSV(out io.Writer, r report, first bool) error {
	var records [][]string
	if first {
		records = append(records, append([]string{"step", "time"}, r.header()...))
	}
	step, time := strconv.Itoa(r.Step), strconv.FormatFloat(r.Time, 'f', -1, 64)
	for _, row := range r.rows(inert, func(x float32) string { return fmt.Sprint(x) }) {
		records = append(records, append([]string{step, time}, row...))
	}
	return csv.NewWriter(out).WriteAll(records)
}

// inert puts an apostrophe before a name that a spreadsheet would run as a formula.
func inert(name string) string {
	if strings.IndexAny(strings.TrimSpace(name), "=+-@") == 0 || strings.IndexAny(name, "\t\r\n") == 0 {
		return "'" + name
	}
	return name
}

func writeText(out io.Writer, r report, first bool) error {
	if !first {
		fmt.Fprintln(out)
	}
	fmt.Fprintf(out, "step %d  time %.6g s  hash %s\n", r.Step, r.Time, r.Hash)
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, strings.Join(r.header(), "\t"))
	for e, row := range r.rows(legible, func(x float32) string { return fmt.Sprintf("%.4f", x) }) {
		if e.fine {
			continue // they would bury all else
		}
		for i := range row {
			row[i] = cmp.Or(row[i], "-")
		}
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	return table.Flush()
}

// legible quotes a name that would upset a table or a terminal.
func legible(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return strconv.Quote(name)
	}
	return name
}
