// Package secretrolls is tilttek/secret-rolls: a game master rolls privately and publishes a hash, reveals the roll
// later, and any player checks it. The rules are those of docs/spec/secret-rolls.md.
//
// A game master keeps a journal with a [Writer]: [Writer.Commit] gives an [Opening] to keep private, and
// [Writer.Reveal] publishes it. [Opening.ReadResult] gives its totals, its dice and a line for a chat window.
//
// A player checks an export with [Rules.Check], or reads it with [ReadPublished] and then asks for
// [Journal.Problems] and [Journal.Rolls]. One roll is checked with [ReadOpening] and [Opening.Verify].
//
// A [VerifiableRoll] is a single roll that a player's own seed takes part in. It needs no journal.
//
// Functions and methods that take no [Rules] follow the newest [Version] at the default table.
//
// Journals, entries, openings and verifiable rolls go through encoding/json in their published form. Packages fmt and
// slog print nothing secret of a [Seed], a [Roll] or an [Opening], unless it is in an unexported field of your own
// struct: fmt calls no method there.
package secretrolls
