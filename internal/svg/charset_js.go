package svg

import "syscall/js"

// decodeAs asks the browser, which has the same encodings. Go's tables of them are 450 kB, gzipped.
func decodeAs(name string, text []byte) (_ []byte, known bool) {
	defer func() { _ = recover() }() // TextDecoder throws at a name that it does not know
	array := js.Global().Get("Uint8Array").New(len(text))
	js.CopyBytesToJS(array, text)
	return []byte(js.Global().Get("TextDecoder").New(name).Call("decode", array).String()), true
}
