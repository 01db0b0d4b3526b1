package splat

import (
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"
)

const (
	spzMagic = "NGSP"

	// The lengths of the header before version 4, and in it.
	spzShortHeader, spzLongHeader = 16, 32
	maxSPZExtensions              = 1 << 20 // bytes
)

// spzHeader is how every version of Niantic's format begins.
type spzHeader struct {
	Magic                                [4]byte
	Version, Count                       uint32
	Degree, FractionBits, Flags, Streams uint8
}

func readSPZHeader(r io.Reader, fileSize int64) (h spzHeader, err error) {
	switch err := binary.Read(r, little, &h); {
	case err != nil:
		return h, brokenSPZ(err)
	case h.Version < 2 || h.Version > 4:
		return h, fmt.Errorf("the SPZ is version %d, and only 2 to 4 are read", h.Version)
	case h.Degree > maxDegree:
		return h, fmt.Errorf("the SPZ has harmonics of degree %d, and the most is 4", h.Degree)
	case h.FractionBits > 31:
		return h, fmt.Errorf("the SPZ is broken: its positions have %d fractional bits", h.FractionBits)
	}
	return h, checkCount(int64(h.Count), h.harmonics(), fileSize)
}

func (h *spzHeader) harmonics() int { return harmonicsOf(int(h.Degree)) }

func brokenSPZ(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the SPZ is truncated, or its count is false: it ends too soon")
	}
	return fmt.Errorf("the SPZ is broken: %w", err)
}

var errSPZBomb = errors.New("the SPZ is a compression bomb, or its count is false: it unpacks to more than its splats need")

// decodeGzipSPZ reads versions 2 and 3, which are one gzip stream. It is unpacked
// first, since nothing else can show that its count is true.
func decodeGzipSPZ(src source) (File, error) {
	stream, err := gzip.NewReader(src.from(0))
	if err != nil {
		return File{}, brokenSPZ(err)
	}
	stream.Multistream(false)
	h, err := readSPZHeader(stream, src.Size())
	if err != nil {
		return File{}, err
	}
	arrays, need := h.arrays(), int64(0)
	for _, a := range arrays {
		need += int64(h.Count) * int64(a.size)
	}
	spare := int64(0)
	if h.extended() {
		spare = maxSPZExtensions
	}
	body, err := spool(stream, need+spare+1)
	switch {
	case err != nil:
		return File{}, brokenSPZ(err)
	case body.Size() < need:
		return File{}, truncated("SPZ", int64(h.Count), need, body.Size())
	case body.Size() > need+spare:
		return File{}, errSPZBomb
	}

	c := newCloud(int(h.Count), h.harmonics())
	for _, a := range arrays {
		if err := a.read(body, c); err != nil {
			return File{}, err
		}
	}
	return spzFile(c, body)
}

func (h *spzHeader) findStreams(src source, arrays []spzArray) (streams []io.Reader, extensions io.Reader, err error) {
	if h.Version != 4 || int(h.Streams) != len(arrays) {
		return nil, nil, fmt.Errorf("the SPZ is broken: it is version %d with %d streams, in place of version 4 with %d", h.Version, h.Streams, len(arrays))
	}
	var start uint32
	table := make([]struct{ Packed, Plain uint64 }, len(arrays))
	if err := binary.Read(src.from(spzShortHeader), little, &start); err != nil {
		return nil, nil, brokenSPZ(err)
	} else if err := binary.Read(src.from(int64(start)), little, table); err != nil {
		return nil, nil, brokenSPZ(err)
	}
	at := int64(start) + int64(binary.Size(table))
	for k, sizes := range table {
		switch need := uint64(h.Count) * uint64(arrays[k].size); {
		case sizes.Packed > uint64(src.Size()-at):
			return nil, nil, brokenSPZ(io.EOF)
		case sizes.Plain > need:
			return nil, nil, errSPZBomb
		case sizes.Plain < need:
			return nil, nil, truncated("SPZ", int64(h.Count), int64(need), int64(sizes.Plain))
		}
		streams, at = append(streams, io.NewSectionReader(src, at, int64(sizes.Packed))), at+int64(sizes.Packed)
	}
	length := int64(0)
	if h.extended() {
		length = min(max(int64(start)-spzLongHeader, 0), maxSPZExtensions)
	}
	return streams, io.NewSectionReader(src, spzLongHeader, length), nil
}

func (h *spzHeader) extended() bool { return h.Flags&2 != 0 }

// spzAxes lists where x, y and z point in each system that a file can name, from 1:
// right or left, up or down, and front or back. A cloud is RUB.
const spzAxes = "LDB RDB LUB RUB LDF RDF LUF RUF LFD RFD LFU RFU LBD RBD LBU RBU"

// spzFile finishes reading, with the extension records: each a type, a length and that many bytes.
func spzFile(c Cloud, extensions io.Reader) (File, error) {
	const axesRecord = 0xADBE0003
	f := File{Cloud: c, Format: "spz", Up: YUp}
	records, err := io.ReadAll(extensions)
	for len(records) >= 8 {
		kind, length := little.Uint32(records), little.Uint32(records[4:])
		if records = records[8:]; int64(length) > int64(len(records)) {
			return File{}, errors.New("the SPZ is truncated: an extension runs past its end")
		}
		if kind == axesRecord && length >= 4 {
			if system := little.Uint32(records); system > 16 {
				return File{}, fmt.Errorf("the SPZ has axes of kind %d, and only 1 to 16 are known", system)
			} else if system > 0 {
				f.Up, f.axes = axesNamed(strings.Fields(spzAxes)[system-1])
			}
		}
		records = records[length:]
	}
	return f, err
}

func axesNamed(letters string) (up Axis, axes *linear) {
	axes = new(linear)
	for k := range axes {
		i := strings.IndexByte("RUBLDF", letters[k])
		if axes[k] = unchanged[i%3].Scale(float64(1 - i/3*2)); i%3 == 1 {
			up = [3]Axis{XUp, YUp, ZUp}[k] + Axis(i/3)
		}
	}
	return up, axes
}
