version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    errcheck:
      exclude-functions:
        # Text goes to a terminal, or to a buffer whose Flush reports the failure.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    misspell:
      locale: UK
      mode: restricted # comments only: libraries spell their names the American way
      ignore-rules: # Oxford spellings, and names from the file formats
        - color
        - dialog
        - maximize
        - minimize
        - optimize
        - utilization
    nolintlint:
      require-explanation: true
      require-specific: true

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
