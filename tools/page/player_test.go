//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/rollproof/rollproof/internal/testtools"
	"github.com/rollproof/rollproof/internal/testtools/browser"
)

var builtPage = sync.OnceValues(func() (string, error) { return build("test") })

// A player uses the page by its controls.
type player struct {
	*browser.Tab
	t *testing.T
}

// newPlayer opens the page on a phone. When the test ends, the page must have asked for nothing and broken no rule.
func newPlayer(t *testing.T) player {
	t.Helper()
	testtools.Need(t, "chromium")
	page, err := builtPage()
	if err != nil {
		t.Fatal(err)
	}
	p := player{browser.Open(t, save(t, "page.html", page)), t}
	p.Emulate(360, "light")
	t.Cleanup(func() {
		for i, url := range p.Requests() {
			if i == 0 && !strings.HasSuffix(url, "/page.html") || i > 0 && !strings.HasPrefix(url, "blob:") {
				t.Errorf("the page asked for %s", url)
			}
		}
		if complaints := p.Complaints(); complaints != nil || p.Requests() == nil {
			t.Errorf("after the requests %q, the browser complains: %q", p.Requests(), complaints)
		}
	})
	return p
}

func save(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func sample(name string) string {
	path, _ := filepath.Abs(filepath.Join("../../internal/verify/verifytest/testdata", name))
	return path
}

// status does something, and waits for the verdict that it leads to.
func (p player) status(act func()) string {
	p.t.Helper()
	p.Eval(`delete result.dataset.status`)
	act()
	p.Wait(`result.dataset.status`)
	return p.Eval(`result.dataset.status`)
}

func (p player) pick(path string) string {
	p.t.Helper()
	return p.status(func() { p.Pick("#choose", path) })
}

// give fills in the fields that flags stand for, and checks again.
func (p player) give(flags string) string {
	p.t.Helper()
	if p.Eval(`document.querySelector("#values details")?.open`) == "false" {
		p.Click("#values summary")
	}
	for words := strings.Fields(flags); len(words) > 0; words = words[2:] {
		field := fmt.Sprintf("#values [name=%s]", strings.TrimPrefix(words[0], "--"))
		if strings.HasSuffix(words[1], ".json") {
			p.Pick(field, sample(words[1]))
		} else {
			p.Type(field, words[1])
		}
	}
	return p.status(func() { p.Click("#values .primary") })
}

func (p player) is(expression, want string) {
	p.t.Helper()
	if got := p.Eval(expression); got != want {
		p.t.Errorf("%s is %q, want %q", expression, got, want)
	}
}

// reads compares the texts of the elements that fit a selector, joined by "|".
func (p player) reads(selector, want string) {
	p.t.Helper()
	p.is(fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.textContent).join("|")`, selector), want)
}

func (p player) sees(texts ...string) {
	p.t.Helper()
	visible := p.Eval("document.body.innerText")
	for _, text := range texts {
		if !strings.Contains(visible, text) {
			p.t.Errorf("%q is not in:\n%s", text, visible)
		}
	}
}

func (p player) fitsThePhone() {
	p.t.Helper()
	p.is(`document.documentElement.scrollWidth <= document.documentElement.clientWidth`, "true")
}
