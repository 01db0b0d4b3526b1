package main

import (
	"encoding/csv"
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// state is a line of JSON, as a user's program would read it.
type state struct {
	Step              int
	Time              float64
	Hash              string
	Bodies, Particles []thingState
	SoftBodies        []thingState `json:"soft_bodies"`
}

type thingState struct {
	Name                                 string
	Position, Center, Velocity, Rotation []float32
	Area, Volume                         float32
	Asleep                               bool
}

func states(t *testing.T, line string) (all []state) {
	t.Helper()
	for text := range strings.Lines(succeed(t, line+" --format json")) {
		var s state
		if err := json.Unmarshal([]byte(text), &s); err != nil {
			t.Fatal(err)
		}
		all = append(all, s)
	}
	return all
}

func TestJSONAndTextHaveTheirFixedForms(t *testing.T) {
	inFolder(t, map[string]string{"drop.yaml": drop, "empty.json": "{}"})
	for line, want := range map[string]string{
		"run drop.yaml --steps 0 --format json": `{"step":0,"time":0,"hash":"HASH","bodies":[` +
			`{"name":"floor","position":[0,-0.5],"angle":0,"velocity":[0,0],"angular_velocity":0,"asleep":false},` +
			`{"name":"ball","position":[0,4],"angle":0,"velocity":[0,0],"angular_velocity":0,"asleep":false}],` +
			`"particles":[{"name":"","position":[3,6],"velocity":[0,0]}]}` + "\n",
		"run empty.json --format json": `{"step":300,"time":5,"hash":"HASH","bodies":[],"particles":[]}` + "\n",
		"run drop.yaml --steps 0": `step 0  time 0 s  hash HASH
type      index  name   x       y        angle   vx      vy      angular_velocity  asleep
body      0      floor  0.0000  -0.5000  0.0000  0.0000  0.0000  0.0000            false
body      1      ball   0.0000  4.0000   0.0000  0.0000  0.0000  0.0000            false
particle  0      -      3.0000  6.0000   -       0.0000  0.0000  -                 -
`,
	} {
		if got := regexp.MustCompile("[0-9a-f]{16}").ReplaceAllString(succeed(t, line), "HASH"); got != want {
			t.Errorf("jostle %s:\n got %s\nwant %s", line, got, want)
		}
	}
}

func TestABallFallsAndComesToRest(t *testing.T) {
	inFolder(t, map[string]string{"drop.yaml": drop})
	all := states(t, "run drop.yaml --seconds 3 --every 30")
	if len(all) != 6 || all[0].Step != 30 || all[5].Time != 3 {
		t.Fatalf("got %+v", all)
	}
	falling, resting := all[0].Bodies[1], all[5].Bodies[1]
	if math.Abs(float64(falling.Velocity[1])+5) > 0.01 || math.Abs(float64(resting.Position[1])-0.5) > 0.01 || !resting.Asleep {
		t.Errorf("falling, the ball is %+v, and at rest %+v", falling, resting)
	}
}

func TestWorkersDoNotChangeTheHash(t *testing.T) {
	one, four := states(t, "run pyramid --steps 150"), states(t, "run pyramid --steps 150 --workers 4")
	if sooner := states(t, "run pyramid --steps 149"); one[0].Hash != four[0].Hash || one[0].Hash == sooner[0].Hash {
		t.Errorf("one worker gives %s, four %s, and a step sooner is %s", one[0].Hash, four[0].Hash, sooner[0].Hash)
	}
}

func TestCSVKeepsNamesAsText(t *testing.T) {
	inFolder(t, map[string]string{"names.yaml": `particles: [{name: "=1+1"}, {name: " @x"}, {name: -y}, {name: "a,\"b\"\nç", at: [-1, 0]}]`})
	records, err := csv.NewReader(strings.NewReader(succeed(t, "run names.yaml --steps 2 --every 1 --format csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, record := range records {
		got = append(got, record[4])
	}
	names := []string{"'=1+1", "' @x", "'-y", "a,\"b\"\nç"}
	if want := slices.Concat([]string{"name"}, names, names); !slices.Equal(got, want) || records[4][5] != "-1" {
		t.Errorf("got %q", records)
	}
}
