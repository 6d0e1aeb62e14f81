"""The profile `gfs`: docs/spec/gfs.md."""
