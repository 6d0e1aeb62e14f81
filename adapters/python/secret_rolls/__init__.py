"""The profile `secret-rolls`: docs/spec/secret-rolls.md."""
