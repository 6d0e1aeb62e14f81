package probe

// A Request is one case for the subject. Requests and replies travel in gob.
type Request struct {
	Op        string
	In        []byte
	StepLimit int
}

// A Reply is the subject's answer. The first comes unasked, and tells what starting up has reached.
type Reply struct {
	Out     []byte
	Error   string
	Reached map[int]bool // in a clean run only
	Steps   int
}
