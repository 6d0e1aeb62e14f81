<?php

declare(strict_types=1);

namespace Rollproof;

use Closure;
use Exception;
use Throwable;

/** An answer of "no" with one of the protocol's error kinds. Anything else that is thrown is `internal`. */
final class Refusal extends Exception
{
    public function __construct(string $message, public string $kind = 'invalid_argument')
    {
        parent::__construct($message);
    }

    /**
     * Wraps an operation so that the listed exceptions become refusals. The nearest listed ancestor decides,
     * so it does not matter whether one of them extends another.
     *
     * @param array<class-string, string> $kinds
     * @param Closure(Input): array<string, mixed> $operation
     * @return Closure(Input): array<string, mixed>
     */
    public static function on(array $kinds, Closure $operation): Closure
    {
        return static function (Input $input) use ($kinds, $operation): array {
            try {
                return $operation($input);
            } catch (Throwable $error) {
                foreach ([$error::class, ...class_parents($error)] as $class) {
                    if (isset($kinds[$class])) {
                        throw new self($error->getMessage(), $kinds[$class]);
                    }
                }
                throw $error;
            }
        };
    }
}
