package secretrolls

import "fmt"

// A Fault is one way in which an entry is wrong.
type Fault string

// The faults, in the order in which one entry reports them.
const (
	WrongScene        Fault = "wrong_scene"
	WrongPosition     Fault = "wrong_position"
	BrokenChain       Fault = "broken_chain"
	WrongHash         Fault = "wrong_hash"
	CommitAfterClose  Fault = "commit_after_close"
	WrongRollID       Fault = "wrong_roll_id"
	RevealUncommitted Fault = "reveal_uncommitted"
	SecondReveal      Fault = "second_reveal"
	ForeignOpening    Fault = "foreign_opening"
	BadOpening        Fault = "bad_opening"
	SecondClose       Fault = "second_close"
)

var faultWords = map[Fault]string{
	WrongScene:        "belongs to another scene",
	WrongPosition:     "gives another number as its position",
	BrokenChain:       "does not carry the hash of what comes before it",
	WrongHash:         "does not match its hash",
	CommitAfterClose:  "commits a roll after the scene was closed",
	WrongRollID:       "commits a roll whose id was used before or does not belong to this place",
	RevealUncommitted: "reveals a roll that no earlier entry committed",
	SecondReveal:      "reveals a roll that was revealed before",
	ForeignOpening:    "reveals an opening made for another scene or position",
	BadOpening:        "reveals an opening that does not verify",
	SecondClose:       "closes a scene that was already closed",
}

// A Problem is one fault of one entry.
type Problem struct {
	Entry int // counting from 1
	Fault Fault
	Cause error // for BadOpening, why
}

// String says the problem in one plain sentence.
func (p Problem) String() string {
	if p.Cause != nil {
		return fmt.Sprintf("Entry %d %s: %v.", p.Entry, faultWords[p.Fault], p.Cause)
	}
	return fmt.Sprintf("Entry %d %s.", p.Entry, faultWords[p.Fault])
}
