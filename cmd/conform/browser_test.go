//go:build unix

package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/testtools"
)

// A tab is a page in headless Chromium, driven through the DevTools protocol on a pair of pipes.
type tab struct {
	t        *testing.T
	requests *os.File
	replies  *bufio.Reader
	session  string
	lastID   int
}

type params = map[string]any

func openTab(t *testing.T, path string) *tab {
	t.Helper()
	flags := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-sync",
		"--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-pipe", "--user-data-dir=" + t.TempDir(),
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // it does not start as root otherwise
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, testtools.Need(t, "chromium"), flags...)
	itsInput, requests, err := os.Pipe()
	replies, itsOutput, err2 := os.Pipe()
	cmd.Cancel, cmd.WaitDelay = requests.Close, 10*time.Second // it then ends by itself, and tidies up
	cmd.ExtraFiles = []*os.File{itsInput, itsOutput}
	if err := cmp.Or(err, err2, cmd.Start(), itsInput.Close(), itsOutput.Close()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = cmd.Wait(), replies.Close() })

	b := &tab{t: t, requests: requests, replies: bufio.NewReader(replies)}
	target := b.call("Target.createTarget", params{"url": "about:blank"})
	b.session = fmt.Sprint(b.call("Target.attachToTarget", params{"targetId": target["targetId"], "flatten": true})["sessionId"])
	b.call("Page.navigate", params{"url": (&url.URL{Scheme: "file", Path: path}).String()})
	b.eval(`document.readyState == "complete" || new Promise(done => addEventListener("load", done))`)
	return b
}

func (b *tab) call(method string, arguments params) params {
	b.t.Helper()
	type message struct {
		ID      int            `json:"id"`
		Session string         `json:"sessionId,omitempty"`
		Method  string         `json:"method"`
		Params  params         `json:"params"`
		Result  params         `json:"result,omitempty"`
		Error   jsontext.Value `json:"error,omitempty"`
	}
	b.lastID++
	request, err := json.Marshal(message{ID: b.lastID, Session: b.session, Method: method, Params: arguments})
	if err == nil {
		_, err = b.requests.Write(append(request, 0))
	}
	var reply message
	for err == nil && reply.ID != b.lastID {
		var text []byte
		if text, err = b.replies.ReadBytes(0); err == nil {
			reply = message{}
			err = json.Unmarshal(text[:len(text)-1], &reply)
		}
	}
	if err != nil || reply.Error != nil || reply.Result["exceptionDetails"] != nil {
		b.t.Fatalf("%s: %v %s %v", method, err, reply.Error, reply.Result)
	}
	return reply.Result
}

// eval gives the value of a JavaScript expression, as text.
func (b *tab) eval(expression string) string {
	b.t.Helper()
	reply := b.call("Runtime.evaluate", params{"expression": expression, "returnByValue": true, "awaitPromise": true})
	return fmt.Sprint(reply["result"].(params)["value"])
}

func (b *tab) press(key string) {
	b.t.Helper()
	code := map[string]int{"Tab": 9, "Enter": 13, "Escape": 27}[key]
	b.call("Input.dispatchKeyEvent", params{"type": "keyDown", "key": key, "windowsVirtualKeyCode": code, "text": string(rune(code))})
	b.call("Input.dispatchKeyEvent", params{"type": "keyUp", "key": key, "windowsVirtualKeyCode": code})
}

func (b *tab) emulate(width int, scheme string) {
	b.t.Helper()
	b.call("Emulation.setDeviceMetricsOverride", params{"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": false})
	b.call("Emulation.setEmulatedMedia", params{"features": []params{{"name": "prefers-color-scheme", "value": scheme}}})
}
