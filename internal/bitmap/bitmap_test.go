package bitmap_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/internal/bitmap"
)

// marked is black, but for its top left corner.
func marked() image.Image {
	picture := image.NewGray(image.Rect(0, 0, 32, 16))
	draw.Draw(picture, image.Rect(0, 0, 8, 8), image.White, image.Point{}, draw.Src)
	return picture
}

// photo returns a JPEG as a camera saves it.
func photo(tb testing.TB, orientation byte) []byte {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, marked(), nil); err != nil {
		tb.Fatal(err)
	}
	exif := "\xff\xe1\x00\x22Exif\x00\x00II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + string(orientation) + strings.Repeat("\x00", 7)
	return slices.Insert(file.Bytes(), 2, []byte(exif)...)
}

func TestAPhotoIsTurnedUpright(t *testing.T) {
	for orientation, mark := range map[byte]image.Point{1: {0, 0}, 2: {31, 0}, 3: {31, 15}, 4: {0, 15}, 5: {0, 0}, 6: {15, 0}, 7: {15, 31}, 8: {0, 31}} {
		picture, err := bitmap.Read(bytes.NewReader(photo(t, orientation)))
		if err != nil {
			t.Fatal(err)
		}
		if tall := picture.Bounds().Dy() == 32; tall != (orientation >= 5) || picture.At(mark.X, mark.Y).(color.Gray).Y < 200 {
			t.Errorf("orientation %d is %v, and its mark is not at %v", orientation, picture.Bounds(), mark)
		}
	}
}

func TestABadFileSaysWhatIsWrong(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, marked()); err != nil {
		t.Fatal(err)
	}
	vast := bytes.Clone(file.Bytes())
	binary.BigEndian.PutUint64(vast[16:], 20_000<<32|20_000)
	binary.BigEndian.PutUint32(vast[29:], crc32.ChecksumIEEE(vast[12:29]))
	for data, says := range map[string]string{
		"": "not a PNG, JPEG or WebP", "GIF89a": "not a PNG, JPEG or WebP", "RIFF": "cannot read this WebP",
		file.String()[:50]: "cannot read this PNG", string(vast): "20000 by 20000",
	} {
		if _, err := bitmap.Read(strings.NewReader(data)); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %s", err, says)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(photo(f, 6))
	f.Fuzz(func(t *testing.T, data []byte) {
		if picture, err := bitmap.Read(bytes.NewReader(data)); err == nil && picture.Bounds().Empty() {
			t.Error("an empty picture")
		}
	})
}
