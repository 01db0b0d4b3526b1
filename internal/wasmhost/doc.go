// Package wasmhost runs a player inside an exported page, as package server does
// behind a served one. It is the Go half of web/worker.js, and has code only for GOOS=js.
package wasmhost
