package protocol

// An Error says what is wrong, and how to mend it. Reports carry their problems and warnings in this form too.
type Error struct {
	Message string `json:"message"`
	Hint    string `json:"hint,omitempty"`
	Stdout  string `json:"stdout,omitempty"` // what the adapter wrote, where that tells the cause
	Stderr  string `json:"stderr,omitempty"`
}

func (e Error) Error() string { return e.Message }
