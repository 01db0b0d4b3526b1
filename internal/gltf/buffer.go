package gltf

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"
)

type buffer struct {
	URI  uri
	data []byte
}

// uri is a part of the file's own text, and no copy, since it may be nearly all of it.
type uri []byte

func (u *uri) UnmarshalJSON(quoted []byte) error {
	if quoted[0] == '"' && !bytes.Contains(quoted, []byte(`\`)) {
		*u = quoted[1 : len(quoted)-1]
		return nil
	}
	var text string
	err := json.Unmarshal(quoted, &text)
	*u = uri(text)
	return err
}

func (g *File) buffer(i int) ([]byte, error) {
	b, err := Find(g.Buffers, "buffer", i)
	switch {
	case err != nil:
		return nil, err
	case b.data != nil:
	case len(b.URI) == 0 && (i > 0 || g.chunk == nil):
		return nil, errors.New("its buffer is missing from the file")
	case len(b.URI) == 0:
		b.data = g.chunk
	case bytes.HasPrefix(b.URI, []byte("data:")):
		b.data, err = b.URI.decode()
	case g.External == nil:
		return nil, fmt.Errorf("its data is in an external file, %.80q: export one .glb instead", b.URI)
	default:
		name, _ := url.PathUnescape(string(b.URI))
		b.data, err = g.External(strings.ReplaceAll(cmp.Or(name, string(b.URI)), `\`, "/")) // as some exporters on Windows write it
	}
	return b.data, err
}

// decode returns the bytes that u spells out, which it writes over u as it goes.
func (u uri) decode() ([]byte, error) {
	_, encoded, _ := bytes.Cut(u, []byte(","))
	encoded = bytes.TrimRight(encoded, "=")
	data := u[:base64.RawStdEncoding.DecodedLen(len(encoded))]
	n, err := io.ReadFull(base64.NewDecoder(base64.RawStdEncoding, bytes.NewReader(encoded)), data)
	if errors.As(err, new(base64.CorruptInputError)) {
		return nil, fmt.Errorf("its buffer is broken: %w", err)
	}
	return data[:n], nil // it is short if the text has line breaks
}
