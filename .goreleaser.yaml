# tools/release runs GoReleaser on this file. See docs/releasing.md.
version: 2
project_name: rollproof

snapshot:
  # Where a clone has no remote, GoReleaser sees neither its tag nor its commit.
  version_template: '{{ envOrDefault "RELEASE_VERSION" (print .Version "-snapshot") }}'

# What the hooks make stands in .release/, since GoReleaser wants dist/ empty.
before:
  hooks:
    - go run ./cmd/genvectors --check
    - go run ./cmd/genvectors --profile secret-rolls --out .release/secret-rolls
    - go run ./cmd/genvectors --profile tables --out .release/tables
    - go run ./cmd/genvectors --profile gfs --out .release/gfs
    - go run ./cmd/genvectors --profile ultimate --out .release/ultimate
    - go run ./tools/page -o .release/rollproof.html --release v{{ .Version }}
    - go mod vendor -o .release/modules # for their licences

builds:
  - &program
    id: conform
    main: ./cmd/conform
    binary: conform
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/rollproof/rollproof/internal/build.release=v{{ .Version }}"]
  - <<: *program
    id: genvectors
    main: ./cmd/genvectors
    binary: genvectors

archives:
  - id: programs
    formats: [tar.gz]
    format_overrides:
      - {goos: windows, formats: [zip]}
    files:
      - LICENSE
      - README.md
      - CHANGELOG.md
      - {src: .release/rollproof.html, dst: ., strip_parent: true}
      - docs/**/*.md
      - docs/*.md
      - {src: ".release/modules/**/{LICEN,Licen}*", dst: licenses}
  - &vectors
    id: secret-rolls
    meta: true
    formats: [zip]
    name_template: "rollproof_{{ .Version }}_vectors_secret-rolls"
    files: [LICENSE, {src: .release/secret-rolls/**.json, dst: .}]
  - <<: *vectors
    id: tables
    name_template: "rollproof_{{ .Version }}_vectors_tables"
    files: [LICENSE, {src: .release/tables/**.json, dst: .}]
  - <<: *vectors
    id: gfs
    name_template: "rollproof_{{ .Version }}_vectors_gfs"
    files: [LICENSE, {src: .release/gfs/**.json, dst: .}]
  - <<: *vectors
    id: ultimate
    name_template: "rollproof_{{ .Version }}_vectors_ultimate"
    files: [LICENSE, {src: .release/ultimate/**.json, dst: .}]

checksum:
  name_template: checksums.txt

changelog:
  disable: true # CHANGELOG.md is the one
