// Package verify checks files that a game master or a casino has published, as players save them, and says what was
// proved and what was not. It reads one JSON value, a list or JSON Lines, tells the shape by its keys, and hands each
// item to the [Scheme] that knows it. It knows no scheme itself, prints nothing, and compiles to WebAssembly.
package verify

import (
	"errors"

	"github.com/rollproof/rollproof/internal/protocol"
)

// A Status is the outcome for one file.
type Status string

// The statuses. Only the first is a pass.
const (
	Holds         Status = "holds"
	Fails         Status = "fails"
	NotCheckedYet Status = "not_checked_yet" // nothing is wrong so far, and something is left to check
	Unreadable    Status = "unreadable"
)

// A Verdict is all that was found out about one file. docs/verify.md describes its JSON.
type Verdict struct {
	File   string `json:"file"`
	Kind   string `json:"kind,omitempty"`
	Status Status `json:"status"`
	Error  string `json:"error,omitempty"` // why it is Unreadable
	Hint   string `json:"hint,omitempty"`

	Faults    []Fault  `json:"faults"`
	Subject   string   `json:"subject,omitempty"` // what the file says that it is, in a line
	Spec      string   `json:"spec,omitempty"`    // PROFILE=VERSION, where a profile has several
	Inputs    []Input  `json:"inputs,omitempty"`  // all that decided the result
	Journal   *Journal `json:"journal,omitempty"`
	History   *History `json:"history,omitempty"`
	Rolls     []Roll   `json:"rolls,omitempty"`
	Uncovered []string `json:"uncovered"`        // JSON Pointers to the keys that no hash covers
	Signed    []string `json:"signed,omitempty"` // and to those that only a signature covers
	Notes     []string `json:"notes"`            // the bounds of what was proved
}

// A Fault is one thing that is wrong or, if it is Pending, that could not be checked.
type Fault struct {
	Entry   int    `json:"entry,omitzero"` // of a journal, from 1
	Item    int    `json:"item,omitzero"`  // of a history, from 1
	Code    string `json:"fault"`
	Message string `json:"message"`
	Pending bool   `json:"pending,omitzero"`
	Break   *Break `json:"break,omitempty"`
}

// A Break lies between two games or entries of a chain that should be linked and are not.
type Break struct {
	Chain   string `json:"chain,omitempty"`
	Earlier int64  `json:"earlier"` // 0 is the start of the chain
	Later   int64  `json:"later"`
}

// An Input is a value that decided a result, under the name that the file gives it.
type Input struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// A Journal sums up the entries of one scene.
type Journal struct {
	Scene    string `json:"scene"`
	Entries  int    `json:"entries"`
	Revealed int    `json:"revealed"`
	Hidden   int    `json:"hidden"`
	Closed   bool   `json:"closed"`
	LastHash string `json:"last_hash,omitempty"`
}

// A History counts the items of a list.
type History struct {
	Items         int   `json:"items"`
	Holds         int   `json:"holds"`
	Fails         int   `json:"fails"`
	NotCheckedYet int   `json:"not_checked_yet"`
	Missing       int64 `json:"missing"`  // nonces or games between the first and the last; the notes name them
	Repeated      int64 `json:"repeated"` // items that stand for the same bet or game as another
}

// A Roll is one result, as a file claims it.
type Roll struct {
	Entry      int    `json:"entry,omitzero"`
	Item       int    `json:"item,omitzero"`
	Expression string `json:"expression"` // the dice, or the game
	Result     string `json:"result"`     // in JSON; several outputs are joined by ", "
	Roller     string `json:"roller,omitempty"`
	Context    string `json:"context,omitempty"`
	Holds      bool   `json:"holds"`

	Computed string    `json:"computed,omitempty"` // what the seeds give, where that is not Result
	Inputs   []Input   `json:"inputs,omitempty"`
	Sets     []DiceSet `json:"sets,omitempty"`
	Board    *Board    `json:"board,omitempty"`
}

// A DiceSet is dice that were thrown together, or the cards of a shoe.
type DiceSet struct {
	Notation string `json:"notation"`
	Dice     []Die  `json:"dice"`
}

// A Die is one die as it lies.
type Die struct {
	Shows   string   `json:"shows"`
	Dropped bool     `json:"dropped,omitzero"` // it does not count
	Marks   []string `json:"marks,omitempty"`  // such as "exploded" or "success"
}

// A Board is a grid of numbered cells, some of which a game has marked.
type Board struct {
	Columns int   `json:"columns"`
	Cells   int   `json:"cells"`
	First   int   `json:"first"` // the number of the first cell
	Marked  []int `json:"marked"`
}

// Unread gives the verdict on a file that does not read.
func Unread(file string, err error) *Verdict {
	v := &Verdict{File: file, Status: Unreadable, Error: err.Error()}
	if hinted, ok := errors.AsType[protocol.Error](err); ok {
		v.Hint = hinted.Hint
	}
	return v
}

func statusOf(faults []Fault) Status {
	status := Holds
	for _, fault := range faults {
		if !fault.Pending {
			return Fails
		}
		status = NotCheckedYet
	}
	return status
}
