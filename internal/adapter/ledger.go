package adapter

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
)

// A ledger matches lines of stdout to the requests in flight, so that one slip fails one request.
//
// A reply with an unexpected id cannot be placed at once. With 3 awaited, a second 2 is a repeat if 3 follows, and a
// wrong id if 4 does. Such lines wait as doubts until a reply fits: one to the n-th request waiting fits once n doubts
// have come. Where the replies run ahead and never fit, nothing is guessed: the first request fails, and the others
// are put to a new process.
type ledger struct {
	deliver     func(Reply)
	report      func(Fault)        // takes the fault of a request whose reply has been delivered
	writesStray func(Request) bool // tells whether a request is known to bring stray output with it

	waiting []Request
	last    Request // the latest that was settled; its ID is 0 when there is none
	held    Reply   // its reply, kept back because what follows may fail it; its ID is 0 once it is delivered
	doubts  []doubt
	strays  quote // since the last line that was meant as a reply
	cutOff  bool  // the last of them is a reply that the end of stdout cut
	parser  replyParser
	spread  spreadFinder
}

// A doubt is a reply with an unexpected id.
type doubt struct {
	id     int
	rawID  string
	text   string
	flaw   string
	fix    string
	strays quote // that came before it
}

// take enters one line, and tells whether it settled a request. An unfinished line is one that the end of stdout cut.
func (l *ledger) take(text []byte, finished bool) bool {
	if len(bytes.TrimSpace(text)) == 0 {
		return false
	}
	stray, reply, found := l.parser.split(text)
	if !found || !finished && reply.flaw != "" {
		l.strays.add(excerpt(text))
		l.cutOff = found
		if reply, found = l.spread.add(text, &l.parser); !found || l.placeOf(reply.id) != 0 {
			return false
		}
		l.resolveDoubts(0)
		l.settle(Reply{Fault: &Fault{Kind: BadReply, Detail: reply.flaw, Fix: reply.fix, Stdout: l.strays.String()}})
		l.strays = nil
		return true
	}
	l.spread = spreadFinder{}
	if stray != nil {
		l.strays.add(excerpt(stray))
	}
	place := l.placeOf(reply.id)
	if place < 0 || place > len(l.doubts) {
		l.addDoubt(reply)
		return false
	}
	l.resolveDoubts(place)
	switch {
	case len(l.strays) > 0 && !l.straysFollowedLast():
		l.settle(Reply{Fault: new(strayFault(l.strays))})
	case reply.flaw != "":
		l.settle(Reply{Fault: &Fault{Kind: BadReply, Detail: reply.flaw, Fix: reply.fix, Stdout: excerpt(reply.text)}})
	default:
		l.settle(Reply{Answer: reply.answer})
	}
	l.strays = nil
	return true
}

// straysFollowedLast fails the last request if it brings stray output, and tells whether the next is clear of it.
func (l *ledger) straysFollowedLast() bool {
	if l.last.ID == 0 || l.held.Fault.Lost() || !l.writesStray(l.last) {
		return false
	}
	alone := !l.writesStray(l.waiting[0])
	if l.held.Fault == nil && (alone || l.held.ID != 0) {
		l.failLast(strayFault(l.strays).afterReply())
	}
	return alone
}

// placeOf finds an id among the requests waiting, or gives -1.
func (l *ledger) placeOf(id int) int {
	byID := func(r Request, id int) int { return cmp.Compare(r.ID, id) }
	place, found := slices.BinarySearchFunc(l.waiting, id, byID)
	if !found {
		return -1
	}
	return place
}

func (l *ledger) addDoubt(reply rawReply) {
	if len(l.doubts) <= len(l.waiting) { // more would change no verdict
		l.doubts = append(l.doubts, doubt{
			reply.id, excerpt(reply.rawID), excerpt(reply.text), reply.flaw, reply.fix, l.strays,
		})
		l.strays = nil
	}
}

// resolveDoubts takes the doubts as the replies to the first n requests. Any left over were lines too many.
func (l *ledger) resolveDoubts(n int) {
	doubts := l.doubts
	l.doubts = nil
	for len(doubts) > n && l.repeatsLast(doubts[0]) {
		const detail = "the request was answered twice: its id is repeated"
		l.failLast(Fault{Kind: BadReply, Detail: detail, Stdout: doubts[0].text})
		doubts = doubts[1:]
	}
	for _, d := range doubts[:n] {
		l.settle(Reply{Fault: new(l.wrongID(d))})
	}
	if n == 0 && len(doubts) > 0 {
		l.strays = quoteAll(doubts, l.strays)
	}
}

func (l *ledger) repeatsLast(d doubt) bool { return l.last.ID != 0 && d.id == l.last.ID }

func (l *ledger) wrongID(d doubt) Fault {
	return Fault{Kind: BadReply, Detail: l.describe(d), Fix: d.fix, Stdout: quoteAll([]doubt{d}, nil).String()}
}

// describe says what is wrong with d as the reply to the first request waiting.
func (l *ledger) describe(d doubt) string {
	want := l.waiting[0].ID
	switch {
	case d.rawID == "" && d.flaw != "":
		return d.flaw
	case d.rawID == "":
		return fmt.Sprintf("the reply has no id, where %d was due", want)
	case d.id != noID && d.id < want:
		return fmt.Sprintf("the reply has a wrong id: the repeated id %s, where %d was due", d.rawID, want)
	}
	return fmt.Sprintf("the reply has a wrong id: %s, where %d was due", d.rawID, want)
}

// ranAhead tells whether the last two replies were to later requests, one after the other.
func (l *ledger) ranAhead() bool {
	n := len(l.doubts)
	if n < 2 {
		return false
	}
	place := l.placeOf(l.doubts[n-2].id)
	return place > 0 && l.placeOf(l.doubts[n-1].id) > place
}

// looksAnswered tells whether the adapter may believe that it owes no more replies.
func (l *ledger) looksAnswered() bool {
	n := len(l.doubts)
	return n >= len(l.waiting) || n > 0 && l.doubts[n-1].id == l.waiting[len(l.waiting)-1].ID
}

// blameFirst fails the first request waiting with the loss of the process, and with whatever it wrote meanwhile.
func (l *ledger) blameFirst(fault Fault) {
	switch {
	case len(l.doubts) > 0 && l.placeOf(l.doubts[0].id) > 0:
		// The lines are other requests' replies, and whatever ended the process came later.
		fault = Fault{Kind: NoReply, Detail: fmt.Sprintf(
			"no reply has the id %d: it was left out, came out of order, or has a wrong id", l.waiting[0].ID)}
		fault.Stdout = l.doubts[0].strays.String()
	case len(l.doubts) > 0 && fault.Kind == Crash && l.doubts[0].rawID != "" && !l.repeatsLast(l.doubts[0]):
		// This request had its reply. The crash is a later one's, and shows again when that is put again.
		fault = l.wrongID(l.doubts[0])
	case len(l.doubts) > 0:
		fault.Detail = l.describe(l.doubts[0]) + "; then " + fault.Detail
		fallthrough
	default:
		fault.Stdout = quoteAll(l.doubts, l.strays).String()
	}
	l.doubts, l.strays = nil, nil
	l.settle(Reply{Fault: &fault})
}

// pause delivers the last reply while the process lives on. Stray lines wait for the reply that follows them.
func (l *ledger) pause() {
	if len(l.doubts) > 0 {
		l.close()
	}
	l.release()
}

// close ends the account of a process. What came after the last reply counts against its request, if it looks like a
// reply or that request brings it. Anything else is a launcher's farewell, and is returned.
func (l *ledger) close() (farewell string) {
	likeReply := len(l.doubts) > 0 || l.cutOff
	l.resolveDoubts(0)
	switch {
	case len(l.strays) == 0 || l.held.Fault.Lost():
	case likeReply || l.last.ID != 0 && l.writesStray(l.last):
		l.failLast(strayFault(l.strays).afterReply())
	default:
		farewell = l.strays.String()
	}
	l.strays = nil
	l.release()
	return farewell
}

func (l *ledger) settle(reply Reply) {
	l.release()
	reply.Request = l.waiting[0]
	l.last, l.held, l.waiting = reply.Request, reply, l.waiting[1:]
}

// failLast fails the request that was settled last.
func (l *ledger) failLast(fault Fault) {
	switch {
	case l.held.ID == 0:
		fault.Detail = fmt.Sprintf("on %s %s: %s", l.last.Op, excerpt(l.last.In), fault.Detail)
		l.report(fault)
	case !l.held.Fault.Lost():
		l.held = Reply{Request: l.last, Fault: &fault}
	}
}

func (l *ledger) release() {
	if l.held.ID != 0 {
		l.deliver(l.held)
	}
	l.held = Reply{}
}

func strayFault(lines quote) Fault {
	return Fault{Kind: Stray, Detail: "the adapter wrote something else on stdout", Stdout: lines.String()}
}

func quoteAll(doubts []doubt, after quote) quote {
	var all quote
	for _, d := range doubts {
		all.addAll(d.strays)
		all.add(d.text)
	}
	all.addAll(after)
	return all
}
