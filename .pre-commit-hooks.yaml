# pre-commit splits long file lists and never passes deleted files, so the hook takes no names and always runs.
- id: packc-validate
  name: packc validate
  description: Checks every content pack in the repository, each alone with its dependencies.
  entry: packc validate --each
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"
