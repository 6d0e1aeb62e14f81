<?php

declare(strict_types=1);

namespace Rollproof;

use RuntimeException;

/** The command line: decides between the original and PHP's built-ins, and serves. */
final class Command
{
    /**
     * @param list<string> $arguments
     * @param string $home The folder of composer.json.
     * @return int The exit status.
     */
    public static function run(array $arguments, string $home): int
    {
        $install = 'on PHP 8.5 or later, run: composer install --working-dir=' . escapeshellarg($home);
        if (count($arguments) > 1 || str_starts_with($arguments[0] ?? '', '-')) {
            return self::fail('unexpected argument', 'usage: php adapter.php [AUTOLOAD.php]');
        }
        if (PHP_VERSION_ID < 80200 || PHP_INT_SIZE < 8) {
            return self::fail('this PHP cannot run the adapter', 'use a 64-bit build of PHP 8.2 or later');
        }

        $default = "$home/vendor/autoload.php";
        $autoload = $arguments[0] ?? (file_exists($default) ? $default : null);
        if ($autoload === null) {
            $served = implode(', ', array_keys(BuiltIns::operations()));
            fwrite(STDERR, "note: the tilttek packages are not installed; serving $served from PHP's built-ins\n");
            fwrite(STDERR, "hint: for the other operations, $install\n");

            return Server::serve('php-built-ins', ['secret-rolls' => Installation::SPEC], BuiltIns::operations());
        }

        try {
            Installation::load($autoload);
        } catch (RuntimeException $error) {
            $hint = "name the vendor/autoload.php of a project that requires tilttek/secret-rolls; or, $install";

            return self::fail($error->getMessage(), $hint);
        }
        $operations = [
            ...BuiltIns::operations(),
            ...Original::operations(),
            ...OriginalJournals::operations(),
            ...OriginalTables::operations(),
        ];
        $spec = Installation::spec();
        $specs = $spec === null ? [] : ['secret-rolls' => $spec, 'tables' => $spec];

        return Server::serve('tilttek/secret-rolls', $specs, $operations);
    }

    private static function fail(string $error, string $hint): int
    {
        fwrite(STDERR, "error: $error\nhint: $hint\n");

        return 2;
    }
}
