"""What tests share: builders, stand-ins and a scripted LLM server."""
