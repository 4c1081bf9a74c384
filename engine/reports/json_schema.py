"""The JSON report's schema. Run this module to print docs/report.schema.json."""

import json

from pydantic import TypeAdapter

from skillscan_tui.engine.reports.json_types import CollectionReport, SkillReport


def report_schema() -> str:
    adapter: TypeAdapter[SkillReport | CollectionReport] = TypeAdapter(
        SkillReport | CollectionReport
    )
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "skillscan-tui report",
        "description": "Fields may be added. `schema_version` rises if one is changed or removed.",
        **adapter.json_schema(),
    }
    return json.dumps(schema, indent=2) + "\n"


if __name__ == "__main__":
    print(report_schema(), end="")
