// Package page has the page's files, for the packages that serve and export them.
// Only package web can embed them, and it is public, so it hands them over here.
package page

import "embed"

// Files are exactly as a browser loads them. They are there in a program that imports package web.
var Files embed.FS
