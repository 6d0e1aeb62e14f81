<?php

declare(strict_types=1);

namespace Rollproof;

use JsonException;

/** The fields of a request, each read as the type that protocol.md gives it, or refused. */
final class Input
{
    /** The depth at which the original reads JSON: 63 containers may nest. */
    private const JSON_DEPTH = 64;

    /** Ten times what the protocol puts in scope. */
    private const MAX_COUNT = 100_000;

    /** @param array<mixed> $fields */
    private function __construct(private array $fields)
    {
    }

    public static function of(mixed $fields, string $name): self
    {
        return is_array($fields) ? new self($fields) : throw new Refusal("$name must be an object");
    }

    public function text(string $name): string
    {
        $value = $this->fields[$name] ?? null;

        return is_string($value) ? $value : throw new Refusal("$name must be text");
    }

    public function textOrNull(string $name): ?string
    {
        return isset($this->fields[$name]) ? $this->text($name) : null;
    }

    public function integer(string $name): int
    {
        $value = $this->fields[$name] ?? null;

        return is_int($value) ? $value : throw new Refusal("$name must be an integer");
    }

    public function count(): int
    {
        $count = $this->integer('count');
        if ($count < 0 || $count > self::MAX_COUNT) {
            throw new Refusal('count must be from 0 to ' . self::MAX_COUNT);
        }

        return $count;
    }

    public function intString(string $name): int
    {
        $text = $this->text($name);

        // A cast alone would clamp what does not fit.
        return (string) (int) $text === $text ? (int) $text : throw new Refusal("$name must be an int64 in decimal");
    }

    /** The 32 raw bytes of a seed or a state. */
    public function bytes32(string $name): string
    {
        $hex = $this->text($name);
        if (preg_match('/\A[0-9a-f]{64}\z/', $hex) !== 1) {
            throw new Refusal("$name must be 64 lower-case hex digits");
        }

        return hex2bin($hex);
    }

    public function object(string $name): self
    {
        return self::of($this->fields[$name] ?? null, $name);
    }

    /** @return array<string, int> Every field, by its name. */
    public function integers(): array
    {
        $names = array_map(strval(...), array_keys($this->fields));

        return array_combine($names, array_map($this->integer(...), $names));
    }

    /** @return list<self> */
    public function objects(string $name): array
    {
        $items = $this->fields[$name] ?? null;
        if (!is_array($items) || !array_is_list($items)) {
            throw new Refusal("$name must be a list");
        }

        return array_map(static fn (mixed $item): self => self::of($item, "each of $name"), $items);
    }

    /** The bytes of a document, which comes as `text` or as `hex`. */
    public function document(): string
    {
        $hex = $this->textOrNull('hex');
        if ($hex !== null && (strlen($hex) % 2 !== 0 || preg_match('/[^0-9a-f]/', $hex) === 1)) {
            throw new Refusal('hex must be pairs of lower-case hex digits');
        }

        return $hex === null ? $this->text('text') : hex2bin($hex);
    }

    /** @throws JsonException */
    public function decodedDocument(): mixed
    {
        return json_decode($this->document(), true, self::JSON_DEPTH, JSON_THROW_ON_ERROR);
    }

    /** @return array<mixed>|null The JSON text of a field as an array; null when it is not JSON, or a scalar. */
    public function decodedArray(string $name): ?array
    {
        $decoded = json_decode($this->text($name), true, self::JSON_DEPTH);

        return is_array($decoded) ? $decoded : null;
    }
}
