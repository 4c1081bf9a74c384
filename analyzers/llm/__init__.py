"""The LLM passes and their prompts."""
