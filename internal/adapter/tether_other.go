//go:build unix && !linux

package adapter

import "os/exec"

// A tether does nothing here. If this program is killed, the adapter sees only the end of its stdin.
type tether struct{}

func newTether(*exec.Cmd) (*tether, error) { return &tether{}, nil }

func (*tether) tie(int) {}
func (*tether) close()  {}
