//go:build !js

package play

import (
	"errors"
	"flag"

	"github.com/jostle/jostle/internal/command"
	"github.com/jostle/jostle/internal/picture"
	"github.com/jostle/jostle/internal/studio"
)

// A request is what a command line asks of a sketch.
type request struct {
	addr, output, size string
	noOpen             bool
	steps              int
	seconds            float64
	given              map[string]bool
}

// readFlags lends a program's own flags those of ours whose names are free. What
// follows them, as after "--", is ours whatever its name.
func readFlags(own *flag.FlagSet, args []string) (*request, error) {
	r, ours := &request{given: map[string]bool{}}, flag.NewFlagSet(own.Name(), flag.ContinueOnError)
	ours.SetOutput(own.Output())
	ours.StringVar(&r.addr, "addr", command.Addr, command.AddrUsage)
	ours.BoolVar(&r.noOpen, "no-open", false, command.NoOpenUsage)
	ours.StringVar(&r.output, "output", "", command.OutputUsage)
	ours.StringVar(&r.output, "o", "", "short for -output `FILE`")
	ours.StringVar(&r.size, "size", "", command.SizeUsage)
	ours.IntVar(&r.steps, "steps", command.Steps, command.StepsUsage)
	ours.Float64Var(&r.seconds, "seconds", 0, command.SecondsUsage)

	if !own.Parsed() {
		lent := map[string]bool{}
		ours.VisitAll(func(f *flag.Flag) {
			if lent[f.Name] = own.Lookup(f.Name) == nil; lent[f.Name] {
				own.Var(f.Value, f.Name, f.Usage)
			}
		})
		if err := own.Parse(args); err != nil {
			return nil, err
		}
		own.Visit(func(f *flag.Flag) { r.given[f.Name] = lent[f.Name] })
	}
	err := ours.Parse(own.Args())
	ours.Visit(func(f *flag.Flag) { r.given[f.Name] = true })
	return r, err
}

// picture returns the picture or the film that is asked for.
func (r *request) picture() (opts picture.Options, err error) {
	opts = picture.Options{Steps: r.steps, OpenStudio: studio.Open}
	switch {
	case r.given["steps"] && r.given["seconds"]:
		err = errors.New("give --steps or --seconds, not both")
	case r.given["seconds"]:
		opts.Steps, err = command.StepsIn("--seconds", r.seconds)
	default:
		err = command.Within("--steps", r.steps, 0, command.MaxSteps)
	}
	if err != nil {
		return opts, err
	}
	if opts.Width, opts.Height, err = command.ParseSize(r.size); err != nil {
		return opts, err
	}
	return opts, picture.Check(r.output, opts)
}
