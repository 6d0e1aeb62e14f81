<?xml version="1.0"?>
<ruleset name="rollproof">
    <description>PSR-12 and strict types for the PHP adapters.</description>
    <file>.</file>
    <arg name="extensions" value="php"/>
    <exclude-pattern type="relative">(^|/)(vendor|node_modules)/</exclude-pattern>
    <rule ref="PSR12"/>
    <rule ref="Generic.PHP.RequireStrictTypes"/>
</ruleset>
