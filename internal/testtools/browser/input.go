//go:build unix

package browser

import (
	"fmt"
	"slices"
)

// Press presses a key, such as "Tab".
func (b *Tab) Press(key string) {
	b.t.Helper()
	code := map[string]int{"Tab": 9, "Enter": 13, "Escape": 27, "ArrowRight": 39}[key]
	down := params{"type": "keyDown", "key": key, "windowsVirtualKeyCode": code}
	if code < ' ' {
		down["text"] = string(rune(code))
	}
	b.call("Input.dispatchKeyEvent", down)
	b.call("Input.dispatchKeyEvent", params{"type": "keyUp", "key": key, "windowsVirtualKeyCode": code})
}

// pointAt scrolls to the first element that fits a selector, which must be in plain sight.
func (b *Tab) pointAt(selector string) (x, y float64) {
	b.t.Helper()
	place := b.Eval(fmt.Sprintf(`{
		const target = document.querySelector(%q)
		target.scrollIntoView({block: "center"})
		const box = target.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2
		target.contains(document.elementFromPoint(x, y)) ? x + " " + y : "hidden"
	}`, selector))
	if _, err := fmt.Sscan(place, &x, &y); err != nil {
		b.t.Fatalf("%s is %s", selector, place)
	}
	return x, y
}

// Click clicks with the mouse.
func (b *Tab) Click(selector string) {
	b.t.Helper()
	x, y := b.pointAt(selector)
	for _, step := range []string{"mousePressed", "mouseReleased"} {
		b.call("Input.dispatchMouseEvent", params{"type": step, "x": x, "y": y, "button": "left", "clickCount": 1})
	}
}

// Type replaces the text of a box, or chooses the option that starts with the text.
func (b *Tab) Type(selector, text string) {
	b.t.Helper()
	b.pointAt(selector)
	focus := fmt.Sprintf(`{ const box = document.querySelector(%q); box.focus(); box.select?.(); box.tagName }`,
		selector)
	if b.Eval(focus) != "SELECT" {
		b.call("Input.insertText", params{"text": text})
		return
	}
	for _, letter := range text {
		b.call("Input.dispatchKeyEvent", params{"type": "char", "text": string(letter)})
	}
}

// Edit runs a command of the Edit menu, such as "selectAll", "cut" or "paste".
func (b *Tab) Edit(commands ...string) {
	b.t.Helper()
	b.call("Input.dispatchKeyEvent", params{"type": "keyDown", "commands": commands})
}

// Pick clicks on what opens the dialogue for files, and chooses one.
func (b *Tab) Pick(selector, path string) {
	b.t.Helper()
	b.call("Page.setInterceptFileChooserDialog", params{"enabled": true})
	before := len(b.events)
	b.Click(selector)
	for range 1000 {
		i := slices.IndexFunc(b.events[before:], func(m message) bool { return m.Method == "Page.fileChooserOpened" })
		if i >= 0 {
			input := b.events[before+i].Params["backendNodeId"]
			b.call("DOM.setFileInputFiles", params{"backendNodeId": input, "files": []string{path}})
			return
		}
		b.Eval("new Promise(next => setTimeout(next, 5))")
	}
	b.t.Fatalf("%s opens no dialogue", selector)
}

// Drop drags files onto an element.
func (b *Tab) Drop(selector string, paths ...string) {
	b.t.Helper()
	x, y := b.pointAt(selector)
	data := params{"items": []params{}, "files": paths, "dragOperationsMask": 1}
	for _, step := range []string{"dragEnter", "dragOver", "drop"} {
		b.call("Input.dispatchDragEvent", params{"type": step, "x": x, "y": y, "data": data})
	}
}
