"""The stages that fill a row: static analysis, surveys and LLM passes."""
