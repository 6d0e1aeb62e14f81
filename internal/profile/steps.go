package profile

import (
	"encoding/hex"
	"strconv"

	"github.com/rollproof/rollproof/internal/protocol"
)

// HMACTextSteps shows a key and a message that are both text, with the bytes of a message that is not plain ASCII.
func HMACTextSteps(key, message string) []protocol.Step {
	steps := []protocol.Step{{Label: "HMAC key, as text", Value: key}, {Label: "HMAC message", Value: message}}
	if strconv.QuoteToASCII(message) != `"`+message+`"` {
		steps = append(steps, protocol.Step{Label: "HMAC message, in hex", Value: hex.EncodeToString([]byte(message))})
	}
	return steps
}
