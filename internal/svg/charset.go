//go:build !js

package svg

import "golang.org/x/text/encoding/htmlindex"

// decodeAs turns text into UTF-8, and reports whether its encoding has that name in the WHATWG's Encoding Standard.
func decodeAs(name string, text []byte) (_ []byte, known bool) {
	charset, err := htmlindex.Get(name)
	if err != nil {
		return nil, false
	}
	text, err = charset.NewDecoder().Bytes(text)
	return text, err == nil
}
