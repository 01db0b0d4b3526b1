package picture

import "io"

// interruptible is a writer that stops a long encoding once stopped says to.
type interruptible struct {
	stopped func() error
	to      io.Writer
}

func (w interruptible) Write(p []byte) (int, error) {
	if err := w.stopped(); err != nil {
		return 0, err
	}
	return w.to.Write(p)
}
