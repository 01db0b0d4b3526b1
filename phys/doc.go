// Package phys holds the words that Jostle's two worlds share. Packages phys2d and
// phys3d give each the same name, so only a program that serves both needs this one.
package phys
