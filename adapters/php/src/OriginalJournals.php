<?php

declare(strict_types=1);

namespace Rollproof;

use Closure;
use Tilttek\Dice\DiceRoller;
use Tilttek\SecretRolls\Encoding;
use Tilttek\SecretRolls\Exception\InvalidSecretRoll;
use Tilttek\SecretRolls\HiddenRoll;
use Tilttek\SecretRolls\Instant;
use Tilttek\SecretRolls\Journal\JournalEntry;
use Tilttek\SecretRolls\Journal\SceneJournal;
use Tilttek\SecretRolls\RollOpening;
use Tilttek\SecretRolls\RollVerifier;
use UnexpectedValueException;

/** Journals, by the calls under "The original's PHP interface" in docs/spec/secret-rolls.md. */
final class OriginalJournals
{
    /** How the original's sentence for each fault goes on after "Entry <n> ". */
    private const FAULTS = [
        'wrong_scene' => 'belongs to the scene',
        'wrong_position' => 'says it is at position',
        'broken_chain' => 'does not carry the hash',
        'wrong_hash' => 'does not match its hash',
        'commit_after_close' => 'commits a roll after',
        'wrong_roll_id' => 'commits a roll whose',
        'reveal_uncommitted' => 'reveals a roll the scene did not',
        'second_reveal' => 'reveals a roll revealed',
        'foreign_opening' => 'reveals an opening of another',
        'bad_opening' => 'reveals an opening that does not',
        'second_close' => 'closes the scene',
    ];

    /** @return array<string, Closure(Input): array<string, mixed>> */
    public static function operations(): array
    {
        $buildRefusals = [...Original::DICE_REFUSALS, InvalidSecretRoll::class => 'invalid_argument'];

        return [
            'journal.hash' => Refusal::on([InvalidSecretRoll::class => 'invalid_entry'], self::hash(...)),
            'journal.build' => Refusal::on($buildRefusals, self::build(...)),
            'journal.check' => Refusal::on([InvalidSecretRoll::class => 'invalid_journal'], self::check(...)),
        ];
    }

    /** @return array{hash: string} */
    private static function hash(Input $input): array
    {
        $entry = $input->decodedArray('entry')
            ?? throw new Refusal('the entry does not read as a JSON object', 'invalid_entry');
        $fields = JournalEntry::fromArray($entry)->toArray();
        unset($fields['hash']);

        return ['hash' => Encoding::hash([Encoding::VERSION, ...array_values($fields)])];
    }

    /** @return array{text: string} */
    private static function build(Input $input): array
    {
        $scene = $input->text('scene');
        $entries = $openings = [];
        $previous = JournalEntry::GENESIS;
        foreach ($input->objects('steps') as $index => $step) {
            $position = $index + 1;
            $kind = $step->text('kind');
            if ($kind === 'committed') {
                $openings[$position] = self::opening($step, $scene, $position);
            }
            $at = Instant::read($step->text('at'));
            $entry = match ($kind) {
                'committed' => JournalEntry::committed(
                    new HiddenRoll($openings[$position], $step->textOrNull('roller'), $at),
                    $previous,
                ),
                'revealed' => JournalEntry::revealed(
                    $openings[$step->integer('of')] ?? throw new Refusal("step $position reveals no committed step"),
                    $position,
                    $at,
                    $previous,
                ),
                'closed' => JournalEntry::closed($scene, $position, $at, $previous),
                default => throw new Refusal("step $position is of an unknown kind"),
            };
            $entries[] = $entry;
            $previous = $entry->hash;
        }

        return ['text' => (new SceneJournal($scene, $entries))->toJson()];
    }

    /** An honest opening is rolled with its roll id as the client seed, and nonce 0. */
    private static function opening(Input $step, string $scene, int $position): RollOpening
    {
        $roll = Encoding::rollId($scene, $position);
        $rolled = Original::roll($step, $roll, 0, new DiceRoller());

        return new RollOpening(
            $roll,
            $scene,
            $position,
            $rolled['expression'],
            $step->text('rounding'),
            $step->text('seed'),
            $rolled['result'],
            $step->textOrNull('context'),
        );
    }

    /** @return array{problems: list<array{entry: int, fault: string}>} */
    public static function check(Input $input, ?RollVerifier $verifier = null): array
    {
        $journal = SceneJournal::fromJson($input->document());
        $sentences = $verifier === null ? $journal->problems() : $journal->problems($verifier);

        return ['problems' => array_map(self::problem(...), $sentences)];
    }

    /** @return array{entry: int, fault: string} */
    private static function problem(string $sentence): array
    {
        foreach (self::FAULTS as $fault => $words) {
            if (preg_match("/^Entry (\d+) $words/", $sentence, $match) === 1) {
                return ['entry' => (int) $match[1], 'fault' => $fault];
            }
        }
        throw new UnexpectedValueException("no fault code for the problem: $sentence");
    }
}
