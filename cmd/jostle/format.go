package main

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"
)

// A format writes a state, which may be the first of several.
type format func(out io.Writer, s *state, first bool) error

var formats = map[string]format{"text": writeText, "json": writeJSON, "csv": writeCSV}

func writeJSON(out io.Writer, s *state, _ bool) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(s)
}

var columns = []string{"type", "index", "name", "x", "y", "angle", "vx", "vy", "angular_velocity", "asleep"}

// rows lays a state out under the columns, with the given spellings of names and numbers.
func (s *state) rows(name func(string) string, number func(float32) string) [][]string {
	var rows [][]string
	for i, b := range s.Bodies {
		rows = append(rows, []string{
			"body", strconv.Itoa(i), name(b.Name), number(b.Position[0]), number(b.Position[1]), number(b.Angle),
			number(b.Velocity[0]), number(b.Velocity[1]), number(b.AngularVelocity), strconv.FormatBool(b.Asleep),
		})
	}
	for i, p := range s.Particles {
		rows = append(rows, []string{
			"particle", strconv.Itoa(i), name(p.Name), number(p.Position[0]), number(p.Position[1]), "",
			number(p.Velocity[0]), number(p.Velocity[1]), "", "",
		})
	}
	for i, b := range s.SoftBodies {
		rows = append(rows, []string{
			"soft_body", strconv.Itoa(i), name(b.Name), number(b.Center[0]), number(b.Center[1]), "",
			number(b.Velocity[0]), number(b.Velocity[1]), "", strconv.FormatBool(b.Asleep),
		})
	}
	return rows
}

func writeCSV(out io.Writer, s *state, first bool) error {
	var records [][]string
	if first {
		records = append(records, append([]string{"step", "time"}, columns...))
	}
	step, time := strconv.Itoa(s.Step), strconv.FormatFloat(s.Time, 'f', -1, 64)
	for _, row := range s.rows(inert, func(x float32) string { return fmt.Sprint(x) }) {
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

func writeText(out io.Writer, s *state, first bool) error {
	if !first {
		fmt.Fprintln(out)
	}
	fmt.Fprintf(out, "step %d  time %.6g s  hash %s\n", s.Step, s.Time, s.Hash)
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, strings.Join(columns, "\t"))
	for k, row := range s.rows(legible, func(x float32) string { return fmt.Sprintf("%.4f", x) }) {
		if i := k - len(s.Bodies); i >= 0 && i < len(s.Particles) && s.Particles[i].soft {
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
