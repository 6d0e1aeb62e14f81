package secretrolls_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// A game keeps one scene in a folder: journal.json for everyone, and hidden.json for the game master alone.
type game struct {
	folder string
	writer *secretrolls.Writer
	hidden []*secretrolls.Opening
}

func openGame(folder, scene string) (*game, error) {
	g, journal := &game{folder: folder}, secretrolls.Journal{Scene: scene}
	err := errors.Join(g.load("journal.json", &journal), g.load("hidden.json", &g.hidden))
	if err == nil {
		g.writer, err = secretrolls.NewWriter(journal, g.hidden...)
	}
	return g, err
}

func (g *game) rollInSecret(roll secretrolls.Roll) error {
	opening, err := g.writer.Commit(roll, time.Now())
	if err != nil {
		return err
	}
	// The opening is saved first: a commitment without it could never be revealed.
	g.hidden = append(g.hidden, opening)
	if err := g.save("hidden.json", g.hidden, 0o600); err != nil {
		return err
	}
	return g.save("journal.json", g.writer.Journal(), 0o644)
}

func (g *game) reveal(opening *secretrolls.Opening) error {
	if err := g.writer.Reveal(opening, time.Now()); err != nil {
		return err
	}
	return g.save("journal.json", g.writer.Journal(), 0o644)
}

func (g *game) load(name string, into any) error {
	text, err := os.ReadFile(filepath.Join(g.folder, name))
	if errors.Is(err, os.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return json.Unmarshal(text, into)
}

// save replaces a file in one step, so that a crash of the server leaves the old one whole.
func (g *game) save(name string, value any, mode os.FileMode) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	path := filepath.Join(g.folder, name)
	if err := os.WriteFile(path+".new", text, mode); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// A scene is played across a restart of the server, and a player then checks it.
func Example_restart() {
	folder, err := os.MkdirTemp("", "scene")
	check(err)
	defer os.RemoveAll(folder)

	before, err := openGame(folder, "cave")
	check(err)
	// The dice have one side here, so that the example always prints the same.
	check(before.rollInSecret(secretrolls.Roll{Expression: "3d1kh2 + 5", Rounding: dice.HalfEven, Roller: "Goblin"}))
	check(before.rollInSecret(secretrolls.Roll{Expression: "d20", Rounding: dice.HalfEven, Roller: "Dragon"}))

	after, err := openGame(folder, "cave")
	check(err)
	check(after.reveal(after.hidden[0]))

	export, err := os.ReadFile(filepath.Join(folder, "journal.json"))
	check(err)
	journal, err := secretrolls.ReadPublished(string(export))
	check(err)
	fmt.Println("problems:", journal.Problems())
	for _, roll := range journal.Rolls() {
		if roll.Reveal == nil {
			fmt.Println(roll.Commit.Roller, "rolled in secret")
			continue
		}
		result, err := roll.Reveal.Opening.ReadResult()
		check(err)
		fmt.Println(roll.Commit.Roller, "rolled", result)
	}
	// Output:
	// problems: []
	// Goblin rolled 3d1kh2+5: [1, 1, (1)] = 7
	// Dragon rolled in secret
}
