// Trace prints the name of the kernel in use, and then a line for each part of the
// busy trace: its name, and its hash after each step.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/jostle/jostle/internal/checks/busy"
	"github.com/jostle/jostle/internal/kernel"
)

func main() {
	workers := flag.Int("workers", 1, "goroutines that share a step")
	steps := flag.Int("steps", 0, "how long each world runs, if not as usual")
	stored := flag.String("stored", "", "the folder of snapshots to go on from")
	flag.Parse()
	parts, err := busy.Trace(busy.Options{Workers: *workers, Steps: *steps, Stored: os.DirFS(*stored)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(kernel.Name())
	for _, p := range parts {
		fmt.Println(p.Name, strings.Join(p.Hashes, " "))
	}
}
