# Reviewed.
rules:
  - id: "SC*"
    expires: 2999-01-01
skillscan_baseline: 1
skills:
  - path: "a"
    digest: "1fbe49e35aacdf232828"
    findings:
      - rule: "T1"
        file: "SKILL.md"
        severity: HIGH
        evidence: "DANGER"
        ruling: accepted
        reason: "ours"
        fingerprint: "d035ebf50fe39dcdcbbf"
