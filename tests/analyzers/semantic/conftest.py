from llm_support import connect, server

__all__ = ["connect", "server"]
