package splat

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
)

// source is a file to decode. Its size is known, so a count can be checked before it is believed.
type source struct {
	*io.SectionReader
	path string // empty if it came from a reader
	file *os.File
	// opened names the files beside it that have been, if it has a path.
	opened *[]string
}

// openSource opens a file, or the meta.json of a folder.
func openSource(path string) (source, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		folder := path
		path = filepath.Join(folder, sogIndex)
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			return source{}, fmt.Errorf("%s: the folder is not a SOG: it has no %s; name a file in it", folder, sogIndex)
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return source{}, err
	}
	data, err := sectionOf(file)
	if err != nil {
		file.Close()
		return source{}, fmt.Errorf("%s: %w", path, err)
	}
	return source{data, path, file, new([]string)}, nil
}

func (s source) close() { s.file.Close() }

// from returns a reader of its own for what follows an offset.
func (s source) from(offset int64) *io.SectionReader {
	return io.NewSectionReader(s, offset, max(s.Size()-offset, 0))
}

// start returns up to so many of the first bytes.
func (s source) start(n int64) []byte {
	data := make([]byte, min(n, s.Size()))
	got, _ := s.ReadAt(data, 0) // whoever decodes it will meet any error again
	return data[:got]
}

// sectionOf returns what is left of r, in place if r can seek.
func sectionOf(r io.Reader) (*io.SectionReader, error) {
	if file, ok := r.(interface {
		io.ReaderAt
		io.Seeker
	}); ok {
		if start, err := file.Seek(0, io.SeekCurrent); err == nil {
			if end, err := file.Seek(0, io.SeekEnd); err == nil {
				return io.NewSectionReader(file, start, max(end-start, 0)), nil
			}
		}
	}
	return spool(r, maxBytes+1)
}

const pageSize = 64 << 10

// pages hold a stream of unknown length. They never move, as a growing slice would.
type pages [][]byte

// spool reads r to its end, or to a limit.
func spool(r io.Reader, limit int64) (*io.SectionReader, error) {
	var p pages
	size := int64(0)
	for size < limit {
		if size%pageSize == 0 && int64(len(p)) == size/pageSize {
			p = append(p, make([]byte, min(pageSize, limit-size)))
		}
		n, err := r.Read(p[len(p)-1][size%pageSize:])
		if size += int64(n); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
	}
	return io.NewSectionReader(p, 0, size), nil
}

// ReadAt is called only within the size that was spooled.
func (p pages) ReadAt(to []byte, offset int64) (n int, _ error) {
	for n < len(to) {
		at := offset + int64(n)
		n += copy(to[n:], p[at/pageSize][at%pageSize:])
	}
	return n, nil
}

// eachRow reads so many rows of a size, a batch at a time.
func eachRow(r io.Reader, count, size int, do func(i int, row []byte)) error {
	if size == 0 {
		return nil
	}
	batch := min(count, pageSize/size+1)
	data := make([]byte, batch*size)
	for first := 0; first < count; first += batch {
		n := min(batch, count-first)
		if _, err := io.ReadFull(r, data[:n*size]); err != nil {
			return err
		}
		for i := range n {
			do(first+i, data[i*size:][:size])
		}
	}
	return nil
}

var little = binary.LittleEndian

func floatAt(data []byte) float32 { return math.Float32frombits(little.Uint32(data)) }

// readAll reads a size that has been checked.
func readAll(r io.Reader, size int64) ([]byte, error) {
	data := make([]byte, size)
	_, err := io.ReadFull(r, data)
	return data, err
}

// trimJSON drops a byte order mark, and padding.
func trimJSON(text []byte) []byte { return bytes.Trim(text, "\ufeff\x00 \t\r\n") }
