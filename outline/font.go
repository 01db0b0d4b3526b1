package outline

import (
	"bytes"
	"io"
	"sync"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/jostle/jostle/internal/typeface"
)

// Font is a typeface for [Text]. It is safe for concurrent use. The zero value is
// Go Regular.
type Font struct{ face *typeface.Face }

// ReadFont reads a TrueType or OpenType font of up to 64 MiB. A collection gives
// its first font, and a variable font its default style.
func ReadFont(r io.Reader) (*Font, error) {
	face, err := typeface.Read(r)
	if err != nil {
		return nil, err
	}
	return &Font{face}, nil
}

var goRegular = sync.OnceValues(func() (*typeface.Face, error) { return typeface.Read(bytes.NewReader(goregular.TTF)) })

func (f *Font) faceOrDefault() (*typeface.Face, error) {
	if f == nil || f.face == nil {
		return goRegular()
	}
	return f.face, nil
}
