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

// goRegular is no [sync.OnceValues], which would link the font into programs that never use it.
var goRegular struct {
	once sync.Once
	face *typeface.Face
	err  error
}

func (f *Font) faceOrDefault() (*typeface.Face, error) {
	if f == nil || f.face == nil {
		goRegular.once.Do(func() { goRegular.face, goRegular.err = typeface.Read(bytes.NewReader(goregular.TTF)) })
		return goRegular.face, goRegular.err
	}
	return f.face, nil
}
