package cases

// secretRollTopics are those of the profile secret-rolls, other than the dice language.
func secretRollTopics() []Topic {
	return []Topic{
		{Op: "json.canonical", Named: phpJSONCases, Random: randomPHPJSON, RandomCount: 300, Weight: 8},
		{Op: "xoshiro.stream", Named: streamCases, Random: randomStream, RandomCount: 20},
		{Op: "xoshiro.ints", Named: intsCases, Random: randomInts, RandomCount: 80, Weight: 2, Shrink: shrinkInts},
		{Op: "seed.state", Named: seedStateCases, Random: randomSeedState, RandomCount: 40},
		{Op: "seed.commitment", Named: seedCommitmentCases, Random: randomSeedCommitment, RandomCount: 30},
		{Op: "roll.id", Named: rollIDCases, Random: randomRollID, RandomCount: 30},
		{Op: "roll.commitment", Named: rollCommitmentCases, Random: randomRollCommitment, RandomCount: 30, Weight: 2, Shrink: shrinkRollCommitment},
		{Op: "roll.verify", Named: rollVerifyCases, Random: randomRollVerify, RandomCount: 40, Weight: 2, Shrink: shrinkRollVerify},
		{Op: "journal.hash", Named: entryCases, Random: randomEntry, RandomCount: 40, Weight: 2, Shrink: shrinkEntry},
		{Op: "journal.build", Named: scriptCases, Random: randomJournalBuild, RandomCount: 15, Weight: 2, Shrink: shrinkScript},
		{Op: "journal.check", Named: journalCases, Random: randomJournal, RandomCount: 40, Weight: 3, Shrink: shrinkJournal},
	}
}
