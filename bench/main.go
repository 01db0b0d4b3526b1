// Bench times Jostle on standard scenes, through its public API, and reports
// the quality of each result beside its speed.
//
//	go run ./bench [flags] [NAME...]
//
// With no names it runs every scene. A name such as "2d" stands for all the
// scenes under it.
//
// A run builds a fresh world, takes one step, and times the rest. The fastest
// run counts. A machine's speed drifts, so a peer's runs alternate with ours,
// and only the ratio is worth comparing from one day to the next.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/pprof"
	"strings"
)

func main() { os.Exit(run(os.Args[1:], scenes, os.Stdout, os.Stderr)) }

// options holds the command line.
type options struct {
	scenes           []scene
	workers, repeats int
	peers            []peer
	json             bool
	cpuProfile       string
}

// run returns the exit status: 1 if a benchmark failed, and 2 for bad usage.
func run(args []string, known []scene, stdout, stderr io.Writer) int {
	o, err := parse(args, known, stderr)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	}
	if err := bench(o, stdout); err != nil {
		_, _ = fmt.Fprintln(stderr, "bench:", err)
		return 1
	}
	return 0
}

// parse reads the command line, and explains any error on stderr.
func parse(args []string, known []scene, stderr io.Writer) (o options, err error) {
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.BoolVar(&o.json, "json", false, "print one JSON object a scene")
	flags.IntVar(&o.workers, "workers", 1, "goroutines that share a step")
	flags.IntVar(&o.repeats, "repeats", 3, "runs of each scene, of which the fastest counts")
	flags.StringVar(&o.cpuProfile, "cpuprofile", "", "write a CPU profile to `file`")
	for _, d := range []string{"2d", "3d"} {
		flags.Func("box"+d, "take turns with Box"+strings.ToUpper(d)+"'s benchmark program at `path`", func(path string) error {
			p, err := box(d, path)
			o.peers = append(o.peers, p)
			return err
		})
	}
	flags.Func("peer", "take turns with a shell `command` that ends by printing its ms a step;\n"+
		"it is given BENCH_SCENE and BENCH_WORKERS in its environment", func(line string) error {
		o.peers = append(o.peers, command(line))
		return nil
	})
	if err := flags.Parse(args); err != nil {
		return o, err
	}

	o.scenes, err = choose(known, flags.Args())
	if o.workers < 1 || o.workers > 64 || o.repeats < 1 {
		err = errors.New("-workers must be from 1 to 64, and -repeats at least 1")
	}
	if err != nil {
		_, _ = fmt.Fprintln(stderr, "bench:", err)
	}
	return o, err
}

func bench(o options, stdout io.Writer) (err error) {
	if o.cpuProfile != "" {
		stop, failed := profile(o.cpuProfile)
		if failed != nil {
			return failed
		}
		defer func() { err = errors.Join(err, stop()) }()
	}
	write := result.writeText
	if o.json {
		write = result.writeJSON
	}
	for _, s := range o.scenes {
		r, err := contest(s, o)
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		if err := write(r, stdout); err != nil {
			return err
		}
	}
	return nil
}

func profile(path string) (stop func() error, err error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	if err := pprof.StartCPUProfile(file); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return func() error {
		pprof.StopCPUProfile()
		return file.Close()
	}, nil
}
