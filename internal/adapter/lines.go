package adapter

import "bytes"

// A lineCutter makes lines of the chunks that are read from a pipe. It looks at each byte once.
type lineCutter struct {
	unread  []byte // the rest of the latest chunk
	partial []byte // a line that earlier chunks began
}

// feed takes the next chunk, once next has used up the one before. Lines are parts of it, and last as long as it does.
func (c *lineCutter) feed(chunk []byte) { c.unread = chunk }

// next gives the next whole line, without its LF or CRLF.
func (c *lineCutter) next() (line []byte, ok bool) {
	line, c.unread, ok = bytes.Cut(c.unread, []byte("\n"))
	if !ok || c.partial != nil {
		c.partial = append(c.partial, line...)
		if !ok {
			return nil, false
		}
		line, c.partial = c.partial, nil
	}
	return bytes.TrimSuffix(line, []byte("\r")), true
}
