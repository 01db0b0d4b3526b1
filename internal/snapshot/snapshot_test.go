package snapshot

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
)

type (
	world struct {
		Numbers  numbers
		store    *store `snap:"own"`
		things   []thing
		scratch  []int `snap:"-"`
		userData []any
	}
	numbers struct {
		on     bool
		small  int8
		whole  int
		count  uint16
		single [2][3]float32
		double float64
		name   string
	}
	store struct {
		rows [2][]int32
		back *world `snap:"-"`
	}
	thing struct {
		w     *world
		mesh  *[]float32
		shape []int `snap:"const"`
		spare []int `snap:"-"`
	}
)

func newWorld() *world {
	mesh, shape := &[]float32{1, 2}, []int{3, 4}
	w := &world{
		Numbers:  numbers{true, -3, -1 << 30, 65535, [2][3]float32{{1, -0.5}, {2: 7}}, math.Pi, "é"},
		store:    &store{rows: [2][]int32{{5, 6, 7}, {}}},
		userData: []any{nil, "name", 7, uint8(1), 2.5, []byte{1}},
	}
	w.things = []thing{{w: w, mesh: mesh, shape: shape}, {w: w, shape: shape}, {w: w, mesh: mesh, shape: shape[:1]}}
	return w
}

// wantLike checks that a world is the same as a new one, and has the same web of pointers.
func wantLike(t *testing.T, got *world) {
	t.Helper()
	if want := newWorld(); !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, want %+v", got, want)
	}
	if a, b, c := got.things[0], got.things[1], got.things[2]; a.w != got || a.mesh != c.mesh || &a.shape[0] != &b.shape[0] {
		t.Error("what was shared no longer is")
	}
}

func TestACopySharesOnlyWhatIsConstant(t *testing.T) {
	src, dst := newWorld(), new(world)
	src.scratch, src.things[0].spare = []int{1}, []int{2}
	Copy(dst, src)
	src.store.rows[0][0], (*src.things[0].mesh)[0], src.things[1].shape = 0, 0, nil
	wantLike(t, dst)
	if &dst.things[0].shape[0] != &src.things[0].shape[0] {
		t.Error("a constant was copied")
	}
}

func TestACopyKeepsItsOwnWiringAndRoom(t *testing.T) {
	room := make([]int32, 9)
	dst := &world{scratch: []int{1}, things: make([]thing, 5)}
	own := &store{back: dst, rows: [2][]int32{room}}
	dst.store, dst.things[4].mesh = own, new([]float32)
	Copy(dst, newWorld())
	if dst.store != own || own.back != dst || len(dst.scratch) != 1 || &own.rows[0][0] != &room[0] {
		t.Errorf("got %+v, with the store %+v", dst, dst.store)
	}
	if dst.things[:5][4].mesh != nil {
		t.Error("a pointer lingers past the end of a slice")
	}
	dst.scratch, own.back = nil, nil
	wantLike(t, dst)
}

func TestAFileHoldsAllButFunctionsAndUsersOwnTypes(t *testing.T) {
	src, got := newWorld(), new(world)
	src.userData[0] = struct{ mine int }{1}
	file := Append([]byte("before"), "world", src)
	if err := Read(file[len("before"):], "world", got); err != nil {
		t.Fatal(err)
	}
	wantLike(t, got)
}

func TestFieldsAreFoundByName(t *testing.T) {
	type before struct{ A, B int32 }
	file := Append(nil, "pair", &[]before{{1, 2}, {3, 4}})

	var grown []struct{ New, B, A int32 }
	if err := Read(file, "pair", &grown); err != nil || len(grown) != 2 || grown[1].A != 3 || grown[1].B != 4 || grown[1].New != 0 {
		t.Errorf("got %v and %v", grown, err)
	}
	for want, into := range map[string]any{
		`"B", there is no such field`: new([]struct{ A int32 }),
		`"B", it has another type`: new([]struct {
			A int32
			B int64
		}),
	} {
		if err := Read(file, "pair", into); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEveryCutAndEveryFlippedBitIsRefused(t *testing.T) {
	file := Append(nil, "world", newWorld())
	for i := range file {
		if Read(file[:i], "world", new(world)) == nil {
			t.Fatalf("the first %d bytes were taken", i)
		}
		for bit := range 8 {
			damaged := slices.Clone(file)
			if damaged[i] ^= 1 << bit; Read(damaged, "world", new(world)) == nil {
				t.Fatalf("bit %d of byte %d went unnoticed", bit, i)
			}
		}
	}
	newer := slices.Clone(file)
	newer[versionAt]++
	for want, bad := range map[string][]byte{
		"needs a newer Jostle":  newer,
		"not a Jostle snapshot": bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n")),
		"should have":           append(slices.Clone(file), '\n'),
		"of a pair, not of":     Append(nil, "pair", new(int)),
	} {
		if err := Read(bad, "world", new(world)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Whatever a file with a true checksum says, reading it must not panic, and what it gives must be a value that can be used.
func TestReadingAForgeryIsSafe(t *testing.T) {
	file, refused := Append(nil, "world", newWorld()), 0
	end := len(file) - crc32.Size
	for i := headerSize; i < end; i++ {
		for _, b := range []byte{0, 1, 2, 3, 4, 0x7f, 0xff} {
			forged := slices.Clone(file[:end])
			forged[i] = b
			var got world
			if Read(binary.LittleEndian.AppendUint32(forged, crc32.Checksum(forged, castagnoli)), "world", &got) != nil {
				refused++
			} else if again := new(world); Read(Append(nil, "world", &got), "world", again) != nil || Copy(again, &got) == 0 {
				t.Fatalf("with byte %d set to %d, it reads as %+v, which cannot be saved", i, b, got)
			}
		}
	}
	if refused == 0 {
		t.Error("every forgery was taken")
	}
}
