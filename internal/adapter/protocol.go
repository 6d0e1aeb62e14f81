// Package adapter is the wire of docs/spec/protocol.md: a connection that supervises an adapter's processes,
// and a server loop.
package adapter

// Protocol is the version of the protocol that this package speaks.
const Protocol = 1

const helloOp = "hello"

// Hello is what an adapter says of itself.
type Hello struct {
	Name     string            `json:"name"`
	Version  string            `json:"version"`
	Protocol int               `json:"protocol,omitzero"`
	Specs    map[string]string `json:"specs,omitzero"` // profile name to the spec version that the port follows
	Ops      []string          `json:"ops"`
}
