//go:build unix

package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/rollproof/rollproof/internal/testtools/browser"
)

func TestPageInChromium(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	slash, page := saveRun(t, dir, "slash", "--only", "json.canonical/*", "--", "quirky", "slash"),
		filepath.Join(dir, "page.html")
	conform(t, "report", slash, hostileRun(t, dir), slash, slash, "--html", page).expect(t, statusOK)
	b := browser.Open(t, page)
	is := func(expression, want string) {
		t.Helper()
		if got := b.Eval(expression); got != want {
			t.Errorf("%s is %q, want %q", expression, got, want)
		}
	}
	shows := func(want bool, texts ...string) {
		t.Helper()
		visible := b.Eval("document.body.innerText")
		for _, text := range texts {
			if strings.Contains(visible, text) != want {
				t.Errorf("is %q shown? Want %v, in:\n%s", text, want, visible)
			}
		}
	}
	const (
		inside   = "JSON_UNESCAPED_SLASHES"
		sideways = `[document.documentElement, ...document.querySelectorAll(":popover-open")].some(e => e.scrollWidth > e.clientWidth)`
		isDark   = `getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] < 128`
	)

	b.Emulate(1200, "dark")
	is(isDark, "true")
	b.Emulate(375, "light")
	is(isDark, "false")
	is(sideways, "false")
	is(`document.querySelectorAll("script, img, [onerror], [src]").length + performance.getEntriesByType("resource").length`, "0")
	shows(true, "json.canonical", "different vector sets", hostile)
	shows(false, inside)

	tabToCell := func() {
		for range 20 {
			if b.Press("Tab"); b.Eval(`document.activeElement.matches("td > button")`) == "true" {
				return
			}
		}
		t.Fatal("Tab reaches no cell")
	}
	tabToCell()
	b.Press("Enter")
	shows(true, inside, "json.canonical/string-slash", `"a\/b"`)
	is(`[...document.querySelectorAll(":popover-open mark")].slice(0, 2).map(e => e.innerText).join(" ")`, `/ \`)
	is(`document.activeElement.innerText`, "Close")
	is(sideways, "false")
	b.Press("Escape")
	shows(false, inside)

	for range 3 { // the focus is back on the first cell
		tabToCell()
	}
	b.Press("Enter")
	shows(true, "said "+hostile)
	is(sideways, "false")
}
