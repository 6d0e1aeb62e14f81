<?php

declare(strict_types=1);

namespace Rollproof;

use Closure;
use Tilttek\Dice\Custom\CustomDice;
use Tilttek\Dice\Custom\DieDefinition;
use Tilttek\Dice\Custom\Face;
use Tilttek\Dice\DiceRoller;
use Tilttek\Dice\Exception\InvalidDefinition;
use Tilttek\Dice\Limits;
use Tilttek\SecretRolls\Exception\InvalidSecretRoll;
use Tilttek\SecretRolls\RollVerifier;

/** A table's own dice and limits, by the calls under "The original's PHP interface" in docs/spec/tables.md. */
final class OriginalTables
{
    /** @return array<string, Closure(Input): array<string, mixed>> */
    public static function operations(): array
    {
        $checkRefusals = [
            InvalidSecretRoll::class => 'invalid_journal',
            InvalidDefinition::class => 'invalid_argument',
        ];

        return [
            'table.roll' => Refusal::on(Original::DICE_REFUSALS, self::roll(...)),
            'table.check' => Refusal::on($checkRefusals, self::check(...)),
        ];
    }

    /** @return array{result: string} */
    private static function roll(Input $input): array
    {
        return Original::rollDice($input, self::roller($input->object('table')));
    }

    /** @return array{problems: list<array{entry: int, fault: string}>} */
    private static function check(Input $input): array
    {
        return OriginalJournals::check($input, new RollVerifier(self::roller($input->object('table'))));
    }

    private static function roller(Input $table): DiceRoller
    {
        return new DiceRoller(
            new Limits(...$table->object('limits')->integers()),
            new CustomDice(...array_map(self::definition(...), $table->objects('dice'))),
        );
    }

    private static function definition(Input $die): DieDefinition
    {
        return new DieDefinition($die->text('name'), ...array_map(self::face(...), $die->objects('faces')));
    }

    private static function face(Input $face): Face
    {
        $value = $face->textOrNull('value') === null ? null : $face->intString('value');

        return new Face($face->text('id'), $face->text('label'), $value);
    }
}
