version: "2"
linters:
  default: standard
  enable: [errorlint, forbidigo, misspell, nilerr, revive, unconvert, unparam, usetesting]
  settings:
    errcheck:
      exclude-functions: # a bufio.Writer keeps its first error for Flush
        - (*bufio.Writer).Write
        - (*bufio.Writer).WriteByte
        - (*bufio.Writer).WriteString
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: \.Init$
          pkg: ^github.com/jezek/xgb/
          msg: it races with other connections; see enable in runner/desktop/internal/x11
    misspell:
      locale: ""
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
