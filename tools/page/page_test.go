//go:build unix

package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/rollproof/rollproof/internal/verify/verifytest"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

const (
	otherHash = "82fcfbea7845a87d20adc9762d3df00e4e5c3cdbaab44a9bee09791a405c1eec"
	salt      = "0x5aa4e461c3e6f743e1dbbaebb6a93b5e817301a7244cbeeee96b30f04cd8893b"
)

func TestEverySampleGetsItsStatus(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	flag := regexp.MustCompile(`--[a-z-]+`)
	for _, row := range strings.Split(strings.TrimSpace(verifytest.Sample("expected.tsv")), "\n")[1:] {
		cells := strings.Split(row, "\t")
		file, flags, want, note := cells[0], cells[1], cells[2], cells[3]
		got := p.pick(sample(file))
		if flags != "" {
			got = p.give(flags)
		}
		text := p.Eval("result.textContent")
		if got != want || flag.MatchString(text) {
			t.Errorf("%s %s is %s, want %s and no word of a flag:\n%s", file, flags, got, want, text)
		}
		if asked := flag.FindString(note); asked != "" {
			p.is(fmt.Sprintf(`document.querySelector("#values [name=%s]").checkVisibility()`, asked[2:]), "true")
		}
		p.fitsThePhone()
	}
}

func TestChecking(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	want := func(got, status string) {
		t.Helper()
		if got != status {
			t.Errorf("%s, want %s: %s", got, status, p.Eval("result.innerText"))
		}
	}

	t.Log("a file can be dropped, in UTF-16 too")
	wide, _ := unicode.UTF16(unicode.LittleEndian,
		unicode.UseBOM).NewEncoder().String(verifytest.Sample("journal.json"))
	want(p.status(func() { p.Drop("h1", save(t, "wide.json", wide)) }), "holds")
	p.sees("It holds", "Entries cut off the end cannot be seen", "in the field “Head of the chain”")
	want(p.status(func() { p.Drop("h1", sample("journal.json"), sample("gfs-record.json")) }), "none")
	want(p.status(func() { p.Drop("h1", t.TempDir()) }), "unreadable")
	want(p.pick(save(t, "latin1.json", verifytest.Sample("gfs-record.json", "shared", "\xe9"))), "unreadable")
	p.sees("not UTF-8")

	t.Log("text can be typed, and checked by keyboard, or pasted anywhere")
	p.Type("#text", verifytest.Sample("gfs-record.json"))
	want(p.status(func() { p.Press("Tab"); p.Press("Enter") }), "holds")
	p.is(`document.activeElement.ariaLabel.startsWith("It holds")`, "true")
	p.Type("#text", verifytest.Sample("crash-round-forged.json"))
	p.Edit("selectAll", "cut")
	p.Click("h1")
	want(p.status(func() { p.Edit("paste") }), "fails")

	t.Log("a broken chain is drawn, and the salt does not carry over to the next file")
	p.pick(sample("crash-history-swapped.json"))
	want(p.give("--salt "+salt), "fails")
	p.is(`/^Game \d+✕Game \d+$/.test(document.querySelector(".break").textContent)`, "true")
	want(p.pick(sample("crash-history.json")), "unreadable")
	p.sees("More is needed", "in the field “Salt”")

	t.Log("a bad value is named beside its field")
	want(p.give("--salt "+salt+" --head 12ab"), "none")
	p.is(`document.activeElement.name + " " + document.activeElement.ariaInvalid`, "head true")
	p.sees("want 64 hex digits, and got 4 characters")

	t.Log("a value that nothing was checked against is no pass")
	p.pick(sample("gfs-record.json"))
	want(p.give("--param rows=9"), "none")
	p.sees("Nothing in this file could be checked against the field “Parameter”")

	t.Log("a field takes several values")
	p.pick(sample("gfs-no-commitment.json"))
	p.Click("#values .link")
	p.Type("#values [name=commitment] + input", "2b4f7bef62e6c6a3d0559a85d0010fabddb75a42d1261f5dc10626b175d8e1d9")
	want(p.give(""), "holds")
	want(p.give("--commitment "+otherHash), "none")

	t.Log("the version counts")
	p.pick(sample("verifiable-roll.json"))
	want(p.give("--spec secret-rolls=0.1"), "not_checked_yet")

	t.Log("the rolls that are not proved can be singled out")
	p.pick(sample("gfs-history-one-forged.json"))
	p.Click("#result [type=checkbox]")
	p.Wait(`document.querySelectorAll(".roll").length == 1`)
	p.sees("Not proved", "The seeds give")
	p.Click("#values summary")
	if unnamed := p.Unnamed(); unnamed != nil {
		t.Errorf("a screen reader has no name for %q", unnamed)
	}

	const isDark = `getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] < 128`
	p.is(isDark, "false")
	p.Emulate(1200, "dark")
	p.is(isDark, "true")
}

func TestSeeds(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	roll := func(act func()) {
		t.Helper()
		p.Eval(`outcomes.replaceChildren()`)
		act()
		p.Wait(`document.querySelector("#outcomes h2, #seeds [aria-invalid]")`)
		p.fitsThePhone()
	}
	submit := func() { p.Click("#seeds .primary") }
	p.Press("Tab")
	p.Press("ArrowRight")
	p.Wait(`!seeds.hidden`)
	for name := range strings.FieldsSeq(p.Eval(`[...seeds.calculator].map(radio => radio.value).join(" ")`)) {
		p.Click("[value=" + name + "]")
		roll(func() { p.Click("#example") })
		p.is(`outcomes.querySelectorAll(".headline strong").length`, "1")
		if unnamed := p.Unnamed(); unnamed != nil {
			t.Errorf("%s: a screen reader has no name for %q", name, unnamed)
		}
	}

	p.Click("[value=gfs]")
	roll(submit)
	p.reads(".headline", "dice = 56.12")
	p.Type("#seeds [name=game]", "mines")
	p.reads(".headline", "")
	p.Type("#seeds [name=param]", "mines=4")
	roll(func() { p.Press("Enter") })
	p.is(`[".board span", ".board .marked"].map(s => document.querySelectorAll(s).length).join()`, "25,4")
	p.reads(".board .marked", p.Eval(`JSON.parse(outcomes.querySelector("strong").textContent).sort((a, b) => a - b).join("|")`))

	p.Type("#seeds [name=nonce]", "10..999999")
	roll(submit)
	p.Click("#outcomes .pages > :last-child")
	p.Wait(`document.querySelector(".place").textContent == "Nonce 35"`)

	p.Type("#seeds [name=client-seed]", "galabet ")
	p.sees("ends with a space")
	p.Type("#seeds [name=nonce]", "x")
	roll(submit)
	p.sees("The field “Nonce”: want a whole number")
}

// journalOf has the same roll many times, and the text wherever a journal takes one.
func journalOf(t *testing.T, rolls int, expression, text string) string {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	pool, err := dice.Parse(expression)
	must(err)
	writer, err := secretrolls.NewWriter(secretrolls.Journal{Scene: "cave"})
	must(err)
	at := time.Unix(1_800_000_000, 0)
	for range rolls {
		opening, err := writer.Commit(secretrolls.Roll{
			Pool: pool, Rounding: dice.HalfEven, Seed: secretrolls.NewSeed(), Roller: text, Context: text,
		}, at)
		must(err)
		must(writer.Reveal(opening, at))
	}
	must(writer.Close(at))
	return writer.Journal().JSON()
}

func TestTextStaysText(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	const markup = `<img src=x onerror=alert(1)><u>`
	journal := verifytest.Edit(journalOf(t, 1, "1d6", markup+"\u202e"), "{",
		`{"`+markup+strings.Repeat("w", 500)+`":1,`)
	for _, text := range []string{
		journal,
		verifytest.Sample("gfs-record.json", "shared-player", markup),
		verifytest.Sample("gfs-record.json", "{", fmt.Sprintf(`{%q:1,%[1]q:2,`, markup)),
	} {
		p.pick(save(t, markup+".json", text))
		p.is(fmt.Sprintf(`result.innerText.split(%q).length > 2`, markup), "true") // the name, and the file's text
		p.is(`document.querySelectorAll("img, u").length + " " + result.innerText.includes("\u202e")`, "0 false")
		p.fitsThePhone()
	}
	p.is(`/^default-src 'none'; script-src 'sha256-\S+' 'wasm-unsafe-eval'; style-src 'sha256-\S+'; worker-src blob:; `+
		`base-uri 'none'; form-action 'none'$/.test(document.querySelector("meta[http-equiv]").content)`, "true")
}

func TestAFullJournal(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	path := save(t, "full.json", journalOf(t, 4999, "4d6kh3", "Stealth"))

	// A timer can see the progress bar only if the page gets its turn while the check runs.
	p.Eval(`window.turns = 0; setInterval(() => turns += progress.checkVisibility(), 10)`)
	if got := p.pick(path); got != "holds" {
		t.Fatal(got, p.Eval("result.innerText"))
	}
	p.is(`turns > 2`, "true")
	p.sees("9,999", "The 4,999 rolls")
	p.is(`document.querySelectorAll("*").length < 1000`, "true")
	p.is(`[".die", ".die.dropped"].map(s => document.querySelector(".roll").querySelectorAll(s).length).join()`, "4,1")
	p.Type("#rolls [type=number]", "200")
	p.Press("Enter")
	p.Wait(`rolls.textContent.includes("Entry 9,998")`)

	t.Log("a file that is dropped during a check gets its own verdict")
	p.Drop("h1", path)
	if got := p.status(func() { p.Drop("h1", sample("crash-round-forged.json")) }); got != "fails" {
		t.Error(got)
	}
	p.reads(".name", "crash-round-forged.json")

	t.Log("a history shows how far it has got")
	p.Eval(`new MutationObserver(() => window.sawShare ||= /\d+% of the file/.test(stage.textContent))
		.observe(stage, {childList: true})`)
	p.pick(save(t, "long.jsonl", strings.Repeat(verifytest.Sample("gfs-history.jsonl"), 100)))
	p.is(`window.sawShare`, "true")
}
