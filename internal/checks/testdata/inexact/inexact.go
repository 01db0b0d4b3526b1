// Package inexact has one of each mistake that makes a simulation differ
// between platforms, to prove that they can be found.
package inexact

import "math"

func Fused(x, y, z float32) float32 { return x*y + z }

func Rounded(x, y, z float32) float32 { return float32(x*y) + z }

func Sine(x float64) float64 { return math.Sin(x) }

func Root(x float64) float64 { return math.Sqrt(x) }
