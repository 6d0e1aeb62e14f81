//go:build js && wasm

// Command wasm runs in the page's worker, and gives it the function answerInGo.
package main

import (
	"errors"
	"io"
	"syscall/js"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/page"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/verify"
)

func main() {
	checker := &page.Checker{Profiles: profiles.All}
	js.Global().Set("answerInGo", js.FuncOf(func(_ js.Value, args []js.Value) any {
		reply, err := answer(checker, args[0])
		if err != nil {
			return js.Global().Get("Error").New(err.Error())
		}
		return string(reply)
	}))
	select {}
}

// answer takes what web/types.d.ts calls a GoCall.
func answer(checker *page.Checker, call js.Value) ([]byte, error) {
	request := page.Request{
		FieldFiles: map[string]*io.SectionReader{},
		Progress:   func(p verify.Progress) { call.Call("progress", p.Unit, p.Done, p.Total) },
	}
	if err := json.Unmarshal([]byte(call.Get("request").String()), &request,
		jsontext.AllowInvalidUTF8(true)); err != nil {
		return nil, err
	}
	if file := call.Get("file"); file.Truthy() {
		request.File = open(file)
	}
	for files, i := call.Get("fieldFiles"), 0; i < files.Length(); i++ {
		request.FieldFiles[files.Index(i).Get("field").String()] = open(files.Index(i))
	}
	return checker.Answer(request)
}

// A browserFile is read in pieces, so that a long history takes no more memory here than in a terminal.
type browserFile struct{ js.Value }

func open(file js.Value) *io.SectionReader {
	return io.NewSectionReader(browserFile{file}, 0, int64(file.Get("size").Float()))
}

func (f browserFile) ReadAt(p []byte, offset int64) (int, error) {
	bytes := f.Call("read", offset, len(p))
	if bytes.IsNull() || js.CopyBytesToGo(p, bytes) < len(p) {
		return 0, errors.New("the browser cannot read the file: it is a folder, or was moved or changed; choose it again")
	}
	return len(p), nil
}
