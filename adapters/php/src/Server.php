<?php

declare(strict_types=1);

namespace Rollproof;

use Closure;
use LogicException;
use Throwable;

/** The wire of docs/spec/protocol.md: one request a line in, one reply a line out. */
final class Server
{
    /**
     * Answers requests until stdin closes.
     *
     * @param array<string, string> $specs The version of each profile, where it is known.
     * @param array<string, Closure(Input): array<string, mixed>> $operations
     * @return int The exit status.
     */
    public static function serve(string $name, array $specs, array $operations): int
    {
        $hello = ['name' => $name, 'version' => 'PHP ' . PHP_VERSION, 'ops' => array_keys($operations)];
        if ($specs !== []) {
            $hello['specs'] = $specs;
        }
        $operations['hello'] = static fn (): array => $hello;

        // STDIN and STDOUT were opened under the socket timeout of php.ini, and some parents connect them to sockets.
        $requests = fopen('php://stdin', 'rb');
        $replies = fopen('php://stdout', 'wb');
        while (($line = fgets($requests)) !== false) {
            if (trim($line) !== '' && fwrite($replies, self::reply($operations, $line) . "\n") === false) {
                return 1;
            }
        }

        return 0;
    }

    /** @param array<string, Closure(Input): array<string, mixed>> $operations */
    private static function reply(array $operations, string $line): string
    {
        $request = json_decode($line, true);
        $id = is_int($request['id'] ?? null) ? $request['id'] : null;
        try {
            $op = Input::of($request, 'the request')->text('op');
            $operation = $operations[$op] ?? throw new LogicException("unknown operation $op");
            $out = $operation(Input::of($request['in'] ?? null, 'in'));

            return json_encode(['id' => $id, 'out' => $out], JSON_THROW_ON_ERROR);
        } catch (Refusal $refusal) {
            return self::error($id, $refusal->kind, $refusal->getMessage());
        } catch (Throwable $error) {
            return self::error($id, 'internal', $error::class . ': ' . $error->getMessage());
        }
    }

    private static function error(?int $id, string $kind, string $message): string
    {
        // A message may quote half a character. Only messages are repaired, never an answer.
        return json_encode(['id' => $id, 'error' => $kind, 'message' => $message], JSON_INVALID_UTF8_SUBSTITUTE);
    }
}
