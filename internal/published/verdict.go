// Package published checks a file that a game master or a casino has published, as a player has saved it.
// It tells what kind of file it is, asks the reference, and says what was proved and what was not. It prints nothing.
package published

import "fmt"

// A Kind is a kind of published file.
type Kind string

// The kinds.
const (
	Journal      Kind = "journal"
	Opening      Kind = "opening"
	GFSRecord    Kind = "gfs_record"
	UltimateRoll Kind = "ultimate_roll"
)

// A Status is the outcome for one file.
type Status string

// The statuses. Only the first is a pass.
const (
	Holds      Status = "holds"
	Fails      Status = "fails"
	Unchecked  Status = "not_checked_yet" // nothing is wrong so far, but the seed is still hidden
	Unreadable Status = "unreadable"
)

// Options are what the player knows from elsewhere, and wants to see.
type Options struct {
	Commitment string // for an opening or a GFS record, in lower case
	Head       string // for a journal: a hash that some entry must have, in lower case
	Rolls      bool   // list the revealed rolls of a journal
}

// A Verdict is all that was found out about one file.
type Verdict struct {
	File   string `json:"file"`
	Kind   Kind   `json:"kind,omitempty"`
	Status Status `json:"status"`
	Error  string `json:"error,omitempty"` // why it is Unreadable
	Hint   string `json:"hint,omitempty"`

	Faults    []Fault  `json:"faults"`
	Subject   string   `json:"subject,omitempty"` // what the file says that it is, in a line
	Scene     *Scene   `json:"journal,omitempty"`
	Rolls     []Roll   `json:"rolls,omitempty"`
	Uncovered []string `json:"uncovered"` // JSON Pointers to the keys that no hash covers
	Notes     []string `json:"notes"`     // the bounds of what was proved
}

// A Fault is one thing that is wrong.
type Fault struct {
	Entry   int    `json:"entry,omitzero"`
	Code    string `json:"fault"`
	Message string `json:"message"`
}

// A Scene sums up a journal.
type Scene struct {
	Name     string `json:"scene"`
	Entries  int    `json:"entries"`
	Revealed int    `json:"revealed"`
	Hidden   int    `json:"hidden"`
	Closed   bool   `json:"closed"`
	LastHash string `json:"last_hash,omitempty"`
}

// A Roll is one revealed roll, as its opening claims it.
type Roll struct {
	Entry      int    `json:"entry,omitzero"`
	Expression string `json:"expression"`
	Result     string `json:"result"` // the output of each instruction, in JSON, joined by ", "
	Roller     string `json:"roller,omitempty"`
	Context    string `json:"context,omitempty"`
	Holds      bool   `json:"holds"`
}

func (v *Verdict) fault(code, format string, args ...any) {
	v.Faults = append(v.Faults, Fault{Code: code, Message: fmt.Sprintf(format, args...)})
}

func (v *Verdict) note(format string, args ...any) {
	v.Notes = append(v.Notes, fmt.Sprintf(format, args...))
}
