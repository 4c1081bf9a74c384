- id: skillscan-tui
  name: Scan agent skills
  description: Fails if a skill is blocked or could not be fully analysed.
  language: python
  entry: skillscan-tui scan --no-llm
  # A skill is judged as a whole, so the hook takes folders, not the changed files.
  args: ["."]
  pass_filenames: false
