<?php

// The adapter for the PHP original of secret-rolls: php adapter.php [AUTOLOAD.php]. See docs/adapters.md.

declare(strict_types=1);

// Whatever php.ini says: doubles take their shortest digits, a full journal fits, and waiting for a request is fine.
ini_set('serialize_precision', '-1');
ini_set('memory_limit', '2G');
ini_set('max_execution_time', '0');
ini_set('default_socket_timeout', '-1');

// Stdout carries replies alone, so diagnostics and whatever loaded code prints go to stderr.
ini_set('display_errors', 'stderr');
ini_set('log_errors', '0');
ini_set('html_errors', '0');
ob_start(static function (string $printed): string {
    fwrite(STDERR, $printed);

    return '';
}, 1);

require __DIR__ . '/src/Refusal.php';
require __DIR__ . '/src/Input.php';
require __DIR__ . '/src/Server.php';
require __DIR__ . '/src/BuiltIns.php';
require __DIR__ . '/src/Installation.php';
require __DIR__ . '/src/Original.php';
require __DIR__ . '/src/OriginalJournals.php';
require __DIR__ . '/src/OriginalTables.php';
require __DIR__ . '/src/Command.php';

exit(Rollproof\Command::run(array_slice($argv, 1), __DIR__));
