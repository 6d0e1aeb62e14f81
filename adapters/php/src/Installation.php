<?php

declare(strict_types=1);

namespace Rollproof;

use Composer\InstalledVersions;
use RuntimeException;
use Throwable;
use Tilttek\Dice\DiceRoller;
use Tilttek\SecretRolls\RollVerifier;

/** Loads the original's packages, and tells which versions they are. */
final class Installation
{
    /** The version of docs/spec/secret-rolls.md that this adapter follows. */
    public const SPEC = '0.2+dice.0.3.1';

    /** @throws RuntimeException when the file does not make both packages available. */
    public static function load(string $autoload): void
    {
        if (!is_file($autoload) || !is_readable($autoload)) {
            throw new RuntimeException("$autoload is not a readable file");
        }
        try {
            // An absolute path keeps include_path out of it.
            require_once realpath($autoload);
            $loaded = class_exists(DiceRoller::class) && class_exists(RollVerifier::class);
        } catch (Throwable $error) {
            throw new RuntimeException("$autoload fails on PHP " . PHP_VERSION . ": {$error->getMessage()}");
        }
        if (!$loaded) {
            throw new RuntimeException("$autoload does not load tilttek/secret-rolls and tilttek/dice");
        }
    }

    /** The installed releases, spelled as SPEC is; null unless Composer knows both. */
    public static function spec(): ?string
    {
        $rolls = self::release('tilttek/secret-rolls');
        $dice = self::release('tilttek/dice');

        return $rolls === null || $dice === null ? null : "$rolls[0].$rolls[1]+dice." . implode('.', $dice);
    }

    /** @return list<string>|null Major, minor and patch; null for a branch, or a copy that Composer did not install. */
    private static function release(string $package): ?array
    {
        if (!class_exists(InstalledVersions::class) || !InstalledVersions::isInstalled($package)) {
            return null;
        }
        $version = InstalledVersions::getVersion($package) ?? '';
        $isRelease = preg_match('/^(\d+)\.(\d+)\.(\d+)/', $version, $parts) === 1 && !str_ends_with($version, '-dev');

        return $isRelease ? array_slice($parts, 1) : null;
    }
}
