// Package checks tests the promises that no one package can keep: that a
// simulation gives the same bits everywhere, and that imports point down.
package checks
