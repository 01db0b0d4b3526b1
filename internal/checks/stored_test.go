package checks

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/jostle/jostle/internal/checks/busy"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/internal/snapshot"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/sand"
)

var store = flag.Bool("store", false, "write the snapshots of the present version, which must not have been released")

// Each version of the format has a folder: the busy scenes' snapshots, what is in them, and the fields that they have.
var newestSnapshots = fmt.Sprintf("testdata/snapshots/v%d", snapshot.Version)

func TestMain(m *testing.M) {
	if flag.Parse(); *store {
		storeSnapshots()
	}
	os.Exit(m.Run())
}

func storeSnapshots() {
	write := func(name string, data []byte) {
		lab.Must(0, os.WriteFile(filepath.Join(newestSnapshots, name), data, 0o666))
	}
	lab.Must(0, os.MkdirAll(newestSnapshots, 0o777))
	for name, file := range lab.Must(busy.Snapshots()) {
		var zipped bytes.Buffer
		zipper := lab.Must(gzip.NewWriterLevel(&zipped, gzip.BestCompression))
		lab.Must(lab.Must(zipper.Write(file)), zipper.Close())
		write(name, zipped.Bytes())
	}
	write("contents.txt", []byte(contents(newestSnapshots)))
	write("fields.txt", []byte(storedFields()))
}

func TestSnapshotsOfEveryVersionOpenWhole(t *testing.T) {
	for version := 1; version <= snapshot.Version; version++ {
		folder := fmt.Sprintf("testdata/snapshots/v%d", version)
		if diff := cmp.Diff(string(lab.Must(os.ReadFile(folder+"/contents.txt"))), contents(folder)); diff != "" {
			t.Errorf("version %d (-stored +read):\n%s", version, diff)
		}
	}
}

func TestTheStoredFieldsAreThoseOfThisVersion(t *testing.T) {
	if diff := cmp.Diff(string(lab.Must(os.ReadFile(newestSnapshots+"/fields.txt"))), storedFields()); diff != "" {
		t.Errorf("a world's state has changed (-was +is):\n%s\nFollow \"Changing a world's state\" in docs/snapshots.md: "+
			"if this version has been released, raise it first; then run go test ./internal/checks -run Stored -store", diff)
	}
}

// contents describes the snapshots in a folder, through the public API.
func contents(folder string) string {
	var out strings.Builder
	file := func(name string) []byte {
		out.WriteString(name + "\n")
		return lab.Must(busy.Unzip(os.DirFS(folder), name+".snapshot.gz"))
	}
	var flat phys2d.Snapshot
	plane := phys2d.NewWorld(phys2d.Config{})
	for _, name := range []string{"plane-0", "sand-2"} {
		lab.Must(0, flat.UnmarshalBinary(file(name)))
		lab.Must(0, plane.Restore(&flat))
		fmt.Fprintf(&out, "\ttime %.4f, hash %016x, gravity %v\n", plane.Time(), plane.Hash(), plane.Config().Gravity)
		roll(&out, plane.Bodies(), plane.Body)
		roll(&out, plane.Particles(), plane.Particle)
		roll(&out, plane.SoftBodies(), plane.SoftBody)
		roll(&out, plane.Ropes(), plane.Rope)
		roll(&out, plane.Cloths(), plane.Cloth)
		roll(&out, plane.Lattices(), plane.Lattice)
		roll(&out, plane.Springs(), plane.Spring)
		roll(&out, plane.Joints(), plane.Joint)
		roll(&out, plane.Grabs(), plane.Grab)
		roll(&out, plane.Fields(), plane.Field)
		roll(&out, plane.Waters(), plane.Water)
	}

	var solid phys3d.Snapshot
	space := phys3d.NewWorld(phys3d.Config{})
	lab.Must(0, solid.UnmarshalBinary(file("space-0")))
	lab.Must(0, space.Restore(&solid))
	fmt.Fprintf(&out, "\ttime %.4f, hash %016x, gravity %v\n", space.Time(), space.Hash(), space.Config().Gravity)
	roll(&out, space.Bodies(), space.Body)
	roll(&out, space.Particles(), space.Particle)
	roll(&out, space.SoftBodies(), space.SoftBody)
	roll(&out, space.Ropes(), space.Rope)
	roll(&out, space.Cloths(), space.Cloth)
	roll(&out, space.Springs(), space.Spring)
	roll(&out, space.Joints(), space.Joint)
	roll(&out, space.Grabs(), space.Grab)
	roll(&out, space.Fields(), space.Field)
	roll(&out, space.Waters(), space.Water)

	var grains sand.Snapshot
	vessel := lab.Must(sand.New3D(sand.Config3D{Width: 1, Height: 1, Depth: 1}))
	lab.Must(0, grains.UnmarshalBinary(file("sand-0")))
	lab.Must(0, vessel.Restore(&grains))
	fmt.Fprintf(&out, "\t%d grains in %.2f, hash %016x\n", vessel.Count(), vessel.Bounds(), vessel.Hash())
	pit := lab.Must(sand.New2D(sand.Config2D{Width: 1, Height: 1, Bodies: plane}))
	lab.Must(0, grains.UnmarshalBinary(file("sand-1")))
	lab.Must(0, pit.Restore(&grains))
	fmt.Fprintf(&out, "\t%d grains in %.2f, hash %016x\n", pit.Count(), pit.Bounds(), pit.Hash())
	return out.String()
}

// roll counts the things of one kind that can be found by their IDs, adds those up, and gives any user data.
func roll[H interface {
	comparable
	ID() phys2d.ID
	UserData() any
}](out *strings.Builder, things iter.Seq[H], find func(phys2d.ID) H,
) {
	found, sum, data := 0, phys2d.ID(0), []any{}
	for h := range things {
		if find(h.ID()) == h {
			found, sum = found+1, sum+h.ID()
		}
		if h.UserData() != nil {
			data = append(data, h.UserData())
		}
	}
	if found > 0 {
		fmt.Fprintf(out, "\t%d of %s, with IDs that add up to %d, and user data %q\n", found, reflect.TypeFor[H]().Name(), sum, data)
	}
}

func storedFields() string {
	return lab.StoredFields(reflect.TypeFor[phys2d.World](), reflect.TypeFor[phys3d.World](), reflect.TypeFor[sand.World2D](), reflect.TypeFor[sand.World3D]())
}
