//go:build !js

package draft

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// grace is how long a program has to stop by itself. A step of a large world cannot be cut short.
var grace = 5 * time.Second

// Interruptible returns a context that ends at Ctrl+C, at a request to end, or when the terminal closes.
// If stop is not called soon after that, it removes every draft and ends the program with status 1.
//
// A second signal does nothing more, since programs such as timeout send two at once.
func Interruptible() (ctx context.Context, stop func()) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, release := signal.NotifyContext(context.Background(), signals...)
	running, finish := context.WithCancel(context.Background())
	context.AfterFunc(ctx, func() {
		select {
		case <-running.Done():
		case <-time.After(grace):
			sweep()
			fmt.Fprintln(os.Stderr, "interrupted")
			os.Exit(1)
		}
	})
	return ctx, func() { finish(); release() }
}
