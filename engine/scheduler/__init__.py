"""The table of results, and the stages that fill it: static analysis, surveys and LLM passes."""
