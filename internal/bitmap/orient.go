package bitmap

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
)

// orientation returns what a JPEG's EXIF data says of how it is stored, from 1 to 8, or else 0.
func orientation(jpeg []byte) int {
	const startOfScan, app1 = 0xda, 0xe1
	for rest := jpeg[2:]; len(rest) >= 4 && rest[0] == 0xff && rest[1] != startOfScan; {
		end := min(2+max(int(binary.BigEndian.Uint16(rest[2:])), 2), len(rest))
		if tiff, ok := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); ok && rest[1] == app1 {
			return tagged(tiff)
		}
		rest = rest[end:]
	}
	return 0
}

// tagged finds the orientation in the first directory of a TIFF structure.
func tagged(tiff []byte) int {
	const header, entry, tag = 8, 12, 0x0112
	if len(tiff) < header {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	start := uint64(order.Uint32(tiff[4:]))
	if start+2 > uint64(len(tiff)) {
		return 0
	}
	for left, rest := order.Uint16(tiff[start:]), tiff[start+2:]; left > 0 && len(rest) >= entry; left, rest = left-1, rest[entry:] {
		if order.Uint16(rest) == tag {
			return int(order.Uint16(rest[8:]))
		}
	}
	return 0
}

// turned is a picture that is mirrored, and then perhaps has its axes swapped.
type turned struct {
	image.Image
	flipX, flipY, swap bool
}

func upright(picture image.Image, orientation int) image.Image {
	switch o := orientation; {
	case o < 2 || o > 8:
		return picture
	default:
		return turned{picture, o == 2 || o == 3 || o >= 7, o == 3 || o == 4 || o == 6 || o == 7, o >= 5}
	}
}

func (t turned) Bounds() image.Rectangle {
	size := t.Image.Bounds().Size()
	if t.swap {
		size.X, size.Y = size.Y, size.X
	}
	return image.Rectangle{Max: size}
}

func (t turned) At(x, y int) color.Color {
	size := t.Image.Bounds().Size()
	if t.swap {
		x, y = y, x
	}
	if t.flipX {
		x = size.X - 1 - x
	}
	if t.flipY {
		y = size.Y - 1 - y
	}
	return t.Image.At(x, y)
}
