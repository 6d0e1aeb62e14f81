package probe

// A Request is one case for the subject. Requests and replies travel in gob.
type Request struct {
	Op        string
	Version   string // of the operation's profile
	In        []byte
	StepLimit int
}

// A Reply is the subject's answer. The first comes unasked, and tells what starting up has reached.
type Reply struct {
	Out     []byte
	Error   string
	Reached []int // in a clean run only
	Steps   int
}
