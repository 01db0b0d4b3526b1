package outline_test

import (
	"fmt"
	"log"
	"os"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/outline"
)

func ExampleFromPoints() {
	var star geom.Polygon // five points, drawn without lifting the pen
	for i := range 5 {
		star = append(star, geom.Polar(1, float64(i)*2.5133))
	}
	solid, _ := outline.FromPoints(outline.NonZero, star)
	tips, _ := outline.FromPoints(outline.EvenOdd, star)
	fmt.Println(len(solid), solid.Contains(geom.V(0, 0)))
	fmt.Println(len(tips), tips.Contains(geom.V(0, 0)))
	// Output:
	// 1 true
	// 5 false
}

func ExampleText() {
	letters, err := outline.Text("Big", outline.TextOptions{Size: 160})
	if err != nil {
		log.Fatal(err)
	}
	for _, piece := range letters {
		fmt.Println("holes:", len(piece.Holes))
	}
	// Output:
	// holes: 2
	// holes: 0
	// holes: 0
	// holes: 1
}

func ExampleReadSVG() {
	file, err := os.Open("testdata/badge.svg")
	if err != nil {
		log.Fatal(err)
	}
	drawing, err := outline.ReadSVG(file)
	file.Close()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(drawing.Silhouette), "pieces;", len(drawing.Silhouette[0].Holes), "holes in the first")
	fmt.Println(drawing.Elements[0].ID, drawing.Elements[0].Color)
	fmt.Println(drawing.Warnings)
	// Output:
	// 4 pieces; 4 holes in the first
	// rim {204 136 0 255}
	// [line 18: <text>: live text is left out; convert it to paths]
}

func ExampleSimplify() {
	letter, _ := outline.Text("O", outline.TextOptions{Size: 100})
	coarse, _ := outline.Simplify(letter, 0.5)
	fmt.Println(len(letter[0].Boundary), "corners become", len(coarse[0].Boundary))
	// Output: 104 corners become 32
}

func ExampleConvexParts() {
	letter, _ := outline.Text("H", outline.TextOptions{})
	parts, _ := outline.ConvexParts(letter)
	fmt.Println(len(parts), "parts")
	// Output: 3 parts
}
