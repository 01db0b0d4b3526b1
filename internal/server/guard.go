package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// guard keeps other web sites out. Listening on loopback is not enough, since
// any site that the user visits can have the browser call there: openly, which
// shows in Origin, or by pointing its own name at 127.0.0.1, which shows in Host.
//
// The port in Host is free, so that the page works through an SSH tunnel.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		own := url.URL{Scheme: "http", Host: r.Host}
		origin := r.Header.Get("Origin")
		if !isLoopback(own.Hostname()) || (origin != "" && origin != own.String()) {
			http.Error(w, "Jostle answers only its own page, on this computer.", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin") // an img or a script is fetched with no Origin
		w.Header().Set("Cache-Control", "no-cache")                   // another version may serve this port tomorrow
		next.ServeHTTP(w, r)
	})
}

// isLoopback judges host by its spelling alone: what DNS says of a name is up
// to the name's owner.
func isLoopback(host string) bool {
	addr, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || (err == nil && addr.IsLoopback())
}
