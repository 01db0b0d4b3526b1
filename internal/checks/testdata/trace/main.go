// Trace prints the name of the kernel in use, and then the hash of the busy
// scene after each step.
package main

import (
	"flag"
	"fmt"
	"log"
	"strings"

	"github.com/jostle/jostle/internal/checks/busy"
	"github.com/jostle/jostle/internal/kernel"
)

func main() {
	workers := flag.Int("workers", 1, "goroutines that share a step")
	flag.Parse()
	hashes, err := busy.Trace(*workers)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(kernel.Name(), strings.Join(hashes, " "))
}
