package wasmhost

import (
	"errors"
	"syscall/js"

	"github.com/jostle/jostle/internal/player"
)

// Run plays p for the page that started this program. It returns only if it cannot.
func Run(p *player.Player) error {
	worker := js.Global().Get("jostle")
	if worker.IsUndefined() {
		return errors.New("this program is for a page that `jostle export` makes")
	}
	// The work is done here and not in the callback, in which nothing may wait for
	// JavaScript, as reading a file does.
	ticks := make(chan js.Value, 1)
	tick := js.FuncOf(func(_ js.Value, messages []js.Value) any {
		ticks <- messages[0]
		return nil
	})
	defer tick.Release()

	for {
		worker.Call("wait", tick)
		messages := <-ticks
		for i := range messages.Length() {
			p.Handle(toGo(messages.Index(i)))
		}
		p.Tick()
		frame, err := p.Frame()
		if err != nil {
			return err
		}
		if frame != nil {
			worker.Call("send", toJS(frame))
		}
	}
}

func toGo(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
