// Package checks tests the promises that no one package can keep: that a
// simulation gives the same bits everywhere, that imports point down, and that
// the manual's code and links work.
package checks
