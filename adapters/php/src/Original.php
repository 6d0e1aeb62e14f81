<?php

declare(strict_types=1);

namespace Rollproof;

use Closure;
use JsonException;
use Tilttek\Dice\DiceRoller;
use Tilttek\Dice\Exception\CannotRoll;
use Tilttek\Dice\Exception\InvalidDefinition;
use Tilttek\Dice\Exception\InvalidExpression;
use Tilttek\Dice\Exception\LimitExceeded;
use Tilttek\Dice\Fairness\Seed;
use Tilttek\SecretRolls\Encoding;
use Tilttek\SecretRolls\Exception\InvalidSecretRoll;
use Tilttek\SecretRolls\RollOpening;
use Tilttek\SecretRolls\RollVerifier;

/**
 * JSON, seeds, dice and openings, by the calls under "The original's PHP interface" in docs/spec/secret-rolls.md.
 *
 * A JsonException is a refusal in json.canonical alone. Anywhere else the original has crashed, which is `internal`.
 */
final class Original
{
    public const DICE_REFUSALS = [
        InvalidExpression::class => 'invalid_expression',
        LimitExceeded::class => 'limit_exceeded',
        CannotRoll::class => 'cannot_roll',
        InvalidDefinition::class => 'invalid_argument',
    ];

    /** @return array<string, Closure(Input): array<string, mixed>> */
    public static function operations(): array
    {
        return [
            'json.canonical' => Refusal::on([JsonException::class => 'invalid_json'], self::canonicalJson(...)),
            'seed.state' => Refusal::on(self::DICE_REFUSALS, self::seedState(...)),
            'seed.commitment' => Refusal::on(self::DICE_REFUSALS, self::seedCommitment(...)),
            'dice.canonical' => Refusal::on(self::DICE_REFUSALS, self::canonicalDice(...)),
            'dice.roll' => Refusal::on(self::DICE_REFUSALS, self::rollDice(...)),
            'roll.id' => self::rollId(...),
            'roll.commitment' => Refusal::on([InvalidSecretRoll::class => 'invalid_opening'], self::commitment(...)),
            'roll.verify' => self::verify(...),
        ];
    }

    /**
     * Parses the input's `expression`, then checks its `seed`, then rolls under its `rounding`.
     *
     * @return array{expression: string, result: array<mixed>} The canonical form, and the outcome.
     */
    public static function roll(Input $input, string $clientSeed, int $nonce, DiceRoller $roller): array
    {
        $pool = $roller->parse($input->text('expression'));
        $seed = Seed::fromHex($input->text('seed'));
        $rounding = RollVerifier::rounding($input->text('rounding')) ?? throw new Refusal('rounding names no mode');
        $rolled = $roller->rollVerifiable($pool, $seed, $clientSeed, $nonce, $rounding);

        return ['expression' => $pool->canonical(), 'result' => $rolled->result->toArray()];
    }

    /** @return array{text: string} */
    private static function canonicalJson(Input $input): array
    {
        return ['text' => Encoding::json($input->decodedDocument())];
    }

    /** @return array{state: string} */
    private static function seedState(Input $input): array
    {
        $seed = Seed::fromHex($input->text('seed'));
        $randomizer = $seed->randomizer($input->text('client_seed'), $input->intString('nonce'));

        return ['state' => implode('', $randomizer->engine->__serialize()[1])];
    }

    /** @return array{commitment: string} */
    private static function seedCommitment(Input $input): array
    {
        return ['commitment' => Seed::fromHex($input->text('seed'))->commitment($input->intString('nonce'))->hex];
    }

    /** @return array{canonical: string} */
    private static function canonicalDice(Input $input): array
    {
        return ['canonical' => (new DiceRoller())->parse($input->text('expression'))->canonical()];
    }

    /** @return array{result: string} */
    public static function rollDice(Input $input, DiceRoller $roller = new DiceRoller()): array
    {
        $rolled = self::roll($input, $input->text('client_seed'), $input->intString('nonce'), $roller);

        return ['result' => Encoding::json($rolled['result'])];
    }

    /** @return array{roll: string} */
    private static function rollId(Input $input): array
    {
        return ['roll' => Encoding::rollId($input->text('scene'), $input->integer('position'))];
    }

    /** @return array{commitment: string} */
    private static function commitment(Input $input): array
    {
        $opening = $input->decodedArray('opening')
            ?? throw new Refusal('the opening does not read as a JSON object', 'invalid_opening');

        return ['commitment' => RollOpening::fromArray($opening)->commitment()->hex];
    }

    /** @return array{valid: bool} What does not read is not valid. */
    private static function verify(Input $input): array
    {
        $opening = $input->decodedArray('opening');
        $commitment = $input->text('commitment');
        try {
            return ['valid' => $opening !== null && (new RollVerifier())->verifyPublished($opening, $commitment)];
        } catch (InvalidSecretRoll) {
            return ['valid' => false];
        }
    }
}
