version: "2"

linters:
  # The standard set is errcheck, govet, ineffassign, staticcheck and unused.
  # Never add unconvert: float32(a*b) is what stops a fused multiply-add.
  # Nor intrange: a flood fill's queue grows while it is walked, which range would miss.
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocheckcompilerdirectives
    - gocritic
    - nolintlint
    - revive
    - usestdlibvars
    - usetesting
  settings:
    errcheck:
      exclude-functions:
        # Once a connection is being dropped there is nobody left to tell.
        - (*github.com/coder/websocket.Conn).Close
        - (*github.com/coder/websocket.Conn).CloseNow
    gocritic:
      disabled-checks:
        - codegenComment # takes any mention of generated code for a malformed marker
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
    rules:
      # Kernels import their lane arithmetic with a dot, to read like the equations.
      - path: ^internal/kernel/gen/(d2|d3|rule)/
        text: dot.imports
      # A world's tests see it from outside, as users do, without the prefix on every name.
      - path: ^(phys[23]d|hands|internal/stroke)/.*_test\.go$
        text: dot.imports

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/jostle/jostle

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
