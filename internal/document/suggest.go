package document

import (
	"fmt"
	"slices"
	"strings"
)

// synonyms holds words that people bring from elsewhere, with ours for each: the
// first of them that is valid is the one meant.
var synonyms = map[string]string{
	"position": "at", "pos": "at", "anchor": "at", "type": "kind", "static": "kind",
	"radius": "circle sphere", "ball": "circle sphere hinge", "rect": "box", "rectangle": "box", "size": "box",
	"bounce": "restitution", "bounciness": "restitution", "elasticity": "restitution", "fixed": "pinned",
	"jelly": "soft_bodies", "jellies": "soft_bodies", "blobs": "soft_bodies", "points": "outline hull", "image": "svg",
	"revolute": "hinge", "pivot": "hinge", "prismatic": "slider", "rod": "distance", "spherical": "ball",
	"camera": "view", "fov": "field_of_view", "look_at": "target", "ground": "floor", "terrain": "height_field", "model": "mesh", "cube": "box",
	"file": "splats", "parts": "pieces", "strings": "ropes", "knob": "dial", "drawer": "slider", "down": "-y", "football": "soccer-ball", "frisbee": "flying-disc",
	"water": "liquid", "fluid": "liquid", "sand": "dry", "wet": "damp", "earth": "damp",
	// Each dimension's word for the other's.
	"sphere": "circle", "circle": "sphere", "rotation": "angle", "angle": "rotation", "hull": "polygon", "polygon": "hull",
	"regular": "cylinder", "mesh": "svg", "svg": "mesh", "outline": "mesh", "chain": "height_field", "height_field": "chain",
	"cylinder": "box", "segment": "capsule", "lattices": "soft_bodies", "along": "to", "across": "to", "to": "along", "pinned": "pin_every",
}

// Unknown says that word is none of the valid ones, which are each a "what",
// and names the nearest. If that is not near, it lists some others too.
func Unknown(what, word string, valid []string) string {
	const mostListed = 40
	message := fmt.Sprintf("unknown %s %s", what, quote(word))
	if len(valid) == 0 {
		return message
	}

	// A long word is no typo, and comparing all of it would be slow.
	typed := []rune(strings.ToLower(word[:min(len(word), maxKeyBytes)]))
	nearest, least := "", 0
	for _, candidate := range valid {
		if d := distance(typed, []rune(strings.ToLower(candidate))); nearest == "" || d < least {
			nearest, least = candidate, d
		}
	}
	if meant := synonymsAmong(valid, string(typed)); least > 1 && len(meant) > 0 {
		nearest, least = meant[0], 0
	}
	if least <= max(1, len(typed)/3) || len(valid) == 1 || len(valid) > mostListed {
		return fmt.Sprintf("%s; did you mean %s?", message, quote(nearest))
	}
	others := slices.DeleteFunc(slices.Clone(valid), func(w string) bool { return w == nearest })
	return fmt.Sprintf("%s; did you mean %s? Or use %s", message, quote(nearest), Alternatives(others))
}

// synonymsAmong returns the one valid word that means the same as another, or none.
func synonymsAmong(valid []string, word string) []string {
	for meant := range strings.FieldsSeq(synonyms[word]) {
		if slices.Contains(valid, meant) {
			return []string{meant}
		}
	}
	return nil
}

// Resembles reports whether a word is another, or one slip from it.
func Resembles(word, meant string) bool {
	return distance([]rune(strings.ToLower(word)), []rune(meant)) <= 1
}

// Alternatives returns "a, b or c".
func Alternatives(words []string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

// distance counts the slips of the hand that turn a into b: a letter added,
// dropped or changed, or two neighbours swapped.
func distance(a, b []rune) int {
	// Three rows of the table of distances between prefixes.
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range b {
			change := 1
			if a[i] == b[j] {
				change = 0
			}
			row[j+1] = min(old[j]+change, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
