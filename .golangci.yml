version: "2"

run:
  relative-path-mode: gomod

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - exhaustive
    - gocritic
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    # A switch over one of the rules' enums names every value, or says by a default that the rest is alike.
    exhaustive:
      default-signifies-exhaustive: true
      ignore-enum-types: '^(reflect|syscall|time|go/)|/(v2proto|agents|internal|cmd|tools|jsontext)'
    gocritic:
      disabled-checks: [ifElseChain]
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: context-as-argument
          arguments: [{allowTypesBefore: "*testing.T,testing.TB"}]
        - name: error-naming
        - name: error-return
        - name: increment-decrement
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
        - name: var-naming
    # The import directions of docs/architecture.md. Tests may import anything.
    depguard:
      rules:
        v2proto:
          list-mode: lax
          files: ["${base-path}/v2proto/**", "!$test"]
          allow:
            - github.com/sbhost/sbhost/v2proto
          deny:
            - pkg: github.com/sbhost/sbhost
              desc: the wire depends on nothing else
        language:
          list-mode: lax
          files: ["${base-path}/engine/card/**", "!$test"]
          deny:
            - pkg: github.com/sbhost/sbhost
              desc: the card language knows no game
        engine:
          list-mode: lax
          files: ["${base-path}/engine/*.go", "!$test"]
          allow:
            - github.com/sbhost/sbhost/engine/card$
          deny:
            - pkg: github.com/sbhost/sbhost
              desc: the rules depend on the card language alone
            - {pkg: os, desc: the rules work on plain data}
            - {pkg: net, desc: the rules work on plain data}
            - {pkg: time, desc: the rules work on plain data}
            - {pkg: encoding/json, desc: the rules work on plain data}
            - {pkg: github.com/go-json-experiment, desc: the rules work on plain data}
        cards:
          list-mode: lax
          files: ["${base-path}/engine/{cards,enginetest}/**", "!$test"]
          allow:
            - github.com/sbhost/sbhost/engine$
            - github.com/sbhost/sbhost/engine/card
          deny:
            - pkg: github.com/sbhost/sbhost
              desc: cards and their tests depend on the rules alone
        env:
          list-mode: lax
          files: ["${base-path}/engine/env/**", "!$test"]
          allow:
            - github.com/sbhost/sbhost/engine
            - github.com/sbhost/sbhost/v2proto
          deny:
            - pkg: github.com/sbhost/sbhost
              desc: the environment joins the rules to the wire
        leaves:
          list-mode: lax
          files: ["${base-path}/internal/base/**", "!$test"]
          allow:
            - github.com/sbhost/sbhost/v2proto$
            - github.com/sbhost/sbhost/internal/base
          deny:
            - pkg: github.com/sbhost/sbhost
              desc: these packages depend only on the wire and on each other
        agents:
          list-mode: lax
          files: ["${base-path}/agents/*.go", "!$test"]
          allow:
            - github.com/sbhost/sbhost/v2proto
            - github.com/sbhost/sbhost/engine
            - github.com/sbhost/sbhost/agents/internal/gate
          deny:
            - pkg: github.com/sbhost/sbhost
              desc: a bot needs only the wire and the engine
        host:
          list-mode: lax
          files: ["${base-path}/agents/host/**", "!$test"]
          allow:
            - github.com/sbhost/sbhost/v2proto
            - github.com/sbhost/sbhost/engine
            - github.com/sbhost/sbhost/agents$
            - github.com/sbhost/sbhost/agents/internal/gate
            - github.com/sbhost/sbhost/internal/base
          deny:
            - pkg: github.com/sbhost/sbhost
              desc: the match loop knows no kind of agent
        agent-kinds:
          list-mode: lax
          files: ["${base-path}/agents/{process,plugin,remote,bots,internal}/**", "!$test"]
          allow:
            - github.com/sbhost/sbhost/v2proto
            - github.com/sbhost/sbhost/engine
            - github.com/sbhost/sbhost/agents$
            - github.com/sbhost/sbhost/agents/process
            - github.com/sbhost/sbhost/agents/plugin
            - github.com/sbhost/sbhost/agents/remote
            - github.com/sbhost/sbhost/agents/bots
            - github.com/sbhost/sbhost/agents/internal
            - github.com/sbhost/sbhost/internal/base
            - github.com/sbhost/sbhost/internal/ndarray # the self-play of expert writes arrays
          deny:
            - pkg: github.com/sbhost/sbhost
              desc: an agent knows neither the match loop nor its callers
        embedding:
          list-mode: lax
          files: ["${base-path}/agents/{session,bottest}/**", "!$test"]
          allow:
            - github.com/sbhost/sbhost/v2proto
            - github.com/sbhost/sbhost/engine
            - github.com/sbhost/sbhost/agents$
            - github.com/sbhost/sbhost/agents/host
            - github.com/sbhost/sbhost/agents/internal/gate
          deny:
            - pkg: github.com/sbhost/sbhost
              desc: embedding rests on the match loop alone
        examples:
          list-mode: lax
          files: ["${base-path}/examples/**", "!$test"]
          allow:
            - github.com/sbhost/sbhost/v2proto
            - github.com/sbhost/sbhost/engine
            - github.com/sbhost/sbhost/agents
          deny:
            - pkg: github.com/sbhost/sbhost
              desc: examples use public packages only
  exclusions:
    presets: [std-error-handling]
    rules:
      # Card declarations read like the cards only without a prefix on every part.
      - {path: ^engine/cards/, linters: [staticcheck], text: ST1001}

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
