# The hook of .pre-commit-hooks.yaml, run from this checkout so that packs are checked by the compiler beside them.
repos:
  - repo: local
    hooks:
      - id: packc-validate
        name: packc validate
        entry: .venv/bin/packc validate --each
        args: [--strict, packs]
        language: system
        pass_filenames: false
        always_run: true
