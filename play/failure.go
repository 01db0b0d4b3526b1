package play

import (
	"fmt"
	"path"
	"runtime"
	"runtime/debug"
	"strings"
)

// Must returns a value, unless there is an error. That stops the sketch, and is shown with its place.
//
//	word := play.Must(outline.Text("soft", outline.TextOptions{Size: 160}))
func Must[T any](value T, err error) T {
	if err != nil {
		panic(mistake{err})
	}
	return value
}

// A mistake is a panic whose message and place say it all.
type mistake struct{ error }

func (m mistake) Unwrap() error { return m.error }

// refuse stops the sketch.
func refuse(format string, args ...any) { panic(mistake{fmt.Errorf(format, args...)}) }

// A failure is why a sketch stopped.
type failure struct {
	cause error
	place string // the line of the user's program that was running, if one was
	stack []byte // nil for a mistake
}

// newFailure must be called while a panic is being recovered, so that its stack is still there.
func newFailure(panicked any) *failure {
	f := &failure{place: place()}
	if _, plain := panicked.(mistake); !plain {
		f.stack = debug.Stack()
	}
	if f.cause, _ = panicked.(error); f.cause == nil {
		f.cause = fmt.Errorf("panic: %v", panicked)
	}
	return f
}

func (f *failure) Error() string { return f.place + f.cause.Error() }
func (f *failure) Unwrap() error { return f.cause }

// place returns the innermost line on the stack that is the user's, as the start of a message.
func place() string {
	const jostle = "github.com/jostle/jostle/"
	theirs := "main."
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Path != "" {
		theirs = build.Main.Path
	}

	var callers [200]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers[:])])
	for more := true; more; {
		var f runtime.Frame
		f, more = frames.Next()
		switch {
		case f.Function == jostle+"play.(*tab).do":
			return "" // the rest only started the sketch
		case strings.HasPrefix(f.Function, jostle) && !strings.HasSuffix(f.File, "_test.go"):
		case strings.HasPrefix(f.Function, "main."), strings.HasPrefix(f.Function, theirs):
			return fmt.Sprintf("%s:%d: ", path.Base(f.File), f.Line)
		}
	}
	return ""
}
