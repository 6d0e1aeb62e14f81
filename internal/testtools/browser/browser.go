//go:build unix

// Package browser drives headless Chromium, for the tests of pages.
package browser

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/testtools"
)

// A Tab is a page in headless Chromium, driven through the DevTools protocol on a pair of pipes.
type Tab struct {
	t        *testing.T
	requests *os.File
	replies  *bufio.Reader
	session  string
	lastID   int
	events   []message
}

type params = map[string]any

type message struct {
	ID      int            `json:"id"`
	Session string         `json:"sessionId,omitempty"`
	Method  string         `json:"method"`
	Params  params         `json:"params"`
	Result  params         `json:"result,omitempty"`
	Error   jsontext.Value `json:"error,omitempty"`
}

// Open shows a file. Without Chromium the test is skipped.
func Open(t *testing.T, path string) *Tab {
	t.Helper()
	flags := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-sync", "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND",
		"--remote-debugging-pipe", "--user-data-dir=" + t.TempDir(),
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // it does not start as root otherwise
	}
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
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

	b := &Tab{t: t, requests: requests, replies: bufio.NewReader(replies)}
	target := b.call("Target.createTarget", params{"url": "about:blank"})
	b.session = fmt.Sprint(b.call("Target.attachToTarget",
		params{"targetId": target["targetId"], "flatten": true})["sessionId"])
	for _, domain := range []string{"Page", "Network", "Log", "Runtime"} {
		b.call(domain+".enable", nil)
	}
	b.call("Emulation.setFocusEmulationEnabled", params{"enabled": true})
	b.call("Page.navigate", params{"url": (&url.URL{Scheme: "file", Path: path}).String()})
	b.Eval(`document.readyState == "complete" || new Promise(done => addEventListener("load", done))`)
	return b
}

func (b *Tab) call(method string, arguments params) params {
	b.t.Helper()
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
			err = json.Unmarshal(text[:len(text)-1], &reply, jsontext.AllowInvalidUTF8(true))
		}
		if reply.Method != "" {
			b.events = append(b.events, reply)
		}
	}
	if err != nil || reply.Error != nil || reply.Result["exceptionDetails"] != nil {
		b.t.Fatalf("%s: %v %s %v", method, err, reply.Error, reply.Result)
	}
	return reply.Result
}

// Eval gives the value of a JavaScript expression, as text.
func (b *Tab) Eval(expression string) string {
	b.t.Helper()
	reply := b.call("Runtime.evaluate", params{"expression": expression, "returnByValue": true, "awaitPromise": true})
	return fmt.Sprint(reply["result"].(params)["value"])
}

// Wait returns once a JavaScript expression is true, or has a true value.
func (b *Tab) Wait(expression string) {
	b.t.Helper()
	b.Eval(`(async () => {
		for (const start = Date.now(); !(` + expression + `); await new Promise(next => setTimeout(next, 5))) {
			if (Date.now() - start > 120_000) throw new Error("it never came true, and the page says: " + document.body.innerText)
		}
	})()`)
}

// Emulate sets the width in pixels, and the colour scheme: "light" or "dark".
func (b *Tab) Emulate(width int, scheme string) {
	b.t.Helper()
	b.call("Emulation.setDeviceMetricsOverride",
		params{"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": false})
	b.call("Emulation.setEmulatedMedia",
		params{"features": []params{{"name": "prefers-color-scheme", "value": scheme}}})
}

// Requests lists the URLs that the page has asked for.
func (b *Tab) Requests() (urls []string) {
	for _, event := range b.events {
		if event.Method == "Network.requestWillBeSent" {
			urls = append(urls, fmt.Sprint(event.Params["request"].(params)["url"]))
		}
	}
	return urls
}

// Complaints lists uncaught exceptions and what the browser has logged, such as a breach of the page's policy.
func (b *Tab) Complaints() (all []string) {
	for _, event := range b.events {
		entry, _ := event.Params["entry"].(params)
		if event.Method == "Runtime.exceptionThrown" || entry["level"] == "error" {
			all = append(all, fmt.Sprint(event.Params))
		}
	}
	return all
}

// Unnamed lists the roles of the controls and pictures for which a screen reader has no name.
func (b *Tab) Unnamed() (roles []string) {
	b.t.Helper()
	needName := []any{"button", "textbox", "combobox", "spinbutton", "radio", "checkbox", "tab", "image", "progressbar"}
	for _, node := range b.call("Accessibility.getFullAXTree", nil)["nodes"].([]any) {
		role, _ := node.(params)["role"].(params)
		name, _ := node.(params)["name"].(params)
		if slices.Contains(needName, role["value"]) && (name["value"] == nil || name["value"] == "") {
			roles = append(roles, fmt.Sprint(role["value"]))
		}
	}
	return roles
}
