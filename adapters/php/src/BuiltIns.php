<?php

declare(strict_types=1);

namespace Rollproof;

use Closure;
use JsonException;
use Random\Engine\Xoshiro256StarStar;
use Random\Randomizer;
use ValueError;

/** The operations that PHP can answer without the packages. */
final class BuiltIns
{
    private const LABEL = 'tilttek-secret-rolls/1';
    private const JSON_FLAGS = JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE | JSON_PRESERVE_ZERO_FRACTION
        | JSON_THROW_ON_ERROR;
    private const MAX_CLIENT_SEED_BYTES = 256;

    /** @return array<string, Closure(Input): array<string, mixed>> */
    public static function operations(): array
    {
        return [
            'json.canonical' => Refusal::on([JsonException::class => 'invalid_json'], self::canonicalJson(...)),
            'xoshiro.stream' => Refusal::on([ValueError::class => 'invalid_argument'], self::stream(...)),
            'xoshiro.ints' => Refusal::on([ValueError::class => 'invalid_argument'], self::ints(...)),
            'seed.state' => self::seedState(...),
            'seed.commitment' => self::seedCommitment(...),
            'roll.id' => self::rollId(...),
        ];
    }

    /** @return array{text: string} */
    private static function canonicalJson(Input $input): array
    {
        return ['text' => json_encode($input->decodedDocument(), self::JSON_FLAGS)];
    }

    /** @return array{words: list<string>} */
    private static function stream(Input $input): array
    {
        $engine = new Xoshiro256StarStar($input->bytes32('state'));
        $words = [];
        for ($left = $input->count(); $left > 0; $left--) {
            $words[] = self::nextWord($engine);
        }

        return ['words' => $words];
    }

    /** @return array{values: list<string>, next: string} */
    private static function ints(Input $input): array
    {
        $engine = new Xoshiro256StarStar($input->bytes32('state'));
        $randomizer = new Randomizer($engine);
        [$min, $max] = [$input->intString('min'), $input->intString('max')];
        $values = [];
        for ($left = $input->count(); $left > 0; $left--) {
            $values[] = (string) $randomizer->getInt($min, $max);
        }

        return ['values' => $values, 'next' => self::nextWord($engine)];
    }

    private static function nextWord(Xoshiro256StarStar $engine): string
    {
        // The engine gives a word's bytes little-endian.
        return bin2hex(strrev($engine->generate()));
    }

    /** @return array{state: string} */
    private static function seedState(Input $input): array
    {
        $clientSeed = $input->text('client_seed');
        if (strlen($clientSeed) > self::MAX_CLIENT_SEED_BYTES) {
            throw new Refusal('client_seed is longer than ' . self::MAX_CLIENT_SEED_BYTES . ' bytes');
        }

        return ['state' => hash_hmac('sha256', "$clientSeed\n{$input->intString('nonce')}", $input->bytes32('seed'))];
    }

    /** @return array{commitment: string} */
    private static function seedCommitment(Input $input): array
    {
        $committed = "tilttek/dice commitment v2\0" . $input->bytes32('seed') . pack('J', $input->intString('nonce'));

        return ['commitment' => hash('sha256', $committed)];
    }

    /** @return array{roll: string} */
    private static function rollId(Input $input): array
    {
        $hashed = json_encode([self::LABEL, $input->text('scene'), $input->integer('position')], self::JSON_FLAGS);

        return ['roll' => substr(hash('sha256', $hashed), 0, 32)];
    }
}
